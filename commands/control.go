package commands

import (
	"cmp"
	"context"
	"hash/crc32"
	"slices"
	"strconv"
	"strings"

	"github.com/adjutant-bot/adjutant/internal/chat"
	"github.com/adjutant-bot/adjutant/internal/game"
	"github.com/adjutant-bot/adjutant/internal/store"
)

// controlVersion starts every control's ID. Posted cards outlive releases, so an
// ID's layout and the names of actions never change within a version.
const controlVersion = "1"

// A controlID is all that a control remembers: "version:action:card:argument".
// It holds no secret and grants nothing; each click reloads the card and checks the person.
type controlID struct{ action, card, argument string }

func (id controlID) String() string {
	return controlVersion + ":" + id.action + ":" + id.card + ":" + id.argument
}

func parseControlID(s string) controlID {
	parts := strings.SplitN(s, ":", 4)
	if len(parts) != 4 || parts[0] != controlVersion {
		return controlID{}
	}
	return controlID{parts[1], parts[2], parts[3]}
}

// number returns the argument as a count, or 0.
func (id controlID) number() int {
	n, _ := strconv.Atoi(id.argument)
	return max(n, 0)
}

func (id controlID) button(label string, style chat.Style) chat.Control {
	return chat.Control{Action: id.action, ID: id.String(), Label: label, Style: style}
}

func (id controlID) menu(label string, choices []chat.Choice) chat.Control {
	return chat.Control{Action: id.action, ID: id.String(), Label: label, Choices: choices}
}

func button(action, card, label string, style chat.Style) chat.Control {
	return controlID{action: action, card: card}.button(label, style)
}

type cardHandler func(*request, *game.Card) (chat.Reply, error)

// onCard makes a handler that runs on the clicked card, if that is still in play.
func onCard(run cardHandler) handler {
	return func(r *request) (chat.Reply, error) {
		card, err := r.liveCard(r.control.card)
		if err != nil {
			return chat.Reply{}, err
		}
		if r.offerControls(card); !slices.Contains(card.Had, r.control.action) {
			return chat.Reply{}, refuse("That control does not apply to this card as it now stands.")
		}
		return run(r, card)
	}
}

func (r *request) liveCard(id string) (*game.Card, error) {
	event, err := r.tx.Event(id)
	switch {
	case err != nil:
		return nil, err
	case event == nil || event.Card == "":
		refused := refuse("This card is no longer on record, so its controls are closed. Run its command again.")
		refused.always = true // so that a late click leaves nothing at an erased table
		return nil, refused
	case !r.tx.Owns(event):
		return nil, refuse("This card was rolled before the channel changed tables, so its controls are closed.")
	case event.Undone:
		return nil, refuse("This card was undone, so its controls are closed.")
	}
	card, err := r.Card(id)
	switch {
	case err != nil || card == nil: // it may have been pruned between the two reads
		return nil, cmp.Or(err, error(refuse("This card is no longer on record.")))
	case card.Secret && card.Owner != r.From.ID:
		return nil, refuse("That roll is secret, or its reveal was undone. Only whoever made it can use it.")
	case card.Scene != r.Table.Scene:
		return nil, refuse("The scene of this card has ended, so its controls are closed.")
	}
	return card, nil
}

// stamp is what a control that sits on no card carries: a count of moves, and a sign of its
// table, so that it cannot act on another one after the channel is linked.
func (r *request) stamp(moves int) string {
	return strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(r.tx.Table()))), 36) + "." + strconv.Itoa(moves)
}

// move counts a use of a repeatable control, which carries the count that it was shown with.
func (r *request) move(card *game.Card, shown string) error {
	if shown != strconv.Itoa(card.Moves) {
		refused := refuse("The card has changed since that copy of it was shown, perhaps by a double click. Look at it as it stands before you try again.")
		refused.controls = []chat.Control{button("show", card.ID, "Post the card as it stands", chat.Secondary)}
		return refused
	}
	card.Moves++
	return nil
}

func showAction() *command {
	return &command{name: "show", help: "Post a card again, when a click came from an old copy of it", reads: true, run: func(r *request) (chat.Reply, error) {
		card, err := r.liveCard(r.control.card)
		if err != nil {
			return chat.Reply{}, err
		}
		return r.show(card), nil
	}}
}

// Recall finds a control on the newest stored card that had it, for a front end
// that does not keep the cards it has shown.
func (e *Engine) Recall(ctx context.Context, channel, person, action string) (control chat.Control, private, found bool, err error) {
	const depth = 200
	err = e.store.View(ctx, channel, func(tx *store.Tx) error {
		r := &request{engine: e}
		if err := r.open(tx); err != nil {
			return err
		}
		events, err := tx.Recent(person, depth, 0)
		for _, event := range slices.Backward(events) {
			card, err := r.Card(event.ID)
			if err != nil {
				return err
			}
			if card == nil || !slices.Contains(card.Had, action) {
				continue
			}
			reply := r.show(card)
			control, private, found = button(action, card.ID, "", chat.Secondary), reply.Private, true
			if i := slices.IndexFunc(reply.Controls, func(c chat.Control) bool { return c.Action == action }); i >= 0 {
				control = reply.Controls[i]
			}
			break
		}
		return err
	})
	return control, private, found, err
}
