package commands

import (
	"fmt"
	"slices"

	"github.com/adjutant-bot/adjutant/internal/chat"
	"github.com/adjutant-bot/adjutant/internal/game"
	"github.com/adjutant-bot/adjutant/internal/store"
	"github.com/adjutant-bot/adjutant/internal/view"
	"github.com/adjutant-bot/adjutant/rules/sta"
)

var optNote = text("note", "What the roll is for, shown on the card", 200)

func (r *request) newCard() *game.Card {
	return &game.Card{ID: r.ID, Owner: r.From.ID, Note: optNote.of(r), Scene: r.Table.Scene, Secret: optSecret.of(r)}
}

// post makes a new card the reply.
func (r *request) post(card *game.Card) (chat.Reply, error) {
	plain := len(card.History) == 0
	err := r.settle(card)
	if plain {
		card.History = nil // the title and the footer already say what was earned
	}
	r.posted = card
	r.record(view.Summary(card))
	return r.show(card), err
}

// revise scores a changed card again, and makes it the reply. what is the change, in Markdown.
func (r *request) revise(card *game.Card, what string) (chat.Reply, error) {
	err := r.settle(card)
	r.record(what + " · " + view.Summary(card))
	return r.show(card), err
}

// show replies with a card as it now stands. A clicked card is updated in place,
// unless the click came from a private copy of a public card.
func (r *request) show(card *game.Card) chat.Reply {
	r.shown = card
	if card.Secret {
		r.kind = store.Secret
	}
	reply := chat.Reply{
		Private:  card.Secret,
		Update:   r.control.card == card.ID && r.OnPrivate == card.Secret,
		Embed:    view.Card(card, r.before, r.Table.Pools),
		Controls: r.offerControls(card),
		Result:   view.Result(card),
	}
	if card.Call != nil && card.Call.Hidden && r.Control == "" {
		reply.Receipt = "Your call is posted, with its target hidden."
	}
	return reply
}

// offerControls returns the controls that apply to a card now, and notes that it has had them.
func (r *request) offerControls(card *game.Card) []chat.Control {
	var controls []chat.Control
	if card.Secret || card.Awaits != "" || card.Call != nil && card.Call.Hidden {
		controls = append(controls, button("reveal", card.ID, view.When(!card.Secret, "GM: ")+"Reveal", chat.Secondary))
	}
	switch {
	case card.Roll != nil:
		controls = append(controls, rollControls(card)...)
	case card.Check != nil:
		controls = append(controls, checkControls(card, r.isGM())...)
	case card.Call != nil:
		controls = slices.Insert(controls, 0, button("answer", card.ID, "Roll", chat.Primary))
	}
	for _, c := range controls {
		if !slices.Contains(card.Had, c.Action) {
			card.Had = append(card.Had, c.Action)
		}
	}
	return controls
}

func rollControls(card *game.Card) []chat.Control {
	roll := card.Roll
	switch {
	case roll.Waiting:
		return []chat.Control{button("defend", card.ID, "Defend: "+roll.Defender.Name, chat.Primary)}
	case roll.Applied != nil:
		return append(avoidMenu(card), spendMenu(card)...)
	}
	var controls []chat.Control
	add := func(applies bool, action, label string, style chat.Style) {
		if applies {
			controls = append(controls, button(action, card.ID, label, style))
		}
	}
	add(roll.Victim().Sheet != "", "apply", "Apply to "+roll.Victim().Name, chat.Primary)
	helpable := roll.Kind != game.Damage && !card.Secret && len(roll.Helpers) < game.MaxHelpers
	shipHelped := slices.ContainsFunc(roll.Helpers, func(h game.Helper) bool { return h.Ship })
	add(helpable, "assist", "Assist", chat.Secondary)
	add(helpable && !shipHelped && (roll.Kind == game.Task || roll.Kind == game.Opposed), "ship", "Ship assists", chat.Secondary)
	add(roll.Rerollable(), "reroll", "Re-roll", chat.Secondary)
	add(roll.Verdict().Takeable, "tie", fmt.Sprintf("GM: take the tie (%d Threat)", sta.TiePrice), chat.Danger)
	if card.Secret {
		return controls
	}
	return append(controls, spendMenu(card)...)
}

// remark adds a line to a card's history, with how the pools have moved since before.
func (r *request) remark(card *game.Card, what string, before sta.Pools) {
	card.History = append(card.History, view.Join(": ", what, view.Moved(before, r.Table.Pools)))
}

// charge meets a price for one side of a roll, and notes it on the card.
func (r *request) charge(card *game.Card, what string, price int, pay sta.Pay, npc bool) error {
	if price == 0 {
		return nil
	}
	if npc {
		if err := r.needGM("make an NPC pay Threat"); err != nil {
			return err
		}
	}
	before := r.Table.Pools
	if err := r.Table.Pools.Charge(price, pay, npc); err != nil {
		return r.offerThreat(cannotPay(what, err), price)
	}
	if card.Secret {
		r.Table.Pools = before
		card.Debts = append(card.Debts, game.Debt{What: what, Price: price, Pay: pay, NPC: npc})
		return nil
	}
	r.remark(card, what, before)
	return nil
}

// settle brings everything that follows from a roll into step with its dice:
// the pools, the damage of a hit, and the Work on an extended task.
func (r *request) settle(card *game.Card) error {
	roll := card.Roll
	if roll == nil || card.Secret {
		return nil
	}
	winner, momentum := roll.Winner(), roll.Verdict().Momentum
	// The loser hands back first, which may make room for what the winner saves.
	for _, p := range roll.Parties() {
		if p != winner {
			r.bank(card, p, 0)
		}
	}
	if winner != nil {
		r.bank(card, winner, momentum)
	}
	if strike := roll.Landed(); strike != nil {
		roll.Rules().Land(&r.dice, strike)
	}
	if roll.Toward != nil {
		return r.Advance(card)
	}
	return nil
}

func (r *request) bank(card *game.Card, p *game.Party, momentum int) {
	before, change, owed := r.Table.Pools, momentum-p.Account.Earned, p.Account.Owed
	short := p.Account.Settle(&r.Table.Pools, momentum, p.Task.NPC)
	switch {
	case change > 0:
		r.remark(card, fmt.Sprintf("Earned %d", change)+view.When(owed > 0, fmt.Sprintf(" (%d of it already spent)", min(owed, change)))+view.When(p.Account.Surplus > 0, ", past what the pool holds"), before)
	case change < 0:
		r.remark(card, fmt.Sprintf("Gave back %d %s", -change, view.Currency(p))+view.When(short > 0, fmt.Sprintf(" (%d of it already spent)", short)), before)
	}
}
