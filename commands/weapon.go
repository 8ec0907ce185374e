package commands

import (
	"slices"

	"github.com/adjutant-bot/adjutant/internal/chat"
	"github.com/adjutant-bot/adjutant/internal/names"
	"github.com/adjutant-bot/adjutant/internal/view"
	"github.com/adjutant-bot/adjutant/rules/sta"
)

// maxRating bounds a plain weapon's rating.
const maxRating = 20

// A weaponOption names a weapon of one reach, or of any if that is empty.
type weaponOption struct {
	option[string]
	reach sta.Reach
}

func newWeaponOption(name, help string, reach sta.Reach) weaponOption {
	o := weaponOption{text(name, help, 100), reach}
	o.option = o.suggesting(func(r *request) ([]chat.Choice, error) {
		var choices []chat.Choice
		for _, w := range o.usable(r.Table.Rules().Weapons()) {
			choices = append(choices, view.WeaponChoice(w))
		}
		return choices, nil
	})
	return o
}

func (o weaponOption) usable(weapons []sta.Weapon) []sta.Weapon {
	return slices.DeleteFunc(slices.Clone(weapons), func(w sta.Weapon) bool { return o.reach != "" && w.Reach != "" && w.Reach != o.reach })
}

// weapon returns the weapon that the option names, or nil if it was not given.
func (r *request) weapon(o weaponOption, rules *sta.Edition) (*sta.Weapon, error) {
	typed, given := o.get(r)
	if !given {
		return nil, nil
	}
	if isNumber(typed) {
		rating, err := wholeNumber(o.Name, typed, 0, maxRating)
		return &sta.Weapon{Rating: rating}, err
	}
	closest := func(weapons []sta.Weapon) []sta.Weapon {
		return names.Closest(weapons, func(w sta.Weapon) names.Closeness { return names.CompareWeapon(typed, w.Name) })
	}
	all := rules.Weapons()
	switch found := closest(o.usable(all)); {
	case len(found) == 1:
		return &found[0], nil
	case len(found) > 1:
		return nil, ambiguous(typed, weaponNames(found))
	}
	if other := closest(all); len(other) > 0 {
		return nil, refuse("%s is a %s weapon, so it goes with `/%[2]s`.", quoted(typed), other[0].Reach)
	}
	refused := unknown("weapon", typed, weaponNames(o.usable(all)))
	refused.cause += " A number is a plain weapon of that rating."
	return nil, refused
}

func weaponNames(weapons []sta.Weapon) []string {
	list := make([]string, len(weapons))
	for i, w := range weapons {
		list[i] = w.Name
	}
	return list
}
