package commands

import (
	"slices"
	"strconv"
	"strings"

	"github.com/adjutant-bot/adjutant/internal/chat"
	"github.com/adjutant-bot/adjutant/internal/game"
	"github.com/adjutant-bot/adjutant/internal/names"
	"github.com/adjutant-bot/adjutant/internal/sheet"
	"github.com/adjutant-bot/adjutant/internal/view"
	"github.com/adjutant-bot/adjutant/rules/tank"
)

// maxAbilities is how many abilities a check may name: as many as a form can ask for.
const maxAbilities = 4

var (
	optOther       = numberOption{integer("other", "Any other ability, or extra dice", 0, tank.MaxDice), "Other"}
	abilityOptions = append(numberOptions(tank.Abilities(), "Your ", 0, tank.MaxDice), optOther)

	optCheck = text("check", "A common check, or abilities by name, such as strength + size", maxTyped).suggesting(suggestChecks)
)

// optionFor returns the option that gives an ability's value.
func optionFor(ability string) numberOption {
	if i := slices.IndexFunc(abilityOptions, func(o numberOption) bool { return o.score == ability }); i >= 0 {
		return abilityOptions[i]
	}
	return optOther
}

// knownAbilities returns the game's abilities, and then those of some tanks' own.
func knownAbilities(tanks ...*sheet.Sheet) []string {
	known := tank.Abilities()
	for _, s := range tanks {
		if s == nil || s.Kind != sheet.Tank {
			continue
		}
		for _, score := range s.Scores {
			if !slices.Contains(known, score.Name) {
				known = append(known, score.Name)
			}
		}
	}
	return known
}

func suggestChecks(r *request) ([]chat.Choice, error) {
	who, err := r.actor(sheet.Tank)
	if err != nil {
		who = nil
	}
	valued := func(ability string) string {
		value, ok := who.Score(ability)
		return ability + view.When(ok, " "+strconv.Itoa(value))
	}
	var choices []chat.Choice
	for _, c := range tank.CommonChecks() {
		for i, ability := range c.Abilities {
			c.Abilities[i] = valued(ability)
		}
		choices = append(choices, chat.Choice{Label: c.Name + names.Separator + strings.Join(c.Abilities, " + "), Value: c.Name})
	}
	for _, ability := range knownAbilities(who) {
		value, ok := who.Score(ability)
		choices = append(choices, chat.Choice{Label: ability + view.When(ok, names.Separator+strconv.Itoa(value)), Value: ability})
	}
	return choices, nil
}

// namedCheck reads the check option: one common check, or a sum of abilities.
func (r *request) namedCheck(tanks ...*sheet.Sheet) (game.Named, error) {
	typed, given := optCheck.get(r)
	if !given {
		return game.Named{}, nil
	}
	typed, _, _ = strings.Cut(typed, names.Separator)
	known := knownAbilities(tanks...)
	var named game.Named
	parts := strings.FieldsFunc(typed, func(r rune) bool { return strings.ContainsRune("+,&", r) })
	if len(parts) <= 1 {
		for _, c := range tank.CommonChecks() {
			known = append(known, c.Name)
		}
		name, err := pick("check or ability", typed, known)
		for _, c := range tank.CommonChecks() {
			if c.Name == name {
				return game.Named{Name: c.Name, Abilities: c.Abilities}, nil
			}
		}
		return game.Named{Abilities: []string{name}}, err
	}
	for _, part := range parts {
		ability, err := pick("ability", part, known)
		switch {
		case err != nil:
			return named, err
		case slices.Contains(named.Abilities, ability):
			return named, refuse("`check` names %s twice.", view.Bold(ability))
		case len(parts) > maxAbilities:
			return named, refuse("`check` can name %d abilities at most. Add more as `other`.", maxAbilities)
		}
		named.Abilities = append(named.Abilities, ability)
	}
	return named, nil
}

// pool returns the sender's abilities for a check that needs some: those typed, and the
// rest from their sheet. One that is typed but not needed is a substitute, or extra dice.
func (r *request) pool(needed []string, who *sheet.Sheet) ([]sheet.Score, error) {
	var pool []sheet.Score
	substituted := false
	for _, o := range abilityOptions {
		if value, given := o.get(r); given {
			pool = append(pool, sheet.Score{Name: o.score, Value: value})
			substituted = substituted || !slices.Contains(needed, o.score)
		}
	}
	example := ""
	for _, ability := range needed {
		switch value, ok := who.Score(ability); {
		case slices.Contains(scoreNames(pool), ability):
		case ok:
			pool = append(pool, sheet.Score{Name: ability, Value: value})
		default:
			example += " " + optionFor(ability).Name + ":3"
		}
	}
	switch {
	case example != "" && !substituted:
		refused := refuse("That check needs %s. Give a number for any that is not on your sheet.", chat.Escape(view.List(needed, "and")))
		return nil, refused.try(view.When(r.Command != "", r.retyped(optCheck.Name, optCheck.of(r))+example))
	case len(pool) == 0:
		return nil, refuse("Give at least one ability, such as `mobility:3`, or a `check` to take from your sheet.")
	}
	return pool, nil
}

// hasAll reports whether a sheet alone can answer a check, so that there is nothing to ask.
func hasAll(who *sheet.Sheet, needed []string) bool {
	return who != nil && len(needed) > 0 && !slices.ContainsFunc(needed, func(ability string) bool {
		_, ok := who.Score(ability)
		return !ok
	})
}

// abilityInputs asks for the abilities of a check, or for a whole pool if they are not known.
func abilityInputs(needed []string) []chat.Input {
	var inputs []chat.Input
	for _, ability := range needed {
		if o := optionFor(ability); o.Name != optOther.Name && len(inputs) < maxAbilities {
			inputs = append(inputs, line(o, "Your "+ability, false))
		}
	}
	if len(inputs) == 0 {
		return []chat.Input{line(optOther, "Your pool: the abilities added up", true)}
	}
	return append(inputs, line(optOther, "Any substitute or other ability", false))
}
