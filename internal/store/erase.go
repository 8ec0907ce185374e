package store

import (
	"context"
	"slices"
)

// Erase takes the place of Append, and has [Store.Erase] run on the table before Update returns.
// A linked channel's own earlier table goes too, since that is where its linking is recorded.
func (tx *Tx) Erase() error {
	tx.erasing = true
	return nil
}

// Erase deletes the own table of each channel, with its journal and the links to it, has its boards
// taken down, and gives the space back.
//
// The journal goes first, in steps, and the rest in one. So a table whose erasure is cut short can still be played at, or erased again.
func (s *Store) Erase(ctx context.Context, channels ...string) error {
	for _, table := range slices.Compact(slices.Clone(channels)) {
		err := s.inSteps(ctx, table, func(tx *Tx) (bool, error) {
			if _, more, err := tx.dropEvents(everyEvent); more || err != nil {
				return more, err
			}
			return false, tx.deleteTable()
		})
		if err != nil {
			return err
		}
	}
	return s.Reclaim(ctx)
}

// deleteTable deletes all but the journal.
func (tx *Tx) deleteTable() error {
	for _, statement := range []string{
		takeDown + ofThisTable,
		`DELETE FROM people WHERE table_id = $1`,
		`DELETE FROM records WHERE table_id = $1`,
		`DELETE FROM tables WHERE id = $1`,
		`UPDATE tables SET link = '', parent = '' WHERE link = $1 AND link <> ''`,
	} {
		if err := tx.exec(statement, tx.table.id); err != nil {
			return err
		}
	}
	return nil
}

// Reclaim shrinks a SQLite file by what has been deleted from it, and leaves no copy of that in its write-ahead log.
// PostgreSQL sees to its own space, when it next vacuums.
func (s *Store) Reclaim(ctx context.Context) error { return s.writer.reclaim(ctx) }
