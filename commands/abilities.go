package commands

import (
	"fmt"
	"slices"
	"strings"

	"github.com/adjutant-bot/adjutant/internal/chat"
	"github.com/adjutant-bot/adjutant/internal/game"
	"github.com/adjutant-bot/adjutant/internal/names"
	"github.com/adjutant-bot/adjutant/internal/view"
	"github.com/adjutant-bot/adjutant/rules/tank"
)

// maxAbilities is how many abilities a check may name: as many as a form can ask for.
const maxAbilities = 4

// An abilityOption is one of the numbers that add up to a tank's pool.
type abilityOption struct {
	option[int]
	ability string
}

var (
	optOther       = abilityOption{integer("other", "Any other ability, or extra dice", 0, tank.MaxDice), "Other"}
	abilityOptions = func() []abilityOption {
		var options []abilityOption
		for _, name := range tank.Abilities() {
			options = append(options, abilityOption{integer(strings.ToLower(name), "Your "+name, 0, tank.MaxDice), name})
		}
		return append(options, optOther)
	}()

	optCheck = text("check", "A common check, or abilities by name, such as strength + size", 100).suggesting(suggestChecks)
)

func abilities() []declaration {
	list := make([]declaration, len(abilityOptions))
	for i, o := range abilityOptions {
		list[i] = o
	}
	return list
}

// optionFor returns the option that gives an ability's value.
func optionFor(ability string) abilityOption {
	if i := slices.IndexFunc(abilityOptions, func(o abilityOption) bool { return o.ability == ability }); i >= 0 {
		return abilityOptions[i]
	}
	return optOther
}

func suggestChecks(*request) ([]chat.Choice, error) {
	var choices []chat.Choice
	for _, c := range tank.CommonChecks() {
		choices = append(choices, chat.Choice{Label: c.Name + names.Separator + strings.Join(c.Abilities, " + "), Value: c.Name})
	}
	return append(choices, plainChoices(tank.Abilities())...), nil
}

// namedCheck reads the check option: one common check, or a sum of abilities.
func (r *request) namedCheck() (game.Named, error) {
	typed, given := optCheck.get(r)
	if !given {
		return game.Named{}, nil
	}
	typed, _, _ = strings.Cut(typed, names.Separator)
	known := tank.Abilities()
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

// pool returns the sender's abilities for a check that needs some. Any ability that
// is typed but not needed is taken as a substitute, or as extra dice.
func (r *request) pool(needed []string) ([]game.Score, error) {
	var pool []game.Score
	substituted := false
	for _, o := range abilityOptions {
		if value, given := o.get(r); given {
			pool = append(pool, game.Score{Name: o.ability, Value: value})
			substituted = substituted || !slices.Contains(needed, o.ability)
		}
	}
	switch {
	case len(pool) < len(needed) && !substituted:
		example := ""
		for _, ability := range needed {
			if o := optionFor(ability); !r.has(o) {
				example += " " + o.Name + ":3"
			}
		}
		refused := refuse("That check needs %s. Give a number for each.", chat.Escape(view.List(needed, "and")))
		return nil, refused.try(view.When(r.Command != "", r.retyped(optCheck.Name, optCheck.of(r))+example))
	case len(pool) == 0:
		return nil, refuse("Give at least one ability, such as `mobility:3`. Several add up.")
	}
	return pool, nil
}

// abilityInputs asks for the abilities of a check, or for a whole pool if they are not known.
func abilityInputs(needed []string) []chat.Input {
	var inputs []chat.Input
	for _, ability := range needed {
		if o := optionFor(ability); o.Name != optOther.Name && len(inputs) < maxAbilities {
			inputs = append(inputs, line(o, fmt.Sprintf("Your %s", ability), false))
		}
	}
	if len(inputs) == 0 {
		return []chat.Input{line(optOther, "Your pool: the abilities added up", true)}
	}
	return append(inputs, line(optOther, "Any substitute or other ability", false))
}
