package store

import (
	"math"
	"strconv"
	"time"
)

// This file deletes from a journal, a step at a time, and keeps the table's count of its bytes true.

// A span is the oldest of the events that a query found, as many as make one step.
type span struct {
	events              int64
	lastSeq             int64
	logBytes, undoBytes int64
	// more says that there may be others.
	more bool
}

// oldest finds the span of the table's events that meet a condition, whose arguments are numbered from $2.
func (tx *Tx) oldest(condition string, args ...any) (span, error) {
	found, err := collect(tx, func(s *span) []any { return []any{&s.lastSeq, &s.logBytes, &s.undoBytes} },
		`SELECT seq, `+eventSize+`, octet_length(previous) FROM events WHERE table_id = $1 AND `+condition+`
		ORDER BY seq LIMIT `+strconv.Itoa(stepEvents), append([]any{tx.table.id}, args...)...)
	all := span{more: len(found) == stepEvents}
	for _, one := range found {
		if all.logBytes+all.undoBytes >= stepBytes {
			all.more = true
			break
		}
		all.events++
		all.lastSeq = one.lastSeq
		all.logBytes += one.logBytes
		all.undoBytes += one.undoBytes
	}
	return all, err
}

// dropUndoData deletes one step's worth of what the oldest events from one seq up to another overwrote.
// No change that is older than those can be undone afterwards.
func (tx *Tx) dropUndoData(from, before int64) (dropped span, err error) {
	const condition = `seq >= $2 AND seq < $3 AND octet_length(previous) > 0`
	if dropped, err = tx.oldest(condition, from, before); dropped.events == 0 {
		return span{}, err
	}
	err = tx.exec(`UPDATE events SET previous = '' WHERE table_id = $1 AND `+condition, tx.table.id, from, dropped.lastSeq+1)
	if err != nil {
		return span{}, err
	}
	tx.table.undoFrom = max(tx.table.undoFrom, dropped.lastSeq+1)
	tx.table.undoBytes -= dropped.undoBytes
	return dropped, tx.writeRow()
}

// A selection picks events by their seq, inclusive, and by a Unix second that they came before.
type selection struct{ firstSeq, lastSeq, before int64 }

var everyEvent = selection{0, math.MaxInt64, math.MaxInt64}

// redeliveryWindow is how long a deleted event's ID is kept. Discord's interactions last a quarter of that.
const redeliveryWindow = time.Hour

// dropEvents deletes one step's worth of the oldest selected events, with their cards.
func (tx *Tx) dropEvents(among selection) (events int64, more bool, err error) {
	const condition = `seq >= $2 AND seq <= $3 AND at < $4`
	dropped, err := tx.oldest(condition, among.firstSeq, among.lastSeq, among.before)
	if dropped.events == 0 {
		return 0, false, err
	}
	args := []any{tx.table.id, among.firstSeq, dropped.lastSeq, among.before}
	tx.table.logBytes -= dropped.logBytes
	tx.table.undoBytes -= dropped.undoBytes
	// An imported event's ID names its table, and is no interaction's.
	err = tx.exec(`INSERT INTO spent (id, at) SELECT id, at FROM events WHERE table_id = $1 AND `+condition+`
		AND at >= $5 AND id NOT LIKE '%/%' ON CONFLICT (id) DO NOTHING`, append(args, time.Now().Add(-redeliveryWindow).Unix())...)
	if err != nil {
		return 0, false, err
	}
	if err := tx.exec(`DELETE FROM events WHERE table_id = $1 AND `+condition, args...); err != nil {
		return 0, false, err
	}
	return dropped.events, dropped.more, tx.writeRow()
}

// dropEvent deletes one, with its card.
func (tx *Tx) dropEvent(e Event) error {
	_, _, err := tx.dropEvents(selection{firstSeq: e.seq, lastSeq: e.seq, before: math.MaxInt64})
	return err
}
