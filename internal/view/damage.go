package view

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/adjutant-bot/adjutant/internal/chat"
	"github.com/adjutant-bot/adjutant/rules/sta"
)

// diceInRow is how many small dice fit across a phone.
const diceInRow = 5

// Qualities lists a weapon's qualities, in plain text.
func Qualities(w sta.Weapon) string {
	rated := func(name string, n int) string { return When(n > 0, name+" "+strconv.Itoa(n)) }
	return Join(", ", When(w.Accurate, "Accurate"), When(w.Area, "Area"), When(w.Charge, "Charge"), When(w.Deadly, "Deadly"),
		rated("Hidden", w.Hidden), When(w.Intense, "Intense"), When(w.Knockdown, "Knockdown"), When(w.NonLethal, "Non-lethal"),
		rated("Piercing", w.Piercing), rated("Vicious", w.Vicious))
}

// WeaponFigures gives a weapon's rating and qualities, in plain text.
func WeaponFigures(w sta.Weapon) string {
	return Join(", ", "rating "+strconv.Itoa(w.Rating), Qualities(w))
}

func harm(e *sta.Edition, s sta.Strike) string { return strconv.Itoa(e.Harm(s).Net) + " damage" }

func damage(e *sta.Edition, s sta.Strike, private bool) []string {
	h := e.Harm(s)
	lines := []string{dotted(
		When(s.Weapon.Name != "", Bold(s.Weapon.Name)),
		Count(len(s.Dice), "Challenge Die")+When(s.Security > 0 && !private, fmt.Sprintf(" (%d + Security %d)", s.Weapon.Rating, s.Security)),
		Qualities(s.Weapon), When(s.Lethal, "lethal"),
	)}
	lines = append(lines, challengeDice(s.Dice)...)
	lines = append(lines, Join(", ", "Rolled "+strconv.Itoa(h.Total)+" with "+Count(h.Effects, "Effect")+When(h.Effects > 0, " ✦"),
		When(s.Weapon.Vicious*h.Effects > 0, fmt.Sprintf("+%d Vicious", s.Weapon.Vicious*h.Effects)),
		When(s.Bonus > 0, fmt.Sprintf("+%d bonus", s.Bonus))))
	if len(s.CoverDice) > 0 {
		lines = append(append(lines, "Cover:"), challengeDice(s.CoverDice)...)
	}
	if s.Resistance > 0 || len(s.CoverDice) > 0 {
		lines = append(lines, Join(" ", "Resistance "+strconv.Itoa(s.Resistance),
			When(len(s.CoverDice) > 0, fmt.Sprintf("+ %d cover", h.Cover)), When(h.Ignored > 0, fmt.Sprintf("− %d ignored", h.Ignored))))
	}
	return append(lines, "**"+harm(e, s)+"**"+When(h.Resistance > 0, fmt.Sprintf(" (%d − %d)", h.Gross, h.Resistance)),
		When(h.Knockdown, "Knockdown: the target may be knocked prone."),
		When(h.Area, "Area: those near the target are hit too."))
}

// Worth says what a Challenge Die scored.
func Worth(d sta.Die) string {
	value, effect := sta.Challenge(d.Face)
	return strconv.Itoa(value) + When(effect, "✦")
}

func challengeDice(dice []sta.Die) []string {
	texts := make([]string, len(dice))
	for i, d := range dice {
		texts[i] = face(d) + " (" + Worth(d) + ")"
	}
	return rows(texts, diceInRow, "  ")
}

func rows(texts []string, width int, separator string) []string {
	var lines []string
	for row := range slices.Chunk(texts, width) {
		lines = append(lines, strings.Join(row, separator))
	}
	return lines
}

// WeaponChoice offers a weapon in a list.
func WeaponChoice(w sta.Weapon) chat.Choice {
	return chat.Choice{Label: dotted(w.Name, WeaponFigures(w)), Value: w.Name}
}
