package commands

import (
	"slices"

	"github.com/adjutant-bot/adjutant/internal/chat"
	"github.com/adjutant-bot/adjutant/internal/names"
	"github.com/adjutant-bot/adjutant/internal/sheet"
	"github.com/adjutant-bot/adjutant/internal/view"
	"github.com/adjutant-bot/adjutant/rules/sta"
)

// A weaponOption names a weapon of one reach, or of any if that is empty.
type weaponOption struct {
	option[string]
	reach sta.Reach
}

// newWeaponOption declares one. whose returns the sheet whose weapons are suggested first.
func newWeaponOption(name, help string, reach sta.Reach, whose func(*request) *sheet.Sheet) weaponOption {
	o := weaponOption{text(name, help, maxTyped), reach}
	o.option = o.suggesting(func(r *request) ([]chat.Choice, error) {
		s := whose(r)
		if s != nil && !r.sees(s) {
			s = nil
		}
		var choices []chat.Choice
		own := s.Arms(r.Table.Rules())
		for i, w := range slices.Concat(own, r.Table.Rules().Weapons()) {
			if o.suits(w) && (i < len(own) || len(exactWeapons(w.Name, own)) == 0) {
				choices = append(choices, view.WeaponChoice(r.Table.Rules(), w))
			}
		}
		return choices, nil
	})
	return o
}

func (o weaponOption) suits(w sta.Weapon) bool {
	return o.reach == "" || w.Reach == "" || w.Reach == o.reach
}

func (o weaponOption) usable(weapons []sta.Weapon) []sta.Weapon {
	return slices.DeleteFunc(slices.Clone(weapons), func(w sta.Weapon) bool { return !o.suits(w) })
}

func closestWeapons(typed string, weapons []sta.Weapon) []sta.Weapon {
	return names.Closest(weapons, func(w sta.Weapon) names.Closeness { return names.CompareWeapon(typed, w.Name) })
}

func exactWeapons(typed string, weapons []sta.Weapon) []sta.Weapon {
	return slices.DeleteFunc(slices.Clone(weapons), func(w sta.Weapon) bool {
		return !sheet.SameWeapon(typed, w.Name)
	})
}

// weapon returns the weapon that the option names, or nil if it was not given. A whole
// name beats a shortened one, and of those alike, the wielder's own beats the standard one.
func (r *request) weapon(o weaponOption, wielder *sheet.Sheet, rules *sta.Edition) (*sta.Weapon, error) {
	typed, given := o.get(r)
	if !given {
		return nil, nil
	}
	if isNumber(typed) {
		rating, err := wholeNumber(o.Name, typed, 0, sheet.MaxRating)
		return &sta.Weapon{Rating: rating}, err
	}
	own, standard := wielder.Arms(rules), rules.Weapons()
	for _, found := range [][]sta.Weapon{
		exactWeapons(typed, o.usable(own)), exactWeapons(typed, o.usable(standard)),
		closestWeapons(typed, o.usable(own)), closestWeapons(typed, o.usable(standard)),
	} {
		if len(found) > 1 {
			return nil, ambiguous(typed, weaponNames(found))
		}
		if len(found) == 1 {
			return &found[0], nil
		}
	}
	all := slices.Concat(own, standard)
	if other := closestWeapons(typed, all); len(other) > 0 {
		return nil, refuse("%s is a %s weapon, so it goes with `/%[2]s`.", quoted(typed), other[0].Reach)
	}
	refused := unknown("weapon", typed, weaponNames(o.usable(all)))
	refused.cause += " A number is a plain weapon of that rating."
	return nil, refused
}

func weaponNames(weapons []sta.Weapon) []string {
	return namesOf(weapons, func(w sta.Weapon) string { return w.Name })
}
