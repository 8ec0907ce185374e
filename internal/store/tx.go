package store

import (
	"context"
	"database/sql"
	"errors"
	"slices"
)

// A Key names one of a table's documents.
type Key struct {
	Kind string `json:"kind"`
	Name string `json:"name,omitempty"`
}

// Two kinds of document have homes of their own. Any other kind is a record.
const (
	kindState = "state"
	kindCard  = "card"
)

// StateKey names the table's own small document, which comes with its lock.
var StateKey = Key{Kind: kindState}

// CardKey names the card that an event posted. It lasts as long as the event.
func CardKey(event string) Key { return Key{Kind: kindCard, Name: event} }

// IsCard reports whether the Key names a card.
func (k Key) IsCard() bool { return k.Kind == kindCard }

// A querier runs SQL within a transaction.
type querier interface {
	ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
	QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
}

// A Tx is one interaction's view of one table. Put only stages a document:
// nothing is written until Append.
type Tx struct {
	ctx     context.Context // a Tx lives within one call, as a sql.Tx does
	db      querier
	lock    bool
	channel string
	table   row
	docs    []document
	// deferred holds the writes, other than documents, that wait for Append.
	deferred []func() error
}

// A row is a channel's entry in the tables table.
type row struct {
	id, link string
	seq      int64
	state    string
}

// A document that does not exist has an empty body.
type document struct {
	key          Key
	stored, body string
}

func begin(ctx context.Context, db querier, channel string, lock bool) (*Tx, error) {
	tx := &Tx{ctx: ctx, db: db, lock: lock, channel: channel}
	var err error
	if tx.table, err = tx.resolve(channel); err != nil {
		return nil, err
	}
	tx.docs = append(make([]document, 0, 4), document{StateKey, tx.table.state, tx.table.state})
	return tx, nil
}

// resolve returns the row of the table that a channel plays at. Links are one step long.
func (tx *Tx) resolve(channel string) (row, error) {
	r, err := tx.row(channel)
	if err != nil || r.link == "" {
		return r, err
	}
	return tx.row(r.link)
}

func (tx *Tx) row(id string) (row, error) {
	query := `SELECT link, seq, state FROM tables WHERE id = $1`
	if tx.lock {
		query = `INSERT INTO tables (id) VALUES ($1) ON CONFLICT (id) DO UPDATE SET seq = tables.seq RETURNING link, seq, state`
	}
	r := row{id: id}
	err := tx.db.QueryRowContext(tx.ctx, query, id).Scan(&r.link, &r.seq, &r.state)
	return r, ignoreNoRows(err)
}

func ignoreNoRows(err error) error {
	if errors.Is(err, sql.ErrNoRows) {
		return nil
	}
	return err
}

func (tx *Tx) exec(query string, args ...any) error {
	_, err := tx.db.ExecContext(tx.ctx, query, args...)
	return err
}

// collect runs a query, and scans each row into the fields of a new T.
func collect[T any](tx *Tx, fields func(*T) []any, query string, args ...any) ([]T, error) {
	rows, err := tx.db.QueryContext(tx.ctx, query, args...)
	if err != nil {
		return nil, err
	}
	defer func() { _ = rows.Close() }()
	var all []T
	for rows.Next() {
		var item T
		if err := rows.Scan(fields(&item)...); err != nil {
			return nil, err
		}
		all = append(all, item)
	}
	return all, rows.Err()
}

// Table returns the table's ID: the channel's own, unless it is linked to another.
func (tx *Tx) Table() string { return tx.table.id }

// Get returns a document as staged, or "" if there is none.
func (tx *Tx) Get(key Key) (string, error) {
	doc, err := tx.document(key)
	if err != nil {
		return "", err
	}
	return doc.body, nil
}

// Put stages a document. An empty body deletes it.
func (tx *Tx) Put(key Key, body string) error {
	doc, err := tx.document(key)
	if err == nil {
		doc.body = body
	}
	return err
}

// Discard drops everything that is staged.
func (tx *Tx) Discard() {
	tx.deferred = nil
	for i := range tx.docs {
		tx.docs[i].body = tx.docs[i].stored
	}
}

func (tx *Tx) cached(key Key) *document {
	if i := slices.IndexFunc(tx.docs, func(d document) bool { return d.key == key }); i >= 0 {
		return &tx.docs[i]
	}
	return nil
}

func (tx *Tx) document(key Key) (*document, error) {
	if doc := tx.cached(key); doc != nil {
		return doc, nil
	}
	var found *sql.Row
	if key.IsCard() {
		found = tx.db.QueryRowContext(tx.ctx, `SELECT card FROM events WHERE id = $1 AND table_id = $2`, key.Name, tx.table.id)
	} else {
		found = tx.db.QueryRowContext(tx.ctx, `SELECT body FROM records WHERE table_id = $1 AND kind = $2 AND name = $3`, tx.table.id, key.Kind, key.Name)
	}
	var body string
	if err := ignoreNoRows(found.Scan(&body)); err != nil {
		return nil, err
	}
	tx.docs = append(tx.docs, document{key, body, body})
	return &tx.docs[len(tx.docs)-1], nil
}

// write stores a card or a record. The state is written with the table's row.
func (tx *Tx) write(doc document) error {
	switch {
	case doc.key == StateKey:
		return nil
	case doc.key.IsCard():
		return tx.exec(`UPDATE events SET card = $1 WHERE id = $2 AND table_id = $3`, doc.body, doc.key.Name, tx.table.id)
	case doc.body == "":
		return tx.exec(`DELETE FROM records WHERE table_id = $1 AND kind = $2 AND name = $3`, tx.table.id, doc.key.Kind, doc.key.Name)
	}
	return tx.exec(`INSERT INTO records (table_id, kind, name, body) VALUES ($1, $2, $3, $4)
		ON CONFLICT (table_id, kind, name) DO UPDATE SET body = excluded.body`, tx.table.id, doc.key.Kind, doc.key.Name, doc.body)
}
