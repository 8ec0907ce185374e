package commands

import (
	"regexp"
	"slices"
	"strings"

	"github.com/adjutant-bot/adjutant/internal/names"
	"github.com/adjutant-bot/adjutant/internal/sheet"
	"github.com/adjutant-bot/adjutant/internal/view"
	"github.com/adjutant-bot/adjutant/rules/sta"
)

// editList applies typed text to a list: "a, b" replaces it, "+a" adds, "-a" removes,
// and "none" empties it. Adding a name that is there replaces that entry.
func editList[T any](list *[]T, typed, separators string, name func(T) string, parse func(string) (T, error)) error {
	switch {
	case typed == "":
		return nil
	case strings.EqualFold(typed, "none"):
		*list = nil
		return nil
	case typed[0] != '+' && typed[0] != '-':
		*list = nil
	}
	drop := func(gone string) {
		*list = slices.DeleteFunc(*list, func(item T) bool { return names.Fold(name(item)) == names.Fold(gone) })
	}
	removing := false
	for _, entry := range split(typed, separators) {
		if entry[0] == '+' || entry[0] == '-' {
			removing, entry = entry[0] == '-', strings.TrimSpace(entry[1:])
		}
		if removing {
			var present []string
			for _, item := range *list {
				if !slices.Contains(present, name(item)) {
					present = append(present, name(item))
				}
			}
			gone, err := pick("entry", entry, present)
			if err != nil {
				return err
			}
			drop(gone)
			continue
		}
		item, err := parse(entry)
		if err != nil {
			return err
		}
		drop(name(item))
		*list = append(*list, item)
	}
	return nil
}

// split cuts text at separators that are outside brackets, and drops empty entries.
func split(text, separators string) []string {
	var entries []string
	start, depth := 0, 0
	end := func(at int) {
		if entry := strings.TrimSpace(text[start:at]); strings.Trim(entry, "+- ") != "" {
			entries = append(entries, entry)
		}
		start = at + 1
	}
	for i, r := range text {
		switch {
		case r == '(':
			depth++
		case r == ')':
			depth--
		case depth <= 0 && strings.ContainsRune(separators, r):
			end(i)
		}
	}
	end(len(text))
	return entries
}

func editNames(list *[]string, typed, separators string) error {
	return editList(list, typed, separators, func(s string) string { return s }, func(s string) (string, error) { return s, nil })
}

func editWeapons(s *sheet.Sheet, typed string, rules *sta.Edition) error {
	return editList(&s.Weapons, typed, ",;", func(w sheet.Weapon) string { return w.Name }, func(entry string) (sheet.Weapon, error) {
		w, err := parseWeapon(entry, rules)
		return sheet.Weapon{Edition: rules.Number(), Weapon: w}, err
	})
}

var (
	figuresOfWeapon = regexp.MustCompile(`^(.+?)\s*\(([^()]*\d[^()]*)\)$`)
	weaponFigure    = regexp.MustCompile(`(?i)([a-z][a-z-]*)?[\s:]*(\d+)?`)
)

// parseWeapon reads a standard weapon's name, or any name with its figures: "Lirpa (melee 3, knockdown)".
func parseWeapon(entry string, rules *sta.Edition) (sta.Weapon, error) {
	m := figuresOfWeapon.FindStringSubmatch(entry)
	if m == nil {
		switch found := closestWeapons(entry, rules.Weapons()); len(found) {
		case 1:
			return found[0], nil
		case 0:
			return sta.Weapon{}, refuse("%s is not a standard weapon, so give its figures, as in `Lirpa (melee 3, knockdown)`.", quoted(entry))
		default:
			return sta.Weapon{}, ambiguous(entry, weaponNames(found))
		}
	}

	w := sta.Weapon{Name: m[1], Rating: -1}
	if standard, ok := sheet.Standard(rules, w.Name); ok {
		w.Name, w.Reach = standard.Name, standard.Reach
	}
	for _, figure := range weaponFigure.FindAllStringSubmatch(m[2], -1) {
		if err := setFigure(&w, figure[1], figure[2]); err != nil {
			return w, err
		}
	}
	if w.Rating < 0 {
		return w, refuse("%s needs a rating, as in `Lirpa (melee 3, knockdown)`.", view.Bold(w.Name))
	}
	return w, nil
}

// setFigure applies one word of a weapon's figures, and the number after it. Either may be empty.
func setFigure(w *sta.Weapon, word, digits string) (err error) {
	number := &w.Rating
	if word != "" {
		if word, err = pick("weapon quality", word, []string{
			"melee", "ranged", "rating", "severity", "accurate", "area", "charge", "deadly", "hidden", "intense", "knockdown", "non-lethal", "piercing", "stun", "vicious",
		}); err != nil {
			return err
		}
	}
	flags := map[string]*bool{
		"accurate": &w.Accurate, "area": &w.Area, "charge": &w.Charge, "deadly": &w.Deadly,
		"intense": &w.Intense, "knockdown": &w.Knockdown, "non-lethal": &w.NonLethal, "stun": &w.NonLethal,
	}
	rated := map[string]*int{"hidden": &w.Hidden, "piercing": &w.Piercing, "vicious": &w.Vicious}
	switch {
	case word == "melee", word == "ranged":
		w.Reach = sta.Reach(word)
	case flags[word] != nil:
		*flags[word] = true
	case rated[word] != nil:
		number = rated[word]
		*number = 1
	}
	if digits != "" {
		*number, err = wholeNumber(optWeapons.Name, digits, 0, sheet.MaxRating)
	}
	return err
}
