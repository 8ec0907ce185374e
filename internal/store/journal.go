package store

import (
	"encoding/json"
	"errors"
	"slices"
)

// An Event is one entry in a table's journal.
type Event struct {
	// ID is the interaction's, which is how a second delivery is recognised.
	ID        string `json:"id"`
	At        int64  `json:"at"` // Unix seconds
	Kind      Kind   `json:"kind"`
	Actor     string `json:"actor"`
	ActorName string `json:"actor_name"`
	Summary   string `json:"summary"`
	Undone    bool   `json:"undone,omitempty"`
	// Card is the document under CardKey(ID), if the event posted one.
	Card string `json:"card,omitempty"`

	table    string
	previous string
}

// A Kind says who sees an Event, and whether it can be undone.
type Kind string

// The kinds of Event.
const (
	Change   Kind = "change"
	Secret   Kind = "secret"   // a Change that only its actor sees
	Final    Kind = "final"    // cannot be undone, and is passed over by Undo
	Unlisted Kind = "unlisted" // a Final one that nobody sees
	Refusal  Kind = "refusal"  // kept only so that a redelivery cannot succeed unseen
)

// An overwritten document is how one stood before an Event.
type overwritten struct {
	Key
	Body json.RawMessage `json:"body,omitempty"`
}

const selectEvents = `SELECT id, table_id, at, kind, actor, actor_name, summary, undone, card, previous FROM events `

func eventFields(e *Event) []any {
	return []any{&e.ID, &e.table, &e.At, &e.Kind, &e.Actor, &e.ActorName, &e.Summary, &e.Undone, &e.Card, &e.previous}
}

// Append writes everything staged, with the Event that explains it. It is the
// last thing that a Tx does.
func (tx *Tx) Append(e Event) error {
	if !tx.lock {
		return errors.New("store: Append in a read-only transaction")
	}
	var previous []overwritten
	for _, doc := range tx.docs {
		if doc.body != doc.stored {
			previous = append(previous, overwritten{doc.key, json.RawMessage(doc.stored)})
			if err := tx.write(doc); err != nil {
				return err
			}
		}
	}
	if len(previous) > 0 && (e.Kind == Change || e.Kind == Secret) {
		encoded, err := json.Marshal(previous)
		if err != nil {
			return err
		}
		e.previous = string(encoded)
	}
	for _, write := range tx.deferred {
		if err := write(); err != nil {
			return err
		}
	}
	if err := tx.insert(e); err != nil {
		return err
	}
	return tx.exec(`UPDATE tables SET seq = $1, state = $2 WHERE id = $3`, tx.table.seq, tx.docs[0].body, tx.table.id)
}

func (tx *Tx) insert(e Event) error {
	tx.table.seq++
	undone := 0
	if e.Undone {
		undone = 1
	}
	return tx.exec(`INSERT INTO events (id, table_id, seq, at, kind, actor, actor_name, summary, undone, previous, card)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)`,
		e.ID, tx.table.id, tx.table.seq, e.At, string(e.Kind), e.Actor, e.ActorName, e.Summary, undone, e.previous, e.Card)
}

// Event returns the Event with an ID, or nil. It may be another table's: see Owns.
func (tx *Tx) Event(id string) (*Event, error) {
	return first(collect(tx, eventFields, selectEvents+`WHERE id = $1`, id))
}

// Owns reports whether an Event happened at this table.
func (tx *Tx) Owns(e *Event) bool { return e.table == tx.table.id }

// Recent returns up to n of the newest Events that a person may see, oldest first,
// after skipping some.
func (tx *Tx) Recent(person string, n, skip int) ([]Event, error) {
	events, err := collect(tx, eventFields, selectEvents+`WHERE table_id = $1
		AND (kind IN ('change', 'final') OR kind = 'secret' AND actor = $2) ORDER BY seq DESC LIMIT $3 OFFSET $4`, tx.table.id, person, n, skip)
	slices.Reverse(events)
	return events, err
}

func first(events []Event, err error) (*Event, error) {
	if err != nil || len(events) == 0 {
		return nil, err
	}
	return &events[0], nil
}
