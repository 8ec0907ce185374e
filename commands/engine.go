// Package commands declares Adjutant's commands and controls, and runs them: a
// Request in, a Reply out. It never sees Discord or a terminal.
//
// Each interaction is one transaction. Its handler changes the table's documents in
// memory, and they are written with a journal entry only if it succeeds, so a
// refusal at any point changes nothing.
package commands

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	"github.com/adjutant-bot/adjutant/internal/chat"
	"github.com/adjutant-bot/adjutant/internal/game"
	"github.com/adjutant-bot/adjutant/internal/store"
	"github.com/adjutant-bot/adjutant/internal/view"
	"github.com/adjutant-bot/adjutant/rules"
	"github.com/adjutant-bot/adjutant/rules/sta"
)

// An Engine runs commands against a store. It is safe for concurrent use if its dice are.
type Engine struct {
	store    *store.Store
	dice     rules.Source
	pictures bool
	catalog  *catalog
	// preparing bounds how many files are in memory at once.
	preparing chan struct{}
}

// New returns an Engine. pictures is the setting for tables that have not chosen.
func New(st *store.Store, dice rules.Source, pictures bool) *Engine {
	return &Engine{store: st, dice: dice, pictures: pictures, catalog: declared(), preparing: make(chan struct{}, 4)}
}

// Handle runs a command or a click. Whatever it changed is on disk when it returns,
// and the Reply can always be sent. An error is a fault to log, never the player's
// mistake; the Reply then says what became of the change.
func (e *Engine) Handle(ctx context.Context, req chat.Request) (chat.Reply, error) {
	r := &request{Request: req, engine: e, dice: checkedDice{Source: e.dice}}
	reply, err := r.run(ctx)
	if refused, ok := errors.AsType[*refusal](err); ok {
		reply, err = refused.answer(r), nil
	} else if errors.Is(err, store.ErrUnsure) {
		reply = refuse("Adjutant lost touch with its records while saving this. Check `/log` before you try again.").reply()
		reply.Embed.Title = "This may not have been saved"
	} else if err != nil {
		reply = refuse("Adjutant met a fault or could not reach its records, so nothing was changed. Please try again in a moment.").reply()
	}
	if r.shown != nil && !reply.Refused && r.pictures() {
		reply.Picture, err = view.Picture(r.shown) // drawn here, so that no lock waits for it
	}
	reply.Fit()
	return reply, err
}

// Pools returns the pools of a channel's table.
func (e *Engine) Pools(ctx context.Context, channel string) (pools sta.Pools, err error) {
	err = e.store.View(ctx, channel, func(tx *store.Tx) error {
		books, err := game.Open(tx)
		if err == nil {
			pools = books.Table.Pools
		}
		return err
	})
	return pools, err
}

func (r *request) run(ctx context.Context) (reply chat.Reply, err error) {
	if err := r.route(); err != nil {
		return reply, err
	}
	if err := r.bind(); err != nil {
		return reply, err
	}
	if r.command.prepare != nil {
		prepared := *r.command
		prepared.run = r.prepare(ctx)
		r.command = &prepared
	}
	transact, handle := r.engine.store.Update, r.write
	if r.command.reads {
		transact, handle = r.engine.store.View, r.handle
	}
	err = transact(ctx, r.Channel, func(tx *store.Tx) (err error) {
		defer func() {
			if p := recover(); p != nil {
				err = fmt.Errorf("panic in %s: %v\n%s", r.command.name, p, debug.Stack())
			}
		}()
		if err = r.open(tx); err == nil {
			reply, err = handle()
		}
		return err
	})
	return reply, err
}

// prepare runs a command's slow part. A failure waits for the transaction, like any other
// refusal, so that a second delivery has the same outcome as the first.
func (r *request) prepare(ctx context.Context) handler {
	var run handler
	var err error
	select {
	case r.engine.preparing <- struct{}{}:
		defer func() { <-r.engine.preparing }()
		run, err = r.command.prepare(ctx, r)
	case <-ctx.Done():
		err = ctx.Err()
	}
	if err != nil {
		return func(*request) (chat.Reply, error) { return chat.Reply{}, err }
	}
	return run
}

func (r *request) handle() (chat.Reply, error) {
	if r.command.gmOnly != "" {
		if err := r.needGM(r.command.gmOnly); err != nil {
			return chat.Reply{}, err
		}
	}
	if err := r.refuseLacks(r.Command); err != nil {
		return chat.Reply{}, err
	}
	reply, err := r.command.run(r)
	if err == nil && r.dice.err != nil {
		return chat.Reply{}, r.dice.err
	}
	return reply, err
}

// write runs the handler at most once for an interaction, and journals how it ended.
func (r *request) write() (chat.Reply, error) {
	if earlier, err := r.tx.Event(r.ID); err != nil {
		return chat.Reply{}, err
	} else if earlier != nil {
		return r.repeat(earlier)
	}

	reply, err := r.handle()
	refused, isRefusal := errors.AsType[*refusal](err)
	switch {
	case isRefusal && !refused.always:
		r.tx.Discard()
		reply = refused.answer(r)
		r.kind, r.summary, r.posted = store.Refusal, reply.Embed.Description, refused.card
	case err != nil:
		return reply, err
	case r.summary == "": // a form, or a look at something: whatever the handler tried out is dropped
		return reply, nil
	default:
		r.Table.Server = r.Server
		if err := r.Save(); err != nil {
			return reply, err
		}
	}

	event := store.Event{ID: r.ID, At: time.Now().Unix(), Kind: r.kind, Actor: r.From.ID, ActorName: r.name(), Summary: r.summary}
	if r.posted != nil {
		card, err := json.Marshal(r.posted)
		if err != nil {
			return reply, err
		}
		event.Card = string(card)
	}
	return reply, r.tx.Append(event)
}

// repeat answers a second delivery, in case the first answer was lost.
func (r *request) repeat(e *store.Event) (chat.Reply, error) {
	if e.Kind == store.Refusal {
		return refuse("%s", e.Summary).reply(), nil
	}
	card, err := r.Card(e.ID)
	if card == nil || e.Kind == store.Unlisted {
		return chat.Reply{Private: true, Embed: chat.Embed{Title: "Already done", Description: e.Summary}}, err
	}
	return r.show(card), nil
}
