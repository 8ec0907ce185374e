package sheet

import (
	"slices"

	"github.com/adjutant-bot/adjutant/internal/names"
	"github.com/adjutant-bot/adjutant/rules/sta"
)

// A Weapon is a weapon's figures under one edition. A Sheet may hold one name once for each.
type Weapon struct {
	Edition int `json:"edition"`
	sta.Weapon
}

// Standard returns the edition's weapon that a name spells in full, if there is one.
func Standard(e *sta.Edition, name string) (sta.Weapon, bool) {
	for _, w := range e.Weapons() {
		if names.CompareWeapon(name, w.Name) == names.Exact {
			return w, true
		}
	}
	return sta.Weapon{}, false
}

// SameWeapon reports whether two names are for one weapon, as "dagger" and "d'k tahg" are for the knife.
func SameWeapon(a, b string) bool {
	if names.CompareWeapon(a, b) == names.Exact {
		return true
	}
	first, known := Standard(sta.First(), a)
	return known && names.CompareWeapon(b, first.Name) == names.Exact
}

// Arms returns each of the Sheet's weapons once, for an edition: with the figures given
// for that edition, or else the standard weapon's, or else the other edition's.
// A nil Sheet has none.
func (s *Sheet) Arms(e *sta.Edition) []sta.Weapon {
	if s == nil {
		return nil
	}
	var arms []sta.Weapon
	for _, w := range s.Weapons {
		i := slices.IndexFunc(arms, func(a sta.Weapon) bool { return names.CompareWeapon(a.Name, w.Name) == names.Exact })
		switch {
		case w.Edition == e.Number() && i >= 0:
			arms[i] = w.Weapon
		case w.Edition == e.Number():
			arms = append(arms, w.Weapon)
		case i < 0:
			if standard, ok := Standard(e, w.Name); ok {
				standard.Name = w.Name
				w.Weapon = standard
			}
			arms = append(arms, w.Weapon)
		}
	}
	return arms
}

// Unarmed returns the Sheet's own unarmed strike, or the edition's.
func (s *Sheet) Unarmed(e *sta.Edition) sta.Weapon {
	for _, w := range s.Arms(e) {
		if names.CompareWeapon(w.Name, e.Unarmed().Name) == names.Exact {
			return w
		}
	}
	return e.Unarmed()
}

// BestMelee returns what the Sheet defends itself with: its melee weapon of the highest rating.
func (s *Sheet) BestMelee(e *sta.Edition) sta.Weapon {
	unarmed := s.Unarmed(e)
	best := unarmed
	for _, w := range s.Arms(e) {
		if w.Reach != sta.Ranged && (w.Rating > best.Rating || w.Rating == best.Rating && best == unarmed) {
			best = w
		}
	}
	return best
}
