package commands

import (
	"slices"

	"github.com/adjutant-bot/adjutant/internal/chat"
	"github.com/adjutant-bot/adjutant/internal/game"
	"github.com/adjutant-bot/adjutant/internal/names"
	"github.com/adjutant-bot/adjutant/internal/sheet"
	"github.com/adjutant-bot/adjutant/internal/view"
)

var (
	optAs     = sheetOption("as", "Roll as another of your characters, or as anyone if you are the GM", (*request).controls, sheet.Crew, sheet.Ship)
	optAsTank = sheetOption("as", "Roll as another of your tanks, or as any if you are the MM", (*request).controls, sheet.Tank)
)

// maxTyped is the longest name that an option takes. It has room for a suggestion's whole label.
const maxTyped = 100

// sheetOption names a sheet. It suggests those of the given kinds, or of any, that pass a test.
func sheetOption(name, help string, offered func(*request, *sheet.Sheet) bool, kinds ...sheet.Kind) option[string] {
	return text(name, help, maxTyped).suggesting(func(r *request) ([]chat.Choice, error) {
		sheets, err := r.Sheets()
		var choices []chat.Choice
		for _, s := range sheets {
			if offered(r, s) && (len(kinds) == 0 || slices.Contains(kinds, s.Kind)) {
				choices = append(choices, chat.Choice{Label: s.Name + names.Separator + view.Role(s), Value: s.Name})
			}
		}
		return choices, err
	})
}

// controls reports whether the sender may roll as a sheet, and change it.
func (r *request) controls(s *sheet.Sheet) bool { return r.isGM() || !s.NPC() && s.Owner == r.From.ID }

func (r *request) sees(s *sheet.Sheet) bool { return !s.NPC() || r.isGM() }

func anyone(*request, *sheet.Sheet) bool { return true }

// needControl refuses anyone but a sheet's owner and the GM. what completes "Only they can …".
func (r *request) needControl(s *sheet.Sheet, what string) error {
	switch {
	case r.controls(s):
		return nil
	case s.NPC():
		return r.needGM(what + " an NPC")
	}
	return refuse("%s belongs to %s. Only they or the GM can %s that character.", view.Bold(s.Name), view.Mention(s.Owner), what).try("/character list")
}

// findSheet returns the one sheet that typed names, which must be of one of the kinds, if any are given.
func (r *request) findSheet(typed string, kinds ...sheet.Kind) (*sheet.Sheet, error) {
	found, err := r.FindSheets(typed)
	if err != nil {
		return nil, err
	}
	suited := slices.DeleteFunc(slices.Clone(found), func(s *sheet.Sheet) bool { return len(kinds) > 0 && !slices.Contains(kinds, s.Kind) })
	switch {
	case len(suited) == 1:
		return suited[0], nil
	case len(suited) > 1:
		return nil, ambiguous(typed, sheetNames(suited))
	case len(found) > 0:
		return nil, refuse("%s is a %s sheet, and this needs a %s sheet.", view.Bold(found[0].Name), found[0].Kind, kinds[0]).try("/character list")
	}
	all, err := r.Sheets()
	if err != nil {
		return nil, err
	}
	return nil, unknown("character at this table", typed, sheetNames(all)).try("/character list")
}

func sheetNames(sheets []*sheet.Sheet) []string {
	return namesOf(sheets, func(s *sheet.Sheet) string { return s.Name })
}

// actor returns the sheet that the sender acts as: the one named by the as option, or else
// their active one of the first kind. It is nil if they have none.
func (r *request) actor(kinds ...sheet.Kind) (*sheet.Sheet, error) {
	if typed, given := optAs.get(r); given {
		s, err := r.findSheet(typed, kinds...)
		if err != nil {
			return nil, err
		}
		return s, r.needControl(s, "act for")
	}
	s, err := r.Active(r.From.ID, kinds[0])
	if s == nil || s.Kind != sheet.Ship && !r.controls(s) {
		return nil, err
	}
	return s, nil
}

// character says who a roll is for: a sheet, or with nil, the sender.
func (r *request) character(s *sheet.Sheet) game.Character {
	if s == nil {
		return game.Character{Name: r.name(), Player: r.From.ID}
	}
	return game.Character{Name: s.Name, Player: s.Owner, Sheet: s.Key(), Private: s.NPC()}
}

// sheetOf returns the sheet of someone on a card, or nil if they rolled without one.
func (r *request) sheetOf(c game.Character) (*sheet.Sheet, error) {
	s, err := r.Sheet(c.Sheet)
	if err == nil && s == nil && c.Sheet != "" {
		return nil, refuse("%s has been deleted or renamed since this roll. Undo that, or set their sheet right by hand.", view.Bold(c.Name)).try("/character list")
	}
	return s, err
}

// repeats reports whether a character who wants to take part already has. A person
// takes part once, but the GM may do so once for each sheet.
func (r *request) repeats(earlier, next game.Character) bool {
	if next.Sheet != "" && (earlier.Sheet == next.Sheet || r.isGM()) {
		return earlier.Sheet == next.Sheet
	}
	return earlier.Player == next.Player
}
