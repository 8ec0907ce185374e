// Package view puts a table's state into words: the embeds that players read, and
// the JSON that scripts read. It changes nothing. Every card says all that it
// means in text, so that colour and pictures are only ever a help.
package view

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/adjutant-bot/adjutant/internal/chat"
	"github.com/adjutant-bot/adjutant/rules/sta"
)

// Count writes a number with its noun: "1 die", "3 dice".
func Count(n int, noun string) string {
	switch {
	case n == 1:
	case strings.HasSuffix(noun, "die"), strings.HasSuffix(noun, "Die"):
		noun = noun[:len(noun)-1] + "ce"
	case strings.HasSuffix(noun, "s"):
		noun += "es"
	case strings.HasSuffix(noun, "y"):
		noun = noun[:len(noun)-1] + "ies"
	default:
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// List writes "a, b and c", with the given conjunction.
func List(items []string, conjunction string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " " + conjunction + " " + items[len(items)-1]
}

// Join joins the parts that are not empty.
func Join(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(s string) bool { return s == "" }), separator)
}

// Lines joins the lines that are not empty.
func Lines(lines ...string) string { return Join("\n", lines...) }

func dotted(parts ...string) string { return Join(" · ", parts...) }

// When returns s if the condition holds, and otherwise nothing.
func When(condition bool, s string) string {
	if condition {
		return s
	}
	return ""
}

// Bold returns people's text, escaped and in bold.
func Bold(s string) string { return "**" + chat.Escape(s) + "**" }

func quote(note string) string { return When(note != "", "“"+chat.Escape(note)+"”") }

func change(before, after int) string {
	if before == after {
		return strconv.Itoa(after)
	}
	return fmt.Sprintf("%d → %d", before, after)
}

// Pools writes both pools, with the earlier value of any that moved.
func Pools(before, after sta.Pools) string {
	return "Momentum " + change(before.Momentum, after.Momentum) + " · Threat " + change(before.Threat, after.Threat)
}

// Moved writes only the pools that moved, if any did.
func Moved(before, after sta.Pools) string {
	return Join(", ",
		When(before.Momentum != after.Momentum, "Momentum "+change(before.Momentum, after.Momentum)),
		When(before.Threat != after.Threat, "Threat "+change(before.Threat, after.Threat)))
}

// PoolFields shows both pools side by side.
func PoolFields(before, after sta.Pools) []chat.Field {
	pips := strings.Repeat("●", after.Momentum) + strings.Repeat("○", sta.MaxMomentum-after.Momentum)
	return []chat.Field{
		{Name: "Momentum", Value: "**" + change(before.Momentum, after.Momentum) + "**  " + pips, Inline: true},
		{Name: "Threat", Value: "**" + change(before.Threat, after.Threat) + "**", Inline: true},
	}
}
