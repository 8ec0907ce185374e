package commands

import (
	"github.com/adjutant-bot/adjutant/internal/chat"
	"github.com/adjutant-bot/adjutant/internal/game"
	"github.com/adjutant-bot/adjutant/internal/view"
	"github.com/adjutant-bot/adjutant/rules/sta"
)

var optSecret = boolean("secret", "Show the roll to you alone, until you reveal it")

func revealAction() *command {
	return &command{name: "reveal", help: "Post a secret roll, or show a call's hidden Difficulty or TN", run: onCard(reveal)}
}

func reveal(r *request, card *game.Card) (chat.Reply, error) {
	switch {
	case card.Secret:
		return r.revealSecret(card)
	case card.Call != nil && card.Call.Hidden:
		return r.revealCall(card, card)
	case card.Awaits != "":
		call, err := r.liveCard(card.Awaits)
		if err != nil {
			return chat.Reply{}, err
		}
		return r.revealCall(call, card)
	case card.Behind:
		return r.show(card), nil
	}
	return chat.Reply{}, refuse("This has already been revealed.")
}

// revealSecret posts the same dice, and only now lets them move the pools. The dice
// are rolled, so a price that the pool no longer covers cannot refuse them: players
// make it up in Threat, and an NPC spends what there is.
func (r *request) revealSecret(card *game.Card) (chat.Reply, error) {
	card.Secret = false
	for _, debt := range card.Debts {
		switch {
		case debt.NPC:
			debt.Price = min(debt.Price, r.Table.Pools.Threat)
		case debt.Pay == sta.PayMomentum:
			debt.Pay = sta.PayMixed
		}
		if err := r.charge(card, debt.What, debt.Price, debt.Pay, debt.NPC); err != nil {
			return chat.Reply{}, err
		}
	}
	card.Debts = nil
	if roll := card.Roll; roll != nil && roll.Attacker.Determined {
		if err := r.takeDetermination(card, &roll.Attacker); err != nil {
			return chat.Reply{}, err
		}
	}
	card.History = append(card.History, "Rolled in secret, and revealed")
	return r.revise(card, "Revealed")
}

// revealCall judges every answer, and replies with the card that was clicked.
func (r *request) revealCall(card, clicked *game.Card) (chat.Reply, error) {
	if err := r.needGM("reveal a hidden Difficulty or TN"); err != nil {
		return chat.Reply{}, err
	}
	call := card.Call
	call.Hidden, card.Behind = false, card != clicked
	r.Table.Unrevealed--
	for i, a := range call.Answers {
		answer, err := r.Card(a.Card)
		if err != nil {
			return chat.Reply{}, err
		}
		if answer != nil {
			call.Judge(answer)
			answer.Behind = answer != clicked
			if err := r.settle(answer); err != nil {
				return chat.Reply{}, err
			}
			call.Answers[i].Summary = view.Outline(answer)
		}
	}
	r.record("Revealed · " + view.Summary(card))
	return r.show(clicked), nil
}
