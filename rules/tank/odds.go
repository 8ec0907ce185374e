package tank

import "github.com/adjutant-bot/adjutant/rules"

// Odds are the exact chances of a check. Pass includes AutoPass.
type Odds struct{ Pass, AutoPass, AutoFail float64 }

// CheckOdds returns the Odds of a pool of dice, with the 1s and 10s rule.
func CheckOdds(dice, bonus int, tn TN) Odds {
	// Beyond two 1s, two 10s and the successes needed, more of each changes nothing.
	type tally [3][3][MaxDice + 1]float64
	var chances tally
	chances[0][0][0] = 1
	each := func(visit func(ones, tens, successes int, p float64)) {
		for ones := range chances {
			for tens := range chances[ones] {
				for successes, p := range chances[ones][tens] {
					if p > 0 {
						visit(ones, tens, successes, p)
					}
				}
			}
		}
	}
	for range dice {
		var next tally
		each(func(ones, tens, successes int, p float64) {
			for face := 1; face <= D10; face++ {
				scores := Roll{Bonus: bonus}.Scores(face, tn)
				next[bump(ones, face == 1, 2)][bump(tens, face == D10, 2)][bump(successes, scores, min(tn.Needed, MaxDice))] += p / D10
			}
		})
		chances = next
	}

	var odds Odds
	var fail float64
	each(func(ones, tens, successes int, p float64) {
		o := doubles(ones, tens).with(successes, tn)
		if o.Passed {
			odds.Pass += p
		} else {
			fail += p
		}
		switch o.Auto {
		case AutoPass:
			odds.AutoPass += p
		case AutoFail:
			odds.AutoFail += p
		}
	})
	odds.Pass /= odds.Pass + fail // so that a certainty is exactly 1
	return odds
}

func bump(n int, more bool, limit int) int {
	if more {
		return min(n+1, limit)
	}
	return n
}

// ContestOdds returns the exact chance that a pool of dice beats the target's.
func ContestOdds(dice, bonus, target int, tn TN) float64 {
	successes := func(dice, bonus int) rules.Distribution {
		hits := Roll{Faces: []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10}, Bonus: bonus}.Successes(tn)
		return rules.Distribution{1}.Plus(rules.Distribution{float64(D10-hits) / D10, float64(hits) / D10}, dice)
	}
	ours, chance := successes(dice, bonus), 0.0
	for theirs, p := range successes(target, 0) {
		chance += p * ours.AtLeast(theirs+1)
	}
	return min(chance, 1)
}
