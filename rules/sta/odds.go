package sta

import (
	"math"

	"github.com/adjutant-bot/adjutant/rules"
)

// Odds returns the exact Distribution of the successes that a Hand scores, and its
// chance of at least one Complication. It reads only the Task's Skill and Range.
func (t Task) Odds(h Hand) (successes rules.Distribution, complication float64) {
	die, clean := make(rules.Distribution, 3), 0
	for face := 1; face <= D20; face++ {
		die[t.Successes(face)] += 1.0 / D20
		if !t.Complicates(face) {
			clean++
		}
	}
	successes, rolled := rules.Distribution{1}, h.Size
	if h.Determination {
		successes, rolled = rules.Distribution{0, 0, 1}, rolled-1
	}
	return successes.Plus(die, rolled), 1 - math.Pow(float64(clean)/D20, float64(rolled))
}

// DamageOdds returns the exact Distribution of a Strike's net damage, and its
// chance of at least one Effect.
func (e *Edition) DamageOdds(s Strike) (net rules.Distribution, effect float64) {
	// A die either shows an Effect, and is worth 1, or is one of four plain faces.
	plain, hasEffect := rules.Distribution{0.5, 0.25, 0.25}, rules.Distribution{2.0 / 3, 1.0 / 3}
	anyFace, none := rules.Distribution{2.0 / 6, 3.0 / 6, 1.0 / 6}, rules.Distribution{1}

	dice, coverDice := e.DamageDice(s)
	effects, covers := none.Plus(hasEffect, dice), none.Plus(anyFace, coverDice)
	for n, pEffects := range effects {
		for rest, pRest := range none.Plus(plain, dice-n) {
			for cover, pCover := range covers {
				damage := e.harm(s, Harm{Total: n + rest, Effects: n, Cover: cover}).Net
				for len(net) <= damage {
					net = append(net, 0)
				}
				net[damage] += pEffects * pRest * pCover
			}
		}
	}
	return net, effects.AtLeast(1)
}
