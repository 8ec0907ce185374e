package fair_test

import (
	"context"
	"errors"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/adjutant-bot/adjutant/internal/fair"
)

// tryGate reports whether a person gets through within a second.
func tryGate(t *testing.T, gate *fair.Gate, person string) bool {
	ctx, cancel := context.WithTimeout(t.Context(), time.Second)
	defer cancel()
	err := gate.Enter(ctx, person)
	if err != nil && !errors.Is(err, context.DeadlineExceeded) {
		t.Fatal(err)
	}
	return err == nil
}

func TestAGateHoldsUpOnlyThePersonWhoFillsIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		gate := fair.NewGate(2)
		got := []bool{tryGate(t, gate, "pat"), tryGate(t, gate, "pat"), tryGate(t, gate, "pat"), tryGate(t, gate, "sam")}
		gate.Leave("pat")
		got = append(got, tryGate(t, gate, "pat"), tryGate(t, gate, "pat"))
		if want := []bool{true, true, false, true, true, false}; !slices.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	})
}

func TestAGateLetsWaitingRequestsThroughInOrder(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		gate := fair.NewGate(1)
		tryGate(t, gate, "pat")
		var order []int
		for n := range 4 {
			go func() {
				if tryGate(t, gate, "pat") {
					order = append(order, n)
					gate.Leave("pat")
				}
			}()
			synctest.Wait()
		}
		gate.Leave("pat")
		synctest.Wait()
		if !slices.Equal(order, []int{0, 1, 2, 3}) {
			t.Errorf("they went through as %v", order)
		}
	})
}

func TestARationComesBackSteadily(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ration := fair.NewRation[int64](100, time.Hour)
		wantWait := func(person string, want time.Duration) {
			t.Helper()
			if got := ration.Wait(person); got != want {
				t.Errorf("%s must wait %v, want %v", person, got, want)
			}
		}
		ration.Spend("pat", 100)
		wantWait("pat", 0)

		ration.Spend("pat", 50)
		ration.Spend("pat", -50)
		wantWait("pat", 30*time.Minute)
		wantWait("sam", 0)

		time.Sleep(20 * time.Minute)
		wantWait("pat", 10*time.Minute)

		time.Sleep(24 * time.Hour) // which saves up no more than the whole
		ration.Spend("pat", 125)
		wantWait("pat", 15*time.Minute)
	})
}
