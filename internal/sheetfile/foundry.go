package sheetfile

import (
	"cmp"

	"github.com/adjutant-bot/adjutant/internal/sheet"
)

// A document is a Foundry actor or item. Before Foundry 10 its System was called Data.
type document[T any] struct {
	Name, Type   scalar
	System, Data *T
}

func (d document[T]) system() *T { return cmp.Or(d.System, d.Data, new(T)) }

type foundryActor struct {
	document[actorSystem]
	Items []foundryItem
}

type actorSystem struct {
	Attributes, Disciplines, Systems, Departments map[string]gauge
	Stress, Determination, Species, Rank, Traits  gauge
}

type foundryItem = document[itemSystem]

type itemSystem struct {
	Damage, Severity, Range, Protection, Equipped gauge
	Qualities                                     qualities
}

// readFoundry reads an actor, which is also what the character builder exports.
func readFoundry(text []byte) (Import, error) {
	d := &draft{source: fromFoundry}
	var actor foundryActor
	d.unmarshal(text, &actor)
	system := actor.system()

	d.sheet = sheet.Sheet{Name: actor.Name.text(), Kind: sheet.Crew}
	if kind := actor.Type.word(); kind == "starship" || kind == "smallcraft" || kind != "character" && len(system.Systems) > 0 {
		d.sheet.Kind = sheet.Ship
	}
	if !d.readScores(system.score) {
		return Import{}, actor.whyNoScores()
	}
	addAll(&d.sheet.Traits, system.Traits.Value, ",;\r\n")
	for _, item := range actor.Items {
		d.readItem(item)
	}
	if d.sheet.Kind == sheet.Ship {
		d.ignore(shipFigures)
	} else {
		d.readCrew(crewFacts{system.Species.Value, system.Rank.Value, system.Stress.Max, system.Determination.Value})
		d.readArmour(actor.Items)
	}
	return d.finish()
}

func (s *actorSystem) score(name string) scalar {
	return cmp.Or(s.Attributes[name].Value, s.Systems[name].Value, s.Disciplines[name].Value, s.Departments[name].Value)
}

func (a foundryActor) whyNoScores() error {
	switch a.Type.word() {
	case "":
		return errOtherJSON
	case "item", "focus", "value", "talent", "trait", "injury", "armor",
		"characterweapon", "characterweapon2e", "starshipweapon", "starshipweapon2e":
		return wrongFile("That file is one Foundry item, %q, and not a character or ship.", quote(a.Name.text()))
	}
	return wrongFile("That Foundry file, of type %q, has no Star Trek Adventures scores that can be read. It may be for another game.", quote(a.Type.text()))
}

func (d *draft) readItem(item foundryItem) {
	s := &d.sheet
	crew := s.Kind == sheet.Crew
	switch kind := item.Type.word(); {
	case kind == "focus":
		add(&s.Focuses, item.Name)
	case kind == "value":
		add(&s.Values, item.Name)
	case kind == "talent":
		add(&s.Talents, item.Name)
	case kind == "trait":
		add(&s.Traits, item.Name)
	case crew && (kind == "characterweapon" || kind == "characterweapon2e"):
		system := item.system()
		a := arm{name: item.Name.text(), damage: system.Damage.Value, reach: system.Range.Value, qualities: system.Qualities, second: kind == "characterweapon2e"}
		// The severity is nearly always under damage, with 0 under its own name.
		if a.second && a.damage.rank() == 0 && system.Severity.Value.rank() > 0 {
			a.damage = system.Severity.Value
		}
		d.arms = append(d.arms, a)
	case crew && kind == "armor": // readArmour weighs these together
	case kind == "starshipweapon" || kind == "starshipweapon2e":
		d.skipShipWeapon(item.Name)
	case kind == "item":
		d.skip(1, equipment)
	case kind == "injury":
		d.skip(1, injury)
	default:
		d.skip(1, otherItem)
	}
}

// readArmour takes the best armour that is worn. With none marked as worn, it takes the best listed.
func (d *draft) readArmour(items []foundryItem) {
	var worn, listed int
	for _, item := range items {
		if item.Type.word() != "armor" {
			continue
		}
		system := item.system()
		protection := d.amount("Armour", system.Protection.Value, sheet.MaxArmour)
		listed = max(listed, protection)
		if system.Equipped.Value.ticked() {
			worn = max(worn, protection)
		}
	}
	d.sheet.Armour = cmp.Or(worn, listed)
}
