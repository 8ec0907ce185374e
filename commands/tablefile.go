package commands

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/adjutant-bot/adjutant/internal/chat"
	"github.com/adjutant-bot/adjutant/internal/game"
	"github.com/adjutant-bot/adjutant/internal/jsonfile"
	"github.com/adjutant-bot/adjutant/internal/view"
)

// tableFormat is the version of a table's file. Every release reads every earlier one.
const tableFormat = 1

// maxTableValues is more than a full table holds: its log, and its sheets with every list full.
const maxTableValues = 7*game.MaxLog + 500*game.MaxSheets

// A tableFile is what /table export writes.
type tableFile[T any] struct {
	Format int `json:"adjutant"`
	Table  *T  `json:"table"`
}

func tableFileCommands() []*command {
	return []*command{
		{
			name: "export", help: "Download the whole table, to keep or to move", examples: []string{"/table export"},
			gmOnly: "export the table", reads: true, private: true, run: exportTable,
		},
		{
			name: "import", help: "Replace this table with an exported one; /undo takes it back", examples: []string{"/table import file:table-v1.json"},
			options: []declaration{optFile.described("A file from /table export")}, gmOnly: "import a table", prepare: readTable,
		},
		eraseCommand(),
	}
}

func exportTable(r *request) (chat.Reply, error) {
	x, err := r.Export()
	if err != nil {
		return chat.Reply{}, err
	}
	// The oldest of the log gives way, so that the file can be imported.
	for whole := len(x.Log) < game.MaxLog; ; whole, x.Log = false, x.Log[(len(x.Log)+3)/4:] {
		data, err := json.Marshal(tableFile[game.Export]{tableFormat, x})
		if err != nil {
			return chat.Reply{}, err
		}
		if len(data) > jsonfile.MaxSize && len(x.Log) > 0 {
			continue
		}
		return chat.Reply{
			Private:  true,
			Download: &chat.File{Name: "table.json", Data: data},
			Embed: chat.Embed{Title: "Table exported", Description: view.Lines(
				contents(x)+" `/table import` reads it in any channel.",
				view.When(!whole, "The log's older entries did not fit."),
				view.When(len(data) > jsonfile.MaxSize, "⚠️ It is too large to import. Export and delete some sheets, then export again."))},
		}, nil
	}
}

func contents(x *game.Export) string {
	return fmt.Sprintf("The pools, settings and scene, with %s and %s of the log.", view.Count(len(x.Sheets), "sheet"), view.Count(len(x.Log), "entry"))
}

func readTable(ctx context.Context, r *request) (handler, error) {
	data, err := r.fetch(ctx)
	if err != nil {
		return nil, err
	}
	x, err := parseTable(data)
	if err != nil {
		return nil, refusePlainly(err).try("/table export")
	}
	return func(r *request) (chat.Reply, error) {
		if err := r.Import(x, time.Now()); err != nil {
			return chat.Reply{}, err
		}
		if !r.isGM() { // the file's seats must not lock out whoever brought it
			r.Table.Seats = append(r.Table.Seats[:min(len(r.Table.Seats), game.MaxSeats-1)], game.Seat{ID: r.From.ID})
		}
		return r.announce("Table imported", view.Lines(contents(x), "It replaces what was here, and `/undo` brings that back.")), nil
	}, nil
}

// parseTable reads a table's file. Its errors are plain text for a player.
func parseTable(data []byte) (*game.Export, error) {
	data, err := jsonfile.Decode(data)
	if err != nil {
		return nil, err
	}
	var head tableFile[struct{}]
	switch err := json.Unmarshal(data, &head); {
	case head.Format > tableFormat:
		return nil, fmt.Errorf("that table is in format %d, from a newer release of Adjutant; this one reads format %d", head.Format, tableFormat)
	case err != nil || head.Format < 1 || head.Table == nil:
		return nil, errors.New("that is not a file from /table export; for a sheet, use /character import")
	case jsonfile.Measure(data).Values > maxTableValues:
		return nil, errors.New("that file holds far more than a table can")
	}
	var file tableFile[game.Export]
	if err := json.Unmarshal(data, &file); err != nil {
		if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			return nil, fmt.Errorf("that table is damaged: %s cannot be a %s", mistyped.Field, mistyped.Value)
		}
		return nil, err
	}
	if err := file.Table.Check(); err != nil {
		return nil, fmt.Errorf("that table is damaged: %w", err)
	}
	return file.Table, nil
}
