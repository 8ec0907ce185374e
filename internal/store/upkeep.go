package store

import (
	"context"
	"errors"
	"time"
)

// noChannel is the channel of changes that belong to no table. Its row never outlasts one.
const noChannel = ""

// upkeep runs a change that belongs to no table.
func (s *Store) upkeep(ctx context.Context, fn func(*Tx) error) error {
	return s.Update(ctx, noChannel, func(tx *Tx) error { return errors.Join(fn(tx), tx.deleteRow()) })
}

// Ping returns nil if a change could be written now.
func (s *Store) Ping(ctx context.Context) error {
	return s.upkeep(ctx, (*Tx).writeRow)
}

// Prune deletes the journal entries from before a time, with their cards, in steps. It returns how many it removed.
func (s *Store) Prune(ctx context.Context, before time.Time) (removed int64, err error) {
	for {
		stale, err := s.staleEvents(ctx, before)
		if len(stale) == 0 {
			return removed, err
		}
		for _, old := range stale {
			var dropped int64
			err := s.step(ctx, old.table, func(tx *Tx) (err error) {
				dropped, _, err = tx.dropEvents(old.selection)
				return err
			})
			if err != nil {
				return removed, err
			}
			removed += dropped
		}
	}
}

// staleRange says where a table has events that are due to be pruned.
type staleRange struct {
	table string
	selection
}

// staleEvents finds some of the oldest events from before a time, by table.
func (s *Store) staleEvents(ctx context.Context, before time.Time) (stale []staleRange, err error) {
	fields := func(r *staleRange) []any {
		r.before = before.Unix()
		return []any{&r.table, &r.firstSeq, &r.lastSeq}
	}
	err = s.View(ctx, noChannel, func(tx *Tx) (err error) {
		stale, err = collect(tx, fields, `SELECT table_id, min(seq), max(seq) FROM
			(SELECT table_id, seq FROM events WHERE at < $1 ORDER BY at LIMIT 2000) oldest GROUP BY table_id`, before.Unix())
		return err
	})
	return stale, err
}

// ForgetSpent deletes the IDs of deleted events that can no longer be delivered again.
func (s *Store) ForgetSpent(ctx context.Context, now time.Time) (err error) {
	for forgotten := int64(stepEvents); forgotten == stepEvents && err == nil; {
		err = s.upkeep(ctx, func(tx *Tx) (err error) {
			forgotten, err = tx.execCount(`DELETE FROM spent WHERE id IN (SELECT id FROM spent WHERE at < $1 LIMIT $2)`,
				now.Add(-redeliveryWindow).Unix(), stepEvents)
			return err
		})
	}
	return err
}
