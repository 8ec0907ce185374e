package view

import (
	"fmt"
	"strconv"

	"github.com/adjutant-bot/adjutant/internal/game"
	"github.com/adjutant-bot/adjutant/rules/sta"
)

func injuries(n int) string { return When(n > 0, "🩸 "+Count(n, "Injury")) }

// Condition writes a character's Stress and Injuries, from their earlier state if that differs.
func Condition(e *sta.Edition, before, after sta.Body) string {
	return dotted(stress(e, before, after), injuries(after.Injuries), When(before.Injuries > 0 && after.Injuries == 0, "back on their feet"))
}

func stress(e *sta.Edition, before, after sta.Body) string {
	if track := after.MaxStress; track > 0 && WordsOf(e).stressTaken {
		return dotted(fmt.Sprintf("Stress %s/%d taken", change(track-before.StressLeft(), track-after.StressLeft()), track), When(e.Fatigue(after) > 0, "Fatigued"))
	}
	return When(after.MaxStress > 0, "Stress "+change(before.StressLeft(), after.StressLeft())+"/"+strconv.Itoa(after.MaxStress))
}

// applied says what a hit did to its target. An NPC's Stress is not given away.
func applied(r *game.Roll) []string {
	a, victim := r.Applied, r.Victim()
	effect := injuries(a.Injuries)
	if effect == "" {
		effect = "no Injury"
	}
	return []string{
		dotted(Bold(victim.Name), When(!victim.Private, stress(r.Rules(), a.Before, a.After)), effect),
		When(a.Avoided, "An Injury was avoided"+When(a.Complication, ", at the price of ⚠️ a Complication")+"."),
		When(a.Injuries > 0, WordsOf(r.Rules()).down+When(r.Hit().Lethal, " The Injury is "+WordsOf(r.Rules()).Lethal+".")),
	}
}

// work shows what a passed task did toward an extended one.
func work(r *game.Roll) []string {
	t := r.Toward
	lines := []string{Bold(t.Name)}
	if r.Winner() != nil {
		h := r.Rules().Harm(t.Effort)
		lines = append(lines, challengeDice(t.Effort.Dice)...)
		lines = append(lines, dotted(
			"**"+strconv.Itoa(r.Work())+" Work**",
			When(t.Effort.Bonus > 0, fmt.Sprintf("with +%d bought", t.Effort.Bonus)),
			When(h.Resistance > 0, fmt.Sprintf("after Resistance %d", h.Resistance)),
			When(t.Gained > 0, "**"+Count(t.Gained, "Breakthrough")+"**")))
	}
	return append(lines, Progress(r.Rules(), t.Terms, t.Progress))
}
