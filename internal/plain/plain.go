// Package plain reads and rolls ordinary dice, such as "3d6+2" and "4d6kh3".
package plain

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/adjutant-bot/adjutant/rules"
)

// The bounds of a Roll.
const (
	MaxDice     = 100
	MaxSides    = 1000
	maxTerms    = 20
	maxConstant = 1_000_000
)

// A Roll is a sum of Terms. Its JSON form is stored.
type Roll []Term

// A Term is Count dice, or with no Sides the number Count.
type Term struct {
	Minus bool `json:"minus,omitempty"`
	Count int  `json:"count"`
	Sides int  `json:"sides,omitempty"`
	// Keep is how many of the highest dice count, or of the Lowest. 0 keeps them all.
	Keep   int   `json:"keep,omitempty"`
	Lowest bool  `json:"lowest,omitempty"`
	Faces  []int `json:"faces,omitempty"`
}

// A SyntaxError says which part of an expression is wrong, and why.
type SyntaxError struct{ Part, Problem string }

func (e *SyntaxError) Error() string { return e.Part + " " + e.Problem }

var (
	termPattern = regexp.MustCompile(`^([+-]?)(?:(\d*)d(\d+|%)(?:(kh|kl|k|dh|dl)(\d*))?|(\d+))$`)
	signedPart  = regexp.MustCompile(`[+-][^+-]*|[^+-]+`)
	splitNumber = regexp.MustCompile(`\d\s+\d`)
)

// Parse reads an expression, in any letter case and with stray spaces. Its error is a *SyntaxError.
func Parse(s string) (Roll, error) {
	if part := splitNumber.FindString(s); part != "" {
		return nil, &SyntaxError{s, "needs a + or - between its parts"}
	}
	compact := strings.ReplaceAll(strings.ToLower(strings.Join(strings.Fields(s), "")), "−", "-")
	var roll Roll
	dice := 0
	for _, part := range signedPart.FindAllString(compact, -1) {
		term, problem := parseTerm(part)
		if problem != "" {
			return nil, &SyntaxError{part, problem}
		}
		if roll = append(roll, term); term.Sides > 0 {
			dice += term.Count
		}
	}
	switch {
	case dice == 0:
		return nil, &SyntaxError{s, "has no dice in it"}
	case dice > MaxDice:
		return nil, &SyntaxError{s, fmt.Sprintf("is more than %d dice", MaxDice)}
	case len(roll) > maxTerms:
		return nil, &SyntaxError{s, fmt.Sprintf("has more than %d parts", maxTerms)}
	}
	return roll, nil
}

func parseTerm(s string) (t Term, problem string) {
	m := termPattern.FindStringSubmatch(s)
	if m == nil {
		return t, "is neither dice, like 3d6 or 4d6kh3, nor a number"
	}
	number := func(digits string) int {
		n, _ := strconv.Atoi(cmp.Or(digits, "1")) // too many digits give the largest int
		return min(n, maxConstant+1)
	}
	sign, count, sides, selector, selected, constant := m[1], m[2], m[3], m[4], m[5], m[6]
	t.Minus = sign == "-"
	if constant != "" {
		if t.Count = number(constant); t.Count > maxConstant {
			return t, "is too large a number"
		}
		return t, ""
	}
	t.Count, t.Sides = number(count), number(strings.Replace(sides, "%", "100", 1))
	if selector != "" {
		t.Keep, t.Lowest = number(selected), selector == "kl" || selector == "dh"
		if selector[0] == 'd' {
			t.Keep = t.Count - t.Keep
		}
	}
	switch {
	case t.Count < 1 || t.Count > MaxDice:
		return t, fmt.Sprintf("must roll from 1 to %d dice", MaxDice)
	case t.Sides < 2 || t.Sides > MaxSides:
		return t, fmt.Sprintf("must have from 2 to %d sides", MaxSides)
	case selector != "" && (t.Keep < 1 || t.Keep > t.Count):
		return t, fmt.Sprintf("must keep from 1 to %d of its dice", t.Count)
	}
	return t, ""
}

// Roll gives each Term its Faces.
func (r Roll) Roll(src rules.Source) {
	for i, t := range r {
		if t.Sides > 0 {
			r[i].Faces = rules.Faces(src, t.Count, t.Sides)
		}
	}
}

// Kept reports which of the Faces count. Of equal faces, the earlier is kept.
func (t Term) Kept() []bool {
	order := make([]int, len(t.Faces))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int {
		if t.Lowest {
			a, b = b, a
		}
		return t.Faces[b] - t.Faces[a]
	})
	kept := make([]bool, len(order))
	for rank, i := range order {
		kept[i] = t.Keep == 0 || rank < t.Keep
	}
	return kept
}

// Value is what the Term adds to the total.
func (t Term) Value() int {
	value := 0
	if t.Sides == 0 {
		value = t.Count
	}
	for i, kept := range t.Kept() {
		if kept {
			value += t.Faces[i]
		}
	}
	if t.Minus {
		return -value
	}
	return value
}

// Total adds up a Roll that has been rolled.
func (r Roll) Total() int {
	total := 0
	for _, t := range r {
		total += t.Value()
	}
	return total
}

// String writes the Term with its sign.
func (t Term) String() string {
	s := "+"
	if t.Minus {
		s = "-"
	}
	s += strconv.Itoa(t.Count)
	if t.Sides > 0 {
		s += "d" + strconv.Itoa(t.Sides)
	}
	switch {
	case t.Keep > 0 && t.Lowest:
		s += "kl" + strconv.Itoa(t.Keep)
	case t.Keep > 0:
		s += "kh" + strconv.Itoa(t.Keep)
	}
	return s
}

// String writes the Roll as Parse reads it.
func (r Roll) String() string {
	var b strings.Builder
	for _, t := range r {
		b.WriteString(t.String())
	}
	return strings.TrimPrefix(b.String(), "+")
}
