package commands

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/adjutant-bot/adjutant/internal/chat"
	"github.com/adjutant-bot/adjutant/internal/game"
	"github.com/adjutant-bot/adjutant/internal/names"
	"github.com/adjutant-bot/adjutant/internal/sheet"
	"github.com/adjutant-bot/adjutant/internal/view"
	"github.com/adjutant-bot/adjutant/rules/sta"
)

// A scoreGroup is the Attributes or the Disciplines: one half of a target.
type scoreGroup struct {
	what      func(*sta.Edition) string
	low, high int
	names     func(*sheet.Sheet) []string
}

var (
	attributes = scoreGroup{func(*sta.Edition) string { return "Attribute" }, 1, sheet.MaxAttribute, func(s *sheet.Sheet) []string {
		first, _ := s.ScoreNames()
		return first
	}}
	disciplines = scoreGroup{
		func(e *sta.Edition) string { return view.WordsOf(e).Discipline }, 0, sheet.MaxDiscipline, func(*sheet.Sheet) []string { return sta.Disciplines() },
	}
)

// anyEdition names the group in help, which is the same at every table.
func (g scoreGroup) anyEdition() string {
	var words []string
	for _, e := range sta.Editions() {
		words = append(words, g.what(e))
	}
	return view.List(slices.Compact(words), "or")
}

// choices lists the group's scores, with the values of those that a sheet has.
func (g scoreGroup) choices(s *sheet.Sheet) []chat.Choice {
	var choices []chat.Choice
	for _, name := range g.names(s) {
		if value, ok := s.Score(name); ok {
			choices = append(choices, chat.Choice{Label: name + names.Separator + strconv.Itoa(value), Value: name})
		}
	}
	return choices
}

// A scoreOption takes a number, or the name of a score on a sheet.
type scoreOption struct {
	option[string]
	group scoreGroup
	// usual is the score to use when the option is left out, if the command or a call says.
	usual string
}

// openScore may name any score of its group. whose returns the sheet to suggest from.
func openScore(name, help string, g scoreGroup, whose func(*request) *sheet.Sheet) scoreOption {
	return scoreOption{group: g, option: text(name, help, 50).suggesting(func(r *request) ([]chat.Choice, error) {
		s := whose(r)
		choices := g.choices(s)
		if s != nil && !r.sees(s) {
			choices = plainChoices(g.names(s))
		}
		return choices, nil
	})}
}

// fixedScore is a number for one score, such as melee's Daring.
func fixedScore(prefix, help string, g scoreGroup, score string) scoreOption {
	number := integer(prefix+strings.ToLower(score), help, g.low, g.high)
	return scoreOption{option[string]{number.param, func(arg chat.Arg) (string, error) { return arg.Value, nil }}, g, score}
}

// score reads one score. A typed number wins over the sheet, which may be nil.
func (r *request) score(o scoreOption, s *sheet.Sheet) (sheet.Score, error) {
	typed := o.or(r, o.usual)
	switch {
	case typed == "":
		return sheet.Score{}, missing(o)
	case isNumber(typed):
		n, err := wholeNumber(o.Name, typed, o.group.low, o.group.high)
		return sheet.Score{Name: view.When(!isNumber(o.usual), o.usual), Value: n}, err
	}
	name, err := pick(o.group.what(r.Table.Rules()), typed, o.group.names(s))
	if err != nil {
		return sheet.Score{}, err
	}
	if value, ok := s.Score(name); ok {
		return sheet.Score{Name: name, Value: value}, nil
	}
	if s != nil {
		return sheet.Score{}, refuse("%s has no %s on their sheet. Give `%s` a number, or add it with `/character edit`.", view.Bold(s.Name), name, o.Name)
	}
	return sheet.Score{}, refuse("`%s` needs a number, as there is no sheet to take %s from. `/character import` or `/character create` adds one.", o.Name, name)
}

func (r *request) skill(side side, s *sheet.Sheet) (game.ScoreNames, sta.Skill, error) {
	attribute, err := r.score(side.attribute, s)
	if err != nil {
		return game.ScoreNames{}, sta.Skill{}, err
	}
	discipline, err := r.score(side.discipline, s)
	focus := side.focus.of(r) || s != nil && s.Kind == sheet.Ship // a ship always has one
	return game.ScoreNames{Attribute: attribute.Name, Discipline: discipline.Name},
		sta.Skill{Attribute: attribute.Value, Discipline: discipline.Value, Focus: focus}, err
}

// skillInputs asks for whichever of a side's scores the sheet and the roll leave open.
func skillInputs(rules *sta.Edition, side side, s *sheet.Sheet) []chat.Input {
	var inputs []chat.Input
	for _, o := range []scoreOption{side.attribute, side.discipline} {
		choices := o.group.choices(s)
		switch _, known := s.Score(o.usual); {
		case known, o.usual != "" && isNumber(o.usual):
		case o.usual == "" && len(choices) > 0:
			inputs = append(inputs, chat.Input{Name: o.Name, Label: o.group.what(rules), Required: true, Choices: choices})
		default:
			in := line(o, cmp.Or(o.usual, o.group.what(rules)), true)
			in.Help = fmt.Sprintf("A number from %d to %d", o.group.low, o.group.high)
			inputs = append(inputs, in)
		}
	}
	if s != nil && s.Kind == sheet.Ship {
		return inputs
	}
	return append(inputs, focusInput(side, s))
}

// focusInput asks whether a Focus applies, with the sheet's as a reminder.
func focusInput(side side, s *sheet.Sheet) chat.Input {
	focus := noOrYes(side.focus, "Focus", "No Focus applies", "A Focus applies")
	if s != nil {
		focus.Help = strings.Join(s.Focuses, ", ")
	}
	return focus
}
