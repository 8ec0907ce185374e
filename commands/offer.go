package commands

import (
	"errors"
	"fmt"

	"github.com/adjutant-bot/adjutant/internal/chat"
	"github.com/adjutant-bot/adjutant/internal/game"
	"github.com/adjutant-bot/adjutant/internal/view"
	"github.com/adjutant-bot/adjutant/rules/sta"
)

// offerThreat turns a refusal for want of Momentum into an offer to pay with Threat.
// The request is kept on a card, so that accepting works after a restart.
func (r *request) offerThreat(err error, price int) error {
	refused, ok := errors.AsType[*refusal](err)
	if !ok || refused.short != sta.PayMomentum {
		return err
	}
	refused.cause += " You can pay by adding Threat instead."
	refused.example = r.retyped(optPay.Name, string(sta.PayThreat))
	refused.card = r.newCard()
	refused.card.Offer = &game.Offer{Command: r.Command, Control: r.Control}
	for _, arg := range r.Args {
		if arg.Name != optPay.Name {
			refused.card.Offer.Args = append(refused.card.Offer.Args, game.Arg{Name: arg.Name, Value: arg.Value})
		}
	}
	refused.controls = []chat.Control{button("pay", r.ID, fmt.Sprintf("Add %d Threat and roll", price), chat.Primary)}
	if have := r.Table.Pools.Momentum; have > 0 {
		refused.controls = append(refused.controls, button("mixed", r.ID, fmt.Sprintf("Use %d Momentum, add %d Threat", have, price-have), chat.Secondary))
	}
	refused.card.Had = []string{"pay", "mixed"}
	return err
}

func payAction() *command {
	return &command{name: "pay", help: "Accept an offer to pay by adding Threat", run: acceptOffer(sta.PayThreat)}
}

func mixedAction() *command {
	return &command{name: "mixed", help: "Accept an offer to use the Momentum there is, and add Threat for the rest", run: acceptOffer(sta.PayMixed)}
}

// acceptOffer runs the refused request again, with another way to pay.
func acceptOffer(pay sta.Pay) handler {
	return onCard(func(r *request, card *game.Card) (chat.Reply, error) {
		switch {
		case card.Owner != r.From.ID:
			return chat.Reply{}, refuse("That offer was made to someone else.")
		case card.Offer.Taken:
			return chat.Reply{}, refuse("You have already taken this offer, and made the roll.")
		}
		card.Offer.Taken = true
		r.Command, r.Control, r.control, r.Submitted = card.Offer.Command, card.Offer.Control, controlID{}, true
		r.Args = []chat.Arg{{Name: optPay.Name, Value: string(pay)}}
		for _, arg := range card.Offer.Args {
			r.Args = append(r.Args, chat.Arg{Name: arg.Name, Value: arg.Value})
		}
		if err := r.route(); err != nil {
			return chat.Reply{}, err
		}
		return r.handle()
	})
}

// retyped returns the command as it was typed, with one option set. For a click, it is empty.
func (r *request) retyped(name, value string) string {
	line := "/" + r.Command
	for _, arg := range r.Args {
		if arg.Name != name && arg.Name != optNote.Name {
			line += fmt.Sprintf(" %s:%s", arg.Name, arg.Value)
		}
	}
	return view.When(r.Command != "", line+" "+name+":"+value)
}
