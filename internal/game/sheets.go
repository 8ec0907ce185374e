package game

import (
	"slices"
	"strings"

	"github.com/adjutant-bot/adjutant/internal/names"
	"github.com/adjutant-bot/adjutant/internal/sheet"
	"github.com/adjutant-bot/adjutant/internal/store"
)

// MaxSheets is how many sheets a table holds.
const MaxSheets = 200

// The kinds of record.
const (
	kindSheet  = "sheet"
	kindPlayer = "player"
)

// A player holds the keys of the sheets that one person rolls as, at one table.
type player struct {
	Crew string `json:"crew,omitempty"`
	Tank string `json:"tank,omitempty"`
}

// Sheet returns the sheet with a key, or nil.
func (b *Books) Sheet(key string) (*sheet.Sheet, error) {
	if key == "" {
		return nil, nil
	}
	return load[sheet.Sheet](b, store.Key{Kind: kindSheet, Name: key})
}

// SheetKeys returns the key of every sheet that the table had when the Books were opened.
func (b *Books) SheetKeys() ([]string, error) { return b.tx.Names(kindSheet, "") }

// Sheets returns every sheet, in order of name.
func (b *Books) Sheets() ([]*sheet.Sheet, error) {
	sheets, err := loadAll[sheet.Sheet](b, kindSheet)
	slices.SortFunc(sheets, func(a, b *sheet.Sheet) int { return names.Order(a.Name, b.Name) })
	return sheets, err
}

// FindSheets returns the sheets that typed could mean. A whole name costs one look-up.
func (b *Books) FindSheets(typed string) ([]*sheet.Sheet, error) {
	if s, err := b.Sheet(sheet.Key(typed)); s != nil || err != nil {
		return []*sheet.Sheet{s}, err
	}
	// Whatever matches has the first word in it, so the database can rule most out.
	word, _, _ := strings.Cut(sheet.Key(typed), " ")
	keys, err := b.tx.Names(kindSheet, word)
	if err != nil {
		return nil, err
	}
	keys = names.Match(typed, keys)
	slices.SortFunc(keys, names.Order)
	var found []*sheet.Sheet
	for _, key := range keys {
		s, err := b.Sheet(key)
		if err != nil {
			return nil, err
		}
		if s != nil {
			found = append(found, s)
		}
	}
	return found, nil
}

// AddSheet stores a sheet under its name, in place of any that is there.
func (b *Books) AddSheet(s *sheet.Sheet) { b.put(store.Key{Kind: kindSheet, Name: s.Key()}, s) }

// DeleteSheet removes the sheet with a key.
func (b *Books) DeleteSheet(key string) { b.put(store.Key{Kind: kindSheet, Name: key}, nil) }

// RenameSheet moves a sheet from its old key, and keeps it in use and in the turn order.
func (b *Books) RenameSheet(oldKey string, s *sheet.Sheet) error {
	b.DeleteSheet(oldKey)
	b.AddSheet(s)
	stage, err := b.Stage()
	if err != nil {
		return err
	}
	if t := stage.Turns; t != nil {
		for _, c := range t.Combatants {
			if c.Sheet == oldKey {
				if t.Current == c.Name {
					t.Current = s.Name
				}
				c.Name, c.Sheet = s.Name, s.Key()
			}
		}
	}
	slot, err := b.slot(s.Owner, s.Kind, loadOrNew[player])
	if err == nil && *slot == oldKey {
		*slot = s.Key()
	}
	return err
}

// Active returns the sheet of a kind that a person rolls as, or nil. The ship is
// the whole table's. It may have changed hands since it was chosen.
func (b *Books) Active(person string, kind sheet.Kind) (*sheet.Sheet, error) {
	slot, err := b.slot(person, kind, load[player])
	if slot == nil {
		return nil, err
	}
	s, err := b.Sheet(*slot)
	if s == nil || s.Kind != kind {
		return nil, err
	}
	return s, nil
}

// Activate makes a sheet the one of its kind that a person rolls as.
func (b *Books) Activate(person string, s *sheet.Sheet) error {
	slot, err := b.slot(person, s.Kind, loadOrNew[player])
	if err == nil {
		*slot = s.Key()
	}
	return err
}

// slot returns where the key of a person's active sheet is kept, or nil if open finds no record.
func (b *Books) slot(person string, kind sheet.Kind, open func(*Books, store.Key) (*player, error)) (*string, error) {
	if kind == sheet.Ship {
		return &b.Table.Ship, nil
	}
	switch p, err := open(b, store.Key{Kind: kindPlayer, Name: person}); {
	case p == nil:
		return nil, err
	case kind == sheet.Tank:
		return &p.Tank, nil
	default:
		return &p.Crew, nil
	}
}
