package game

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/adjutant-bot/adjutant/internal/chat"
	"github.com/adjutant-bot/adjutant/internal/sheet"
	"github.com/adjutant-bot/adjutant/internal/store"
	"github.com/adjutant-bot/adjutant/rules/sta"
	"github.com/adjutant-bot/adjutant/rules/tank"
)

// MaxLog is how many of the newest journal entries an Export holds.
const MaxLog = 10_000

// An Export is a whole table, apart from any database or channel. It has no cards:
// their controls belong to messages that stay where they were posted.
type Export struct {
	State   Table              `json:"state"`
	Sheets  []*sheet.Sheet     `json:"sheets"`
	Players map[string]*player `json:"players"`
	Stage   Stage              `json:"stage"`
	// Log has no secret rolls. Its summaries are plain text.
	Log []Entry `json:"log"`
}

// An Entry is one line of an exported journal.
type Entry struct {
	ID      string `json:"id"`
	At      int64  `json:"at"`
	Actor   string `json:"actor"`
	Name    string `json:"name"`
	Summary string `json:"summary"`
	Undone  bool   `json:"undone,omitempty"`
}

// Export copies the table.
func (b *Books) Export() (*Export, error) {
	x := &Export{State: *b.Table, Players: map[string]*player{}}
	x.State.Server, x.State.Unrevealed = "", 0
	x.State.Scene, x.State.FirstScene = b.Table.Scene-b.Table.FirstScene, 0
	var err error
	if x.Sheets, err = b.Sheets(); err != nil {
		return nil, err
	}
	people, err := b.tx.Load(kindPlayer)
	if err != nil {
		return nil, err
	}
	for _, id := range people {
		if x.Players[id], err = load[player](b, store.Key{Kind: kindPlayer, Name: id}); err != nil {
			return nil, err
		}
	}
	stage, err := b.Stage()
	if err != nil {
		return nil, err
	}
	x.Stage = Stage{Traits: stage.Traits, Turns: stage.Turns, Projects: stage.Projects}
	events, err := b.tx.Log(MaxLog)
	for _, e := range events {
		x.Log = append(x.Log, Entry{store.Origin(e.ID), e.At, e.Actor, e.ActorName, chat.Plain(e.Summary), e.Undone})
	}
	return x, err
}

// Import replaces the table with an Export that has passed Check, and closes its cards.
// The log is added to the journal, but for entries that are already there.
func (b *Books) Import(x *Export) error {
	for _, kind := range []string{kindSheet, kindPlayer} {
		names, err := b.tx.Load(kind)
		if err != nil {
			return err
		}
		for _, name := range names {
			b.put(store.Key{Kind: kind, Name: name}, nil)
		}
	}
	for _, s := range x.Sheets {
		b.AddSheet(s)
	}
	for id, p := range x.Players {
		b.put(store.Key{Kind: kindPlayer, Name: id}, p)
	}
	stage, err := loadOrNew[Stage](b, stageKey)
	if err != nil {
		return err
	}
	x.Stage.BoardMoves, x.Stage.TurnMoves = stage.BoardMoves+1, stage.TurnMoves+1
	*stage = x.Stage
	scene := b.Table.Scene + 1
	*b.Table = x.State
	b.Table.Scene, b.Table.FirstScene = scene, scene-x.State.Scene

	events := make([]store.Event, len(x.Log))
	for i, e := range x.Log {
		summary := chat.Escape(chat.Shorten(e.Summary, 500))
		events[i] = store.Event{ID: e.ID, At: e.At, Actor: e.Actor, ActorName: chat.Shorten(chat.Clean(e.Name), 40), Summary: summary, Undone: e.Undone}
	}
	return b.tx.Adopt(events)
}

// Check returns the first thing wrong with an Export, as plain text for a player, or nil.
// A file may have been edited, so everything that the commands rely on is checked.
func (x *Export) Check() error {
	t := x.State
	problems := []error{
		sheet.Within("Momentum", t.Pools.Momentum, 0, sta.MaxMomentum), sheet.Within("Threat", t.Pools.Threat, 0, sta.MaxThreat),
		sheet.Within("The edition", t.Edition, 0, len(sta.Editions())), sheet.Within("The scene", t.Scene, 0, 1_000_000),
		sheet.Within("The number of GMs", len(t.Seats), 0, MaxSeats), sheet.Within("The number of sheets", len(x.Sheets), 0, MaxSheets),
		sheet.Within("The number of players", len(x.Players), 0, 10*MaxSheets), sheet.Within("The length of the log", len(x.Log), 0, MaxLog),
		checkID(t.Ship),
	}
	if !slices.Contains([]sta.Compare{"", sta.BySuccesses, sta.ByMomentum}, t.Opposed) {
		problems = append(problems, errors.New("the opposed setting must be successes or momentum"))
	}
	if err := cmp.Or(problems...); err != nil {
		return err
	}
	for _, seat := range t.Seats {
		problems = append(problems, checkID(seat.ID))
	}
	seen := map[string]bool{}
	for _, s := range x.Sheets {
		if s == nil || seen[s.Key()] {
			return errors.New("a sheet is empty, or two have the same name")
		}
		seen[s.Key()] = true
		if err := cmp.Or(s.Check(), checkID(s.Owner)); err != nil {
			return fmt.Errorf("in the sheet %s: %w", chat.Shorten(s.Name, sheet.MaxName), err)
		}
	}
	for id, p := range x.Players {
		if p == nil {
			return errors.New("a player is empty")
		}
		problems = append(problems, checkID(id), checkID(p.Crew), checkID(p.Tank))
	}
	for _, e := range x.Log {
		problems = append(problems, checkID(e.ID), checkID(e.Actor))
	}
	return cmp.Or(cmp.Or(problems...), x.Stage.check())
}

func checkID(id string) error {
	if len(id) > 1000 || id != chat.Clean(id) {
		return errors.New("an ID is too long, or is not one line of text")
	}
	return nil
}

func (s *Stage) check() error {
	problems := []error{
		sheet.Within("The number of traits", len(s.Traits), 0, MaxTraits),
		sheet.Within("The number of extended tasks", len(s.Projects), 0, MaxProjects),
	}
	for _, trait := range s.Traits {
		problems = append(problems, sheet.CheckName("A trait", trait))
	}
	for _, p := range s.Projects {
		if p == nil {
			return errors.New("an extended task is empty")
		}
		problems = append(problems, sheet.CheckName("An extended task's name", p.Name),
			sheet.Within("A Work track", p.Terms.Track, 1, MaxTrack), sheet.Within("A Magnitude", p.Terms.Magnitude, 1, MaxMagnitude),
			sheet.Within("A Resistance", p.Terms.Resistance, 0, sheet.MaxArmour), sheet.Within("A Difficulty", p.Terms.Difficulty, 0, MaxDifficulty),
			sheet.Within("The number of rolls toward an extended task", len(p.Shares), 0, 10*MaxTrack))
		for _, share := range p.Shares {
			problems = append(problems, sheet.Within("A roll's Work", share.Work, 0, 100*MaxTrack))
		}
	}
	if t := s.Turns; t != nil {
		problems = append(problems, sheet.Within("The number of combatants", len(t.Combatants), 0, MaxCombatants), checkID(t.Current))
		for _, c := range t.Combatants {
			if c == nil {
				return errors.New("a combatant is empty")
			}
			problems = append(problems, sheet.CheckName("A combatant's name", c.Name), checkID(c.Sheet),
				sheet.Within("A combatant's turns", c.Turns, 1, MaxTurns), sheet.Within("Reflexes", c.Reflexes, 0, tank.MaxDice))
		}
	}
	return cmp.Or(problems...)
}
