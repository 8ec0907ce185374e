package commands

import (
	"fmt"
	"slices"

	"github.com/adjutant-bot/adjutant/internal/chat"
	"github.com/adjutant-bot/adjutant/internal/game"
	"github.com/adjutant-bot/adjutant/internal/view"
	"github.com/adjutant-bot/adjutant/rules/sta"
)

var optNote = text("note", "What the roll is for, shown on the card", 200)

func (r *request) newCard() *game.Card {
	return &game.Card{ID: r.ID, Owner: r.From.ID, Note: optNote.of(r)}
}

// post makes a new card the reply.
func (r *request) post(card *game.Card) (chat.Reply, error) {
	plain := len(card.History) == 0
	r.settle(card)
	if plain {
		card.History = nil // the title and the footer already say what was earned
	}
	r.posted = card
	r.record(view.Summary(card))
	return r.show(card), nil
}

// revise scores a changed card again, and makes it the reply. what is the change, in Markdown.
func (r *request) revise(card *game.Card, what string) (chat.Reply, error) {
	r.settle(card)
	r.record(what + " · " + view.Summary(card))
	return r.show(card), nil
}

// show replies with a card as it now stands, in place if it was clicked.
func (r *request) show(card *game.Card) chat.Reply {
	reply := chat.Reply{
		Update:   r.control.card == card.ID,
		Embed:    view.Card(card, r.before, r.Table.Pools),
		Controls: r.controls(card),
		Result:   view.Result(card),
	}
	for _, c := range reply.Controls {
		if !slices.Contains(card.Had, c.Action) {
			card.Had = append(card.Had, c.Action)
		}
	}
	return reply
}

// controls returns only the controls that apply to a card now.
func (r *request) controls(card *game.Card) []chat.Control {
	if card.Roll != nil && card.Roll.Verdict().Takeable {
		return []chat.Control{button("tie", card.ID, fmt.Sprintf("GM: take the tie (%d Threat)", sta.TiePrice), chat.Danger)}
	}
	return nil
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
		return cannotPay(what, err)
	}
	r.remark(card, what, before)
	return nil
}

// settle brings everything that follows from a roll into step with its dice:
// the pools, and the damage of a hit.
func (r *request) settle(card *game.Card) {
	roll := card.Roll
	if roll == nil {
		return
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
	if hit := roll.Hit(); hit != nil {
		roll.Rules().Land(&r.dice, hit)
	}
}

func (r *request) bank(card *game.Card, p *game.Party, momentum int) {
	before, change := r.Table.Pools, momentum-p.Account.Earned
	short := p.Account.Settle(&r.Table.Pools, momentum, p.Task.NPC)
	switch {
	case change > 0:
		r.remark(card, fmt.Sprintf("Earned %d %s", change, view.Currency(p))+view.When(before == r.Table.Pools, ", but the pool is full"), before)
	case change < 0:
		r.remark(card, fmt.Sprintf("Gave back %d %s", -change, view.Currency(p))+view.When(short > 0, fmt.Sprintf(" (%d of it already spent)", short)), before)
	}
}
