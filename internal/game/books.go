// Package game is what Adjutant remembers about a table: its pools, settings and sheets,
// and the cards rolled there. The JSON form of these types is the stored format,
// so a field may be added but never renamed or given a new meaning.
package game

import (
	"encoding/json"
	"fmt"

	"github.com/adjutant-bot/adjutant/internal/store"
)

// Books are one table's documents, for the length of one transaction. Each is
// decoded once, changed in place, and staged by Save.
type Books struct {
	Table *Table

	tx   *store.Tx
	open []page
}

// A page is a decoded document. A nil value is one that has been deleted.
type page struct {
	key   store.Key
	value any
}

// Open reads a table's state.
func Open(tx *store.Tx) (*Books, error) {
	b := &Books{tx: tx}
	return b, b.reset()
}

func (b *Books) reset() (err error) {
	b.open = nil
	b.Table, err = loadOrNew[Table](b, store.StateKey)
	return err
}

// Save stages every document that was read, as it now stands.
func (b *Books) Save() error {
	for _, p := range b.open {
		var body []byte
		if p.value != nil {
			var err error
			if body, err = json.Marshal(p.value); err != nil {
				return err
			}
		}
		if err := b.tx.Put(p.key, string(body)); err != nil {
			return err
		}
	}
	return nil
}

// Undo puts back whatever an event changed. It returns the first card among that, if any.
func (b *Books) Undo(e *store.Event) (*Card, error) {
	keys, err := b.tx.Undo(e)
	if err == nil {
		err = b.reset()
	}
	for _, key := range keys {
		if key.IsCard() && err == nil {
			card, err := b.Card(key.Name)
			if card == nil || card.Offer == nil {
				return card, err
			}
		}
	}
	return nil, err
}

// load returns a document, or nil if there is none.
func load[T any](b *Books, key store.Key) (*T, error) {
	for _, p := range b.open {
		if p.key == key {
			value, _ := p.value.(*T)
			return value, nil
		}
	}
	body, err := b.tx.Get(key)
	if err != nil || body == "" {
		return nil, err
	}
	value, err := decode[T](body)
	if err == nil {
		b.put(key, value)
	}
	return value, err
}

// loadAll returns every stored record of a kind.
func loadAll[T any](b *Books, kind string) ([]*T, error) {
	names, err := b.tx.Load(kind)
	var all []*T
	for _, name := range names {
		value, err := load[T](b, store.Key{Kind: kind, Name: name})
		if err != nil {
			return nil, err
		}
		if value != nil {
			all = append(all, value)
		}
	}
	return all, err
}

func loadOrNew[T any](b *Books, key store.Key) (*T, error) {
	value, err := load[T](b, key)
	if value == nil && err == nil {
		value = new(T)
		b.put(key, value)
	}
	return value, err
}

func decode[T any](body string) (*T, error) {
	value := new(T)
	if body == "" {
		return value, nil
	}
	if err := json.Unmarshal([]byte(body), value); err != nil {
		return nil, fmt.Errorf("decode a stored %T: %w", value, err)
	}
	return value, nil
}

func (b *Books) put(key store.Key, value any) {
	for i := range b.open {
		if b.open[i].key == key {
			b.open[i].value = value
			return
		}
	}
	b.open = append(b.open, page{key, value})
}
