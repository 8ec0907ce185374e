package commands

import (
	"context"

	"github.com/adjutant-bot/adjutant/commands/internal/command"
	"github.com/adjutant-bot/adjutant/internal/chat"
)

// offerNewer lets whoever sends an update ask afterwards whether another click has overtaken it.
func (e *Engine) offerNewer(t transaction, outcome *command.Outcome) {
	redraw := outcome.Redraw
	if !outcome.Reply.Update || redraw == nil {
		return
	}
	r := t.request
	shown := r.Docs.Version(r.Clicked.Card)
	outcome.Reply.Newer = func(ctx context.Context) (*chat.Reply, error) {
		var fresh command.Outcome
		err := e.look(ctx, r, r.From.ID, func(t transaction) {
			fresh = command.Outcome{}
			if r.Docs.Version(r.Clicked.Card) != shown {
				fresh, _ = redraw(r) // A refusal means that the card has closed, and there is nothing to show.
				t.nameMentioned(&fresh.Reply)
				e.offerNewer(t, &fresh)
			}
		})
		if err != nil || !fresh.Reply.Update {
			return nil, err
		}
		reply, err := e.replyTo(ctx, r, fresh, nil)
		return &reply, err
	}
}
