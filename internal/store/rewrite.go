package store

import (
	"cmp"
	"context"
	"database/sql"
)

// rewritesInStep is fewer than stepEvents, since each may take several statements.
const rewritesInStep = 50

// RewriteJournal passes each event of a channel's own table to edit, in steps. It stores the Summary
// and Card as edit leaves them, or deletes the event if edit returns false. edit may see an event twice.
func (s *Store) RewriteJournal(ctx context.Context, table string, edit func(*Event) (keep bool)) error {
	for after, more := int64(0), true; more; {
		var events []Event
		err := s.step(ctx, table, func(tx *Tx) (err error) {
			events, err = tx.eventsAfter(after)
			for _, e := range events {
				err = cmp.Or(err, tx.rewrite(e, edit))
			}
			return err
		})
		if err != nil {
			return err
		}
		if more = len(events) > 0; more {
			after = events[len(events)-1].seq
		}
	}
	return nil
}

// eventsAfter returns one step's worth of those that follow a seq.
func (tx *Tx) eventsAfter(seq int64) (events []Event, err error) {
	var bytes int64
	err = tx.query(func(rows *sql.Rows) error {
		if bytes >= stepBytes {
			return nil
		}
		var e Event
		err := rows.Scan(eventFields(&e)...)
		events, bytes = append(events, e), bytes+e.size()
		return err
	}, selectEvents+`WHERE table_id = $1 AND seq > $2 ORDER BY seq LIMIT $3`, tx.table.id, seq, rewritesInStep)
	return events, err
}

func (tx *Tx) rewrite(e Event, edit func(*Event) bool) error {
	edited := e
	if keep := edit(&edited); !keep {
		_, _, err := tx.dropEvents(selection{firstSeq: e.seq, lastSeq: e.seq, before: e.At + 1})
		return err
	}
	if edited == e {
		return nil
	}
	tx.table.logBytes += edited.size() - e.size()
	return cmp.Or(tx.exec(`UPDATE events SET summary = $1, card = $2 WHERE id = $3`, edited.Summary, edited.Card, e.ID), tx.writeRow())
}
