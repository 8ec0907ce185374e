package sheetfile

import (
	"slices"

	"github.com/adjutant-bot/adjutant/internal/names"
	"github.com/adjutant-bot/adjutant/internal/sheet"
	"github.com/adjutant-bot/adjutant/rules/sta"
)

// An arm is a personal weapon as another tool's file gives it.
type arm struct {
	name          string
	damage, reach scalar
	qualities
	// second is set where the file says that the figures are for the second edition.
	second bool
}

// qualities are named as in Foundry.
type qualities struct {
	ViciousX, PiercingX, HiddenX                  scalar
	Accurate, Area, Charge, Intense, Knockdown    scalar
	Deadly, NonLethal, Stun                       scalar
	Cumbersome, Debilitating, Grenade, Inaccurate scalar
}

// addWeapons puts the draft's arms on a Sheet that is otherwise complete.
func (d *draft) addWeapons() {
	for i, a := range d.arms {
		d.arms[i].name = d.fitName("A weapon's name", a.name)
	}
	unmarked := d.unmarkedEdition()
	held := map[int]int{}
	for _, a := range d.arms {
		edition := unmarked
		if a.second {
			edition = 2
		}
		if held[edition] == sheet.MaxEntries {
			d.skip(1, pastLimit("weapons", sheet.MaxEntries))
		} else if w, ok := d.weapon(a, edition); ok && d.hold(w) {
			held[edition]++
		}
	}
}

// unmarkedEdition returns the edition of the arms that do not state one. The builder exports
// both editions' weapons alike, but always with an unarmed strike, and the two strikes differ.
func (d *draft) unmarkedEdition() int {
	edition := 1
	for _, a := range d.arms {
		switch {
		case a.second:
		case a.Knockdown.ticked(), a.NonLethal.ticked(), a.ViciousX.ticked(): // the second edition has none of these
			return 1
		case a.Stun.ticked() && !a.Deadly.ticked(), a.hasSecondEditionStrikeRating():
			edition = 2
		}
	}
	return edition
}

func (a arm) unarmed() bool {
	return names.CompareWeapon(a.name, sta.First().Unarmed().Name) == names.Exact
}

func (a arm) hasSecondEditionStrikeRating() bool { return a.damage.rank() == 2 && a.unarmed() }

// weapon returns an arm's figures, unless it has no rating.
func (d *draft) weapon(a arm, edition int) (w sheet.Weapon, ok bool) {
	rating, ok := a.damage.number()
	if !ok {
		d.doubt("The weapon %q was left out, since its damage is missing or unreadable.", a.name)
		return w, false
	}
	// Both together mean that the weapon has either setting.
	kills, stuns := a.Deadly.ticked(), a.Stun.ticked() || a.NonLethal.ticked()
	w = sheet.Weapon{Edition: edition, Weapon: sta.Weapon{
		Name: a.name, Reach: d.reach(a), Rating: rating,
		Vicious: a.ViciousX.rank(), Piercing: a.PiercingX.rank(), Hidden: a.HiddenX.rank(),
		Accurate: a.Accurate.ticked(), Area: a.Area.ticked(), Charge: a.Charge.ticked(),
		Intense: a.Intense.ticked(), Knockdown: a.Knockdown.ticked(),
		Deadly: kills && !stuns, NonLethal: stuns && !kills,
	}}
	// Foundry's own first-edition weapons have no Stun box, so one that is ticked came from the builder.
	built := a.Stun.ticked() || d.source == fromRoll20
	switch {
	case edition == 2:
		w.Piercing = min(w.Piercing, 1)
		w.NonLethal = w.NonLethal || !kills && a.unarmed() // Roll20 files may not say
	case built && a.hasSecondEditionStrikeRating():
		w.Rating = sta.First().Unarmed().Rating
		d.doubt("%s was given the first edition's rating of %d. The file has 2, which the character builder takes from the second edition.", a.name, w.Rating)
	}
	d.ignoreUnapplied(a.qualities)
	return w, true
}

func (d *draft) ignoreUnapplied(q qualities) {
	for _, quality := range []struct {
		name string
		box  scalar
	}{{"Cumbersome", q.Cumbersome}, {"Debilitating", q.Debilitating}, {"Grenade", q.Grenade}, {"Inaccurate", q.Inaccurate}} {
		if quality.box.ticked() {
			d.ignore("the weapon quality " + quality.name)
		}
	}
}

// reach trusts a standard weapon's name over the file, where the range is free text and often wrong.
func (d *draft) reach(a arm) sta.Reach {
	if standard, ok := sheet.Standard(sta.First(), a.name); ok {
		return standard.Reach
	}
	switch names.Fold(quote(string(a.reach))) {
	case "melee", "nahkampf", "corpsacorps", "cuerpoacuerpo", "corpoacorpo", "mischia":
		return sta.Melee
	case "ranged", "range", "fernkampf", "distance", "adistance", "distancia", "adistancia", "distanza", "adistanza":
		return sta.Ranged
	}
	d.doubt("The file does not say whether %q is melee or ranged, so it serves as both.", a.name)
	return ""
}

// hold adds a weapon, and reports whether it did: the Sheet may have it already, or not allow it.
func (d *draft) hold(w sheet.Weapon) bool {
	s := &d.sheet
	trial := sheet.Sheet{Name: s.Name, Kind: s.Kind, Scores: s.Scores, Weapons: []sheet.Weapon{w}}
	if err := trial.Check(); err != nil {
		d.doubt("The weapon %q was left out. %s", w.Name, sentence(err))
		return false
	}
	i := slices.IndexFunc(s.Weapons, func(held sheet.Weapon) bool {
		return held.Edition == w.Edition && names.CompareWeapon(held.Name, w.Name) == names.Exact
	})
	if i < 0 {
		s.Weapons = append(s.Weapons, w)
		return true
	}
	if w.Name = s.Weapons[i].Name; w != s.Weapons[i] {
		d.doubt("%s is listed again with other figures. The first were kept.", w.Name)
	}
	return false
}
