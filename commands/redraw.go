package commands

import (
	"cmp"
	"context"

	"github.com/adjutant-bot/adjutant/commands/internal/command"
	"github.com/adjutant-bot/adjutant/internal/chat"
	"github.com/adjutant-bot/adjutant/internal/view/refuse"
)

// offerNewer lets whoever sends an update ask afterwards whether another click has overtaken it.
func (e *Engine) offerNewer(t transaction, outcome *command.Outcome) {
	redraw := outcome.Redraw
	if !outcome.Reply.Update || redraw == nil {
		return
	}
	r := t.request
	shown := clickedVersion(r)
	outcome.Reply.Newer = func(ctx context.Context) (*chat.Reply, error) {
		var fresh command.Outcome
		var redrawErr error
		err := e.look(ctx, r, r.From.ID, func(t transaction) {
			fresh, redrawErr = command.Outcome{}, nil
			if clickedVersion(r) != shown {
				fresh, redrawErr = redraw(r)
				t.nameMentioned(&fresh.Reply)
				e.offerNewer(t, &fresh)
			}
		})
		if _, closed := refuse.For(redrawErr); closed { // so there is nothing newer to show
			return nil, nil
		}
		if err = cmp.Or(err, redrawErr); err != nil || !fresh.Reply.Update {
			return nil, err
		}
		reply, err := e.replyTo(ctx, r, fresh, nil)
		return &reply, err
	}
}

// clickedVersion is that of what the clicked message shows: a card, or else the scene.
func clickedVersion(r *command.Request) string {
	if r.Clicked.Card == "" {
		return r.Docs.SceneVersion()
	}
	return r.Docs.CardVersion(r.Clicked.Card)
}
