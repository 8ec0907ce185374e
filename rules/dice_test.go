package rules_test

import (
	"slices"
	"testing"

	"github.com/adjutant-bot/adjutant/rules"
)

// TestDiceAreUniform is a chi-squared test of single faces and of successive pairs.
// Each bound is the distribution's 99.9th percentile.
func TestDiceAreUniform(t *testing.T) {
	for _, tc := range []struct {
		sides, dice int
		bound       float64
	}{{6, 1, 20.52}, {10, 1, 27.88}, {20, 1, 43.82}, {6, 2, 66.62}, {10, 2, 148.23}} {
		src := rules.Seeded([32]byte{1})
		const rolls = 120_000
		cells := tc.sides
		if tc.dice == 2 {
			cells *= tc.sides
		}
		counts := make([]float64, cells)
		for range rolls {
			cell := 0
			for _, face := range rules.Faces(src, tc.dice, tc.sides) {
				cell = cell*tc.sides + face - 1
			}
			counts[cell]++
		}
		chi, expected := 0.0, rolls/float64(cells)
		for _, n := range counts {
			chi += (n - expected) * (n - expected) / expected
		}
		if chi > tc.bound {
			t.Errorf("%dd%d: chi-squared is %.1f, past %.1f", tc.dice, tc.sides, chi, tc.bound)
		}
	}
}

func TestRandomSourcesDiffer(t *testing.T) {
	if a, b := rules.Faces(rules.Random(), 40, 20), rules.Faces(rules.Random(), 40, 20); slices.Equal(a, b) {
		t.Errorf("two sources both rolled %v", a)
	}
}

func TestLoadedDiceRunOut(t *testing.T) {
	src := &rules.Loaded{Faces: []int{14, 3}, Then: &rules.Loaded{Faces: []int{7}}}
	if got := rules.Faces(src, 3, 20); !slices.Equal(got, []int{14, 3, 7}) {
		t.Errorf("rolled %v", got)
	}
}
