package tank_test

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/adjutant-bot/adjutant/rules/tank"
)

// share returns the fraction of all rolls of n dice for which holds is true.
func share(n int, holds func(faces []int) bool) float64 {
	ways, count := int(math.Pow10(n)), 0
	faces := make([]int, n)
	for way := range ways {
		for i := range faces {
			faces[i], way = 1+way%10, way/10
		}
		if holds(faces) {
			count++
		}
	}
	return float64(count) / float64(ways)
}

func TestOddsMatchBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		dice, bonus := rapid.IntRange(1, 5).Draw(t, "dice"), rapid.IntRange(-2, 2).Draw(t, "bonus")
		target := tn(rapid.IntRange(2, 13).Draw(t, "tn"), rapid.IntRange(1, 6).Draw(t, "needed"))
		same := func(what string, got, want float64) {
			if math.Abs(got-want) > 1e-9 {
				t.Fatalf("%s: %v, but brute force gives %v", what, got, want)
			}
		}
		check := func(faces []int) tank.Outcome { return tank.Roll{Faces: faces, Bonus: bonus}.Check(target) }
		odds := tank.CheckOdds(dice, bonus, target)
		same("pass", odds.Pass, share(dice, func(f []int) bool { return check(f).Passed }))
		same("double 1s", odds.AutoFail, share(dice, func(f []int) bool { return check(f).Auto == tank.AutoFail }))
		same("double 10s", odds.AutoPass, share(dice, func(f []int) bool { return check(f).Auto == tank.AutoPass }))

		ours := rapid.IntRange(1, dice).Draw(t, "ours")
		same("contest", tank.ContestOdds(ours, bonus, dice-ours, target), share(dice, func(f []int) bool {
			return tank.Roll{Faces: f[:ours], Bonus: bonus}.Beats(tank.Roll{Faces: f[ours:]}, target)
		}))
	})
}
