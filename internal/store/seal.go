package store

import (
	"context"
	"database/sql"
)

// Seal makes permanent the newest change that passes a test, and every change before it. The test is given
// each change's actor, and the JSON of what it overwrote. That stays in the database until [Store.DeleteSealed].
//
// Seal writes at once, so it must come before any document is staged. It reads the whole journal, so it is never light.
func (tx *Tx) Seal(test func(actor, overwritten string) bool) error {
	if !tx.scope.Heavy {
		return tx.halt(ErrHeavy)
	}
	err := tx.query(func(rows *sql.Rows) error {
		var seq int64
		var actor, overwritten string
		err := rows.Scan(&seq, &actor, &overwritten)
		if err == nil && test(actor, overwritten) {
			tx.table.undoFrom = max(tx.table.undoFrom, seq+1)
		}
		return err
	}, `SELECT seq, actor, previous FROM events WHERE table_id = $1 AND seq >= $2 AND undone = 0 AND kind IN ('change', 'secret')`,
		tx.table.id, tx.table.undoFrom)
	if err != nil {
		return err
	}
	return tx.writeRow()
}

// DeleteSealed deletes what a table's permanent changes overwrote, in steps.
func (s *Store) DeleteSealed(ctx context.Context, table string) error {
	for done := (span{more: true}); done.more; {
		from := done.lastSeq
		err := s.step(ctx, table, func(tx *Tx) (err error) {
			done, err = tx.dropUndoData(from, tx.table.undoFrom)
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}
