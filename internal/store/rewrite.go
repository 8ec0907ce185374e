package store

import (
	"context"
	"database/sql"
	"math"
)

// rewritesInStep is fewer than stepEvents, since each may take several statements.
const rewritesInStep = 50

// RewriteJournal passes each event of a channel's own table to edit, in steps. It stores the Kind, Actor, ActorName,
// Summary, Card and Chapter as edit leaves them, or deletes the event if edit returns false. edit may see an event twice.
//
// It stops once it has passed those that were there at its start, or it would never catch up with a busy table.
func (s *Store) RewriteJournal(ctx context.Context, table string, edit func(*Event) (keep bool)) error {
	for done, last := int64(0), int64(math.MaxInt64); done < last; {
		var events []Event
		err := s.step(ctx, table, func(tx *Tx) (err error) {
			last = min(last, tx.table.seq)
			events, err = tx.eventsAfter(done)
			for _, e := range events {
				if err := tx.rewrite(e, edit); err != nil {
					return err
				}
			}
			if err != nil || !tx.wrote {
				return err
			}
			return tx.writeRow() // with its new count of bytes
		})
		if err != nil || len(events) == 0 {
			return err
		}
		done = events[len(events)-1].seq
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
		return tx.dropEvent(e)
	}
	if edited == e {
		return nil
	}
	tx.table.logBytes += edited.size() - e.size()
	return tx.exec(`UPDATE events SET kind = $1, actor = $2, actor_name = $3, summary = $4, card = $5, chapter = $6 WHERE id = $7`,
		string(edited.Kind), edited.Actor, edited.ActorName, edited.Summary, edited.Card, edited.Chapter, e.ID)
}
