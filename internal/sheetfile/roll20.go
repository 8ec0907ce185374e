package sheetfile

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/adjutant-bot/adjutant/internal/names"
	"github.com/adjutant-bot/adjutant/internal/sheet"
)

// A roll20File has its character under a key or, in older files, at the top.
type roll20File struct {
	roll20Character
	Character *roll20Character
}

type roll20Character struct {
	Name    scalar
	Attribs []attrib
}

type attrib struct{ Name, Current, Max scalar }

// attribs are a character's attribs by lower-case name.
type attribs map[string]attrib

var (
	// rowName matches the attrib that names a row of a repeating section, capturing the
	// row's prefix and its section. A row's ID may have underscores in it.
	rowName = regexp.MustCompile(`^(repeating_([a-z0-9]+)_.+_)name$`)
	// pronouns matches what the character builder adds to a name in this format alone.
	pronouns = regexp.MustCompile(` \(\pL+( ?/ ?\pL+)+\)$`)
	// quality matches one quality in a list, capturing its name and any rank.
	quality = regexp.MustCompile(`(non\PL?lethal|\pL+)[ :(]*(\d*)`)
)

func readRoll20(text []byte) (Import, error) {
	d := &draft{source: fromRoll20}
	var file roll20File
	d.unmarshal(text, &file)
	character := cmp.Or(file.Character, &file.roll20Character)
	all := attribs{}
	for _, a := range character.Attribs {
		all[a.Name.word()] = a
	}

	d.sheet = sheet.Sheet{Name: pronouns.ReplaceAllString(character.Name.text(), ""), Kind: sheet.Crew}
	score := all.current
	if all.current("sheet_type").word() == "starship" {
		d.sheet.Kind, score = sheet.Ship, all.shipScore
	}
	if !d.readScores(score) {
		if len(all) == 0 {
			return Import{}, errOtherJSON
		}
		return Import{}, wrongFile("That Roll20 character has no Star Trek Adventures scores that can be read. It may be for another game.")
	}
	if d.sheet.Kind == sheet.Ship {
		d.ignore(shipFigures)
	} else {
		d.readCrew(crewFacts{all.current("species"), all.current("rank"), all["stress"].Max, all.current("determination")})
		d.sheet.Armour = d.amount("Resistance", all.current("resistance"), sheet.MaxArmour)
		addAll(&d.sheet.Values, all.current("values"), "\r\n")
	}
	for _, a := range character.Attribs {
		if m := rowName.FindStringSubmatch(a.Name.word()); m != nil && !all.current(m[0]).blank() {
			d.readRow(m[2], all.current(m[0]), func(field string) scalar { return all.current(m[1] + field) })
			delete(all, m[0]) // Roll20 can hold an attrib twice
		}
	}
	return d.finish()
}

func (a attribs) current(name string) scalar { return a[name].Current }

func (a attribs) shipScore(name string) scalar {
	if name == "communications" {
		return cmp.Or(a.current("ship_communcation"), a.current("ship_communications")) // Roll20's sheet misspells it
	}
	return a.current("ship_" + name)
}

// readRow reads a row of a repeating section, whose other attribs field looks up.
func (d *draft) readRow(section string, name scalar, field func(string) scalar) {
	s := &d.sheet
	switch {
	case section == "focuses":
		add(&s.Focuses, name)
	case section == "values":
		add(&s.Values, name)
	case section == "talents" || section == "stalents":
		add(&s.Talents, name)
	case section == "traits" || section == "straits":
		add(&s.Traits, name)
	case section == "weapons" && s.Kind == sheet.Crew:
		listed := field("quality") + "," + field("effects")
		d.arms = append(d.arms, arm{name: name.text(), damage: field("damage"), reach: field("type"), qualities: d.parseQualities(listed)})
	case section == "ship":
		d.skipShipWeapon(name)
	case strings.HasPrefix(section, "equipment"):
		d.skip(1, equipment)
	default:
		d.skip(1, otherItem)
	}
}

// parseQualities reads a list such as "Charge, Hidden 1".
func (d *draft) parseQualities(list scalar) qualities {
	var q qualities
	var unused scalar
	boxes := map[string]*scalar{
		"vicious": &q.ViciousX, "piercing": &q.PiercingX, "hidden": &q.HiddenX,
		"accurate": &q.Accurate, "area": &q.Area, "charge": &q.Charge, "intense": &q.Intense, "knockdown": &q.Knockdown,
		"deadly": &q.Deadly, "nonlethal": &q.NonLethal, "stun": &q.Stun,
		"cumbersome": &q.Cumbersome, "debilitating": &q.Debilitating, "grenade": &q.Grenade, "inaccurate": &q.Inaccurate,
		"opportunity": &unused, "escalation": &unused, "and": &unused, "or": &unused, "none": &unused,
	}
	for _, m := range quality.FindAllStringSubmatch(list.word(), len(boxes)) {
		if box, ok := boxes[names.Fold(quote(m[1]))]; ok {
			*box = scalar(cmp.Or(m[2], "1"))
		} else {
			d.doubt("The weapon quality %q is unknown, and was left out.", quote(m[1]))
		}
	}
	return q
}
