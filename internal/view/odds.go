package view

import (
	"encoding/json"
	"fmt"
)

// Odds is the result of /odds, for scripts. Chances run from 0 to 1.
type Odds struct {
	// Chance is of passing, or of doing any damage. It is absent with no Difficulty or TN.
	Chance *float64 `json:"chance,omitempty"`
	// Mean is of successes, or of net damage.
	Mean         *float64   `json:"mean,omitempty"`
	Complication *float64   `json:"complication,omitempty"`
	Injury       *float64   `json:"injury,omitempty"`
	More         []MoreDice `json:"more,omitempty"`
}

// MoreDice is what a larger hand would give, and cost.
type MoreDice struct {
	Dice   int     `json:"dice"`
	Chance float64 `json:"chance"`
	Cost   int     `json:"cost"`
}

// MarshalJSON lets Odds be a reply's Result.
func (o Odds) MarshalJSON() ([]byte, error) {
	type fields Odds
	return json.Marshal(fields(o))
}

// Percent writes a chance. Rounding never makes one look certain or impossible.
func Percent(chance float64) string {
	switch {
	case chance <= 0 || chance >= 1:
		return fmt.Sprintf("%.0f%%", 100*chance)
	case chance < 0.001:
		return "under 0.1%"
	case chance > 0.999:
		return "over 99.9%"
	}
	return fmt.Sprintf("%.1f%%", 100*chance)
}
