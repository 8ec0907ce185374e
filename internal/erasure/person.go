// Package erasure finds and removes what is stored about a server, a channel or a person,
// for the operator's "adjutant erase" and a player's /table leave.
package erasure

import (
	"cmp"
	"context"
	"crypto/rand"
	"time"

	"github.com/adjutant-bot/adjutant/internal/game"
	"github.com/adjutant-bot/adjutant/internal/play"
	"github.com/adjutant-bot/adjutant/internal/store"
	"github.com/adjutant-bot/adjutant/internal/tabledb"
	"github.com/adjutant-bot/adjutant/internal/view"
)

// RemovePerson takes a person out of a channel's own table: their sheets, seat and name, their entries in
// its journal, and their name in other people's. Nothing from before can be undone afterwards, since that could bring them back.
//
// It takes many transactions. If it is cut short, calling it again finishes the work.
func RemovePerson(ctx context.Context, st *store.Store, table, person string) error {
	var known knownNames
	err := look(ctx, st, table, func(tx *store.Tx, docs *tabledb.Documents) (err error) {
		known, err = namesOf(person, tx, docs)
		return err
	})
	if err != nil {
		return err
	}
	// What holds their names goes last, so that a second call still finds those.
	for _, step := range []func() error{
		func() error { return st.ForgetUndoData(ctx, table) },
		func() error { return st.RewriteJournal(ctx, table, known.redactor()) },
		func() error { return leave(ctx, st, table, person) },
		func() error {
			return st.RewriteJournal(ctx, table, func(e *store.Event) bool { return e.Actor != person })
		},
		func() error { return st.ForgetUndoData(ctx, table) }, // of changes made meanwhile
	} {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}

// leave takes the person out of the game, and notes in the log that someone has left.
func leave(ctx context.Context, st *store.Store, table, person string) error {
	_, err := st.UpdateIn(ctx, store.Scope{Channel: table, Heavy: true}, func(tx *store.Tx) error {
		if !tx.Place().Known { // it has been erased meanwhile
			return nil
		}
		tx.OpenOwnTable()
		docs := tabledb.Open(tx)
		sessionOf(person, docs).Leave()
		tx.DeletePerson(person)
		event := store.Event{ID: rand.Text(), At: time.Now().Unix(), Kind: store.Final, ActorName: view.Someone, Summary: view.Left}
		return cmp.Or(docs.Err(), docs.Commit(event, nil))
	})
	return err
}

func sessionOf(person string, docs *tabledb.Documents) *play.Session {
	return play.NewSession(docs, nil, game.Person{ID: person}, "")
}

// look reads a channel's own table.
func look(ctx context.Context, st *store.Store, table string, at func(*store.Tx, *tabledb.Documents) error) error {
	return st.ViewIn(ctx, store.Scope{Channel: table, Heavy: true}, func(tx *store.Tx) error {
		tx.OpenOwnTable()
		docs := tabledb.Open(tx)
		err := at(tx, docs)
		return cmp.Or(docs.Err(), err)
	})
}
