package commands

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/adjutant-bot/adjutant/internal/names"
	"github.com/adjutant-bot/adjutant/internal/sheet"
	"github.com/adjutant-bot/adjutant/internal/view"
	"github.com/adjutant-bot/adjutant/rules/sta"
	"github.com/adjutant-bot/adjutant/rules/tank"
)

const maxList = 1000

var (
	attributeFields  = numberOptions(sta.Attributes(), "", attributes.low, attributes.high)
	disciplineFields = numberOptions(sta.Disciplines(), "", disciplines.low, disciplines.high)

	optSystems   = text("systems", "A ship's six: communications, computers, engines, sensors, structure, weapons", maxList)
	optAbilities = text("abilities", "A tank's, such as: mobility 3, size 2, sonar 1", maxList)
	optFocuses   = text("focuses", "Focuses, with commas between", maxList)
	optValues    = text("values", "Values, with semicolons between", maxList)
	optTalents   = text("talents", "Talents' names, with commas between", maxList)
	optWeapons   = text("weapons", "Such as: phaser 2, Lirpa (melee 3, knockdown)", maxList)
	optArmour    = integer("armour", "Resistance (2e: Protection), from armour and talents", 0, sheet.MaxArmour)
	optTrack     = integer("stress", "Maximum Stress, if talents change it; 0 goes back to the usual", 0, sheet.MaxStress)
	optStock     = integer("determination", "Determination in hand", 0, sta.MaxDetermination)
)

// A numberOption is one named score, as an option of its own.
type numberOption struct {
	option[int]
	score string
}

func numberOptions(scores []string, helpPrefix string, low, high int) []numberOption {
	options := make([]numberOption, len(scores))
	for i, name := range scores {
		options[i] = numberOption{integer(strings.ToLower(name), helpPrefix+name, low, high), name}
	}
	return options
}

func declarations(groups ...[]numberOption) []declaration {
	var list []declaration
	for _, o := range slices.Concat(groups...) {
		list = append(list, o)
	}
	return list
}

func sheetFields() []declaration {
	return append(declarations(attributeFields, disciplineFields),
		optFocuses, optValues, optTalents, optWeapons, optArmour, optTrack, optStock, optSystems, optAbilities)
}

// kindTyped returns the kind of sheet that the options describe.
func (r *request) kindTyped() sheet.Kind {
	switch {
	case r.has(optAbilities):
		return sheet.Tank
	case r.has(optSystems):
		return sheet.Ship
	}
	return sheet.Crew
}

// fill copies whichever of sheetFields were given onto a sheet.
func (r *request) fill(s *sheet.Sheet) error {
	crewOnly := append(declarations(attributeFields), optFocuses, optValues, optWeapons, optArmour, optTrack, optStock)
	foreign := map[sheet.Kind][]declaration{
		sheet.Crew: {optSystems, optAbilities},
		sheet.Ship: slices.Concat(crewOnly, []declaration{optAbilities}),
		sheet.Tank: slices.Concat(crewOnly, declarations(disciplineFields), []declaration{optSystems}),
	}
	if name := r.firstGiven(foreign[s.Kind]...); name != "" {
		return refuse("A %s sheet has no `%s`.%s", s.Kind, name, view.When(s.Kind == sheet.Tank, " All of a tank's scores go in `abilities`."))
	}

	for _, o := range slices.Concat(attributeFields, disciplineFields) {
		if value, given := o.get(r); given {
			s.SetScore(o.score, value)
		}
	}
	s.Armour, s.Determination = optArmour.or(r, s.Armour), optStock.or(r, s.Determination)
	if track, given := optTrack.get(r); given {
		if !r.Table.Rules().HasStress(s.Tier) {
			return refuse("In this edition NPCs have no `stress`: their `tier` says how they take hits.")
		}
		s.SetMaxStress(r.Table.Rules(), track)
	}
	return cmp.Or(
		setSystems(s, optSystems.of(r)),
		setAbilities(s, optAbilities.of(r)),
		editNames(&s.Focuses, optFocuses.of(r), ",;"),
		editNames(&s.Values, optValues.of(r), ";"),
		editNames(&s.Talents, optTalents.of(r), ",;"),
		editWeapons(s, optWeapons.of(r), r.Table.Rules()),
	)
}

var namedNumber = regexp.MustCompile(`^[\s,;]*([^\d,;:=]*)[:=\s]*(\d+)[\s,;]*`)

// namedNumbers reads "mobility 3, size:2", with or without the commas and the names.
func namedNumbers(option, typed string) ([]sheet.Score, error) {
	var scores []sheet.Score
	for typed != "" {
		m := namedNumber.FindStringSubmatch(typed)
		if m == nil || strings.HasSuffix(m[1], "-") || strings.HasSuffix(m[1], ".") {
			return nil, refuse("`%s` takes a name and then a whole number for each, and %s is not that.", option, quoted(typed))
		}
		value, err := wholeNumber(option, m[2], 0, tank.MaxDice)
		if err != nil {
			return nil, err
		}
		scores, typed = append(scores, sheet.Score{Name: strings.TrimSpace(m[1]), Value: value}), typed[len(m[0]):]
	}
	return scores, nil
}

func setSystems(s *sheet.Sheet, typed string) error {
	scores, err := namedNumbers(optSystems.Name, typed)
	systems := sta.Systems()
	for i, score := range scores {
		switch {
		case score.Name != "":
			if score.Name, err = pick("System", strings.Replace(strings.ToLower(score.Name), "comms", "communications", 1), systems); err != nil {
				return err
			}
		case len(scores) == len(systems):
			score.Name = systems[i]
		default:
			return refuse("`systems` takes all six numbers in order, or some by name, such as `sensors 11`.")
		}
		s.SetScore(score.Name, score.Value)
	}
	return err
}

// setAbilities sets those that are named. One that is not known is the tank's own.
func setAbilities(s *sheet.Sheet, typed string) error {
	if name, remove := strings.CutPrefix(typed, "-"); remove {
		name, err := pick("ability on this sheet", name, scoreNames(s.Scores))
		s.Scores = slices.DeleteFunc(s.Scores, func(score sheet.Score) bool { return score.Name == name })
		return err
	}
	scores, err := namedNumbers(optAbilities.Name, strings.TrimPrefix(typed, "+"))
	for _, score := range scores {
		if known := knownAbilities(s); len(names.Match(score.Name, known)) > 0 {
			if score.Name, err = pick("ability", score.Name, known); err != nil {
				return err
			}
		}
		s.SetScore(score.Name, score.Value)
	}
	return err
}

func scoreNames(scores []sheet.Score) []string {
	return namesOf(scores, func(s sheet.Score) string { return s.Name })
}
