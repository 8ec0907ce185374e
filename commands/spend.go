package commands

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/adjutant-bot/adjutant/internal/chat"
	"github.com/adjutant-bot/adjutant/internal/game"
	"github.com/adjutant-bot/adjutant/internal/sheet"
	"github.com/adjutant-bot/adjutant/internal/view"
	"github.com/adjutant-bot/adjutant/rules/sta"
)

var (
	optSpendOn   = text("on", "The spend, as the card's menu lists it", 40)
	optAdvantage = text("trait", "The trait that an Advantage adds to the scene", sheet.MaxName)
)

func spendAction() *command {
	return &command{
		name: "spend", help: "Spend Momentum on this roll, or trade a Complication for Threat",
		options: []declaration{optSpendOn, optPositions, optAdvantage}, run: onCard(spend),
	}
}

// An offer is one entry in a card's menu of spends.
type offer struct {
	value string
	view.SpendText
	party *game.Party
	sta.Price
	// byThreat pays with Threat alone: a player character adds it, and an NPC spends it.
	byThreat bool
	// clears says that it removes one of the party's Complications.
	clears bool
}

// offers lists the spends that apply to a roll as it stands.
func offers(roll *game.Roll) []offer {
	var list []offer
	if winner := roll.Winner(); winner != nil {
		for _, price := range roll.Rules().Prices(winner.Weapon()) {
			if !applies(roll, price.Spend) || price.Limit > 0 && winner.Bought(price.Spend) >= price.Limit {
				continue
			}
			o := offer{value: string(price.Spend), SpendText: view.Spend(roll.Rules(), price.Spend), party: winner, Price: price}
			list = append(list, o)
			if price.OrThreat && !winner.Task.NPC {
				o.value, o.byThreat = o.value+"-threat", true
				list = append(list, o)
			}
		}
	}
	for _, p := range roll.Parties() {
		if roll.Outcome(p).Complications == 0 {
			continue
		}
		suffix, whose := view.When(p == roll.Defender, "-defender"), view.When(p == roll.Defender, "defender's ")
		advantage, _ := roll.Rules().Price(sta.CreateAdvantage, sta.Weapon{})
		trade := view.SpendText{Name: "Trade a " + whose + "Complication", Effect: "The Complication goes away"}
		list = append(list, offer{value: "trade" + suffix, SpendText: trade, party: p, Price: sta.Price{Cost: sta.ComplicationPrice}, byThreat: true, clears: true})
		if !p.Task.NPC {
			remove := view.SpendText{Name: "Remove a " + whose + "Complication", Effect: "Create a trait that cancels it"}
			list = append(list, offer{value: "remove" + suffix, SpendText: remove, party: p, Price: sta.Price{Cost: advantage.Cost}, clears: true})
		}
	}
	return list
}

// applies reports whether a spend has anything to act on, for a roll that has a winner.
func applies(roll *game.Roll, s sta.Spend) bool {
	hit := roll.Landed()
	if roll.Applied != nil || roll.Toward != nil && roll.Toward.Progress.Done {
		hit = nil // there is nothing left to add to
	}
	switch s {
	case sta.BonusDamage:
		return hit != nil && roll.Toward == nil
	case sta.BonusWork:
		return hit != nil && roll.Toward != nil
	case sta.Penetration:
		return hit != nil && roll.Rules().Harm(*hit).Resistance > 0
	case sta.RerollDamage:
		return hit != nil && slices.ContainsFunc(hit.Dice, sta.Die.Rerollable)
	case sta.Counterattack:
		return roll.Winner() == roll.Defender && roll.Defender.Strike != nil
	case sta.Disarm:
		return roll.Kind == game.Melee || roll.Kind == game.Ranged
	case sta.KeepInitiative, sta.SwiftTask:
		return roll.Kind != game.Damage && roll.Winner() == &roll.Attacker // it is their turn
	case sta.ObtainInformation:
		return roll.Kind == game.Task || roll.Kind == game.Opposed
	default:
		return roll.Kind != game.Damage
	}
}

// spendMenu carries the card's count of moves, so that a pick made twice is paid for once.
func spendMenu(card *game.Card) []chat.Control {
	var choices []chat.Choice
	for _, o := range offers(card.Roll) {
		price := fmt.Sprintf("%d %s", o.Cost, view.Currency(o.party))
		if o.byThreat && !o.party.Task.NPC {
			price = fmt.Sprintf("add %d Threat", o.Cost)
		}
		choices = append(choices, chat.Choice{Label: o.Name + " · " + price, Value: o.value, Detail: o.Effect})
	}
	if len(choices) == 0 {
		return nil
	}
	return []chat.Control{controlID{"spend", card.ID, strconv.Itoa(card.Moves)}.menu("Spend…", choices)}
}

func spend(r *request, card *game.Card) (chat.Reply, error) {
	moves, picked, _ := strings.Cut(r.control.argument, ":")
	o, err := pickOffer(offers(card.Roll), optSpendOn.or(r, picked))
	switch {
	case err != nil:
		return chat.Reply{}, err
	case o.party.Task.NPC && !r.isGM():
		return chat.Reply{}, r.needGM("make an NPC pay Threat")
	case !r.decidesFor(o.party):
		return chat.Reply{}, refuse("Only whoever made this roll, or the GM, can spend on it.")
	}
	if err := r.move(card, moves); err != nil {
		return chat.Reply{}, err
	}

	before := r.Table.Pools
	if o.byThreat {
		err = r.Table.Pools.Charge(o.Cost, sta.PayThreat, o.party.Task.NPC)
	} else {
		err = o.party.Account.Spend(&r.Table.Pools, o.Cost, o.party.Task.NPC)
	}
	if err != nil {
		return chat.Reply{}, cannotPay(o.Name, err)
	}
	r.remark(card, view.Join(" ", o.Name, view.When(r.has(optAdvantage), view.Bold(optAdvantage.of(r))))+view.When(before == r.Table.Pools, ", from the surplus"), before)
	r.control.argument = moves + ":" + o.value // a form comes back with the same pick
	if form, err := r.buy(card, o); form.Form != nil || err != nil {
		return form, err
	}
	return r.revise(card, o.Name)
}

func pickOffer(list []offer, typed string) (offer, error) {
	if len(list) == 0 {
		return offer{}, refuse("No spend applies to this roll as it now stands.")
	}
	values := namesOf(list, func(o offer) string { return o.value })
	if typed == "" {
		return offer{}, refuse("Say what to spend `on`: %s.", either(values))
	}
	return pickFrom("spend open on this roll", typed, list, values)
}

// buy gives a spend its effect, or returns the form that it needs first.
func (r *request) buy(card *game.Card, o offer) (form chat.Reply, err error) {
	if o.clears {
		dice := card.Roll.DiceOf(o.party)
		dice[slices.IndexFunc(dice, game.D20.Complicates)].Cleared = true
		return form, nil
	}
	if toward := card.Roll.Toward; toward != nil && slices.Contains([]sta.Spend{sta.BonusWork, sta.Penetration, sta.RerollDamage}, o.Spend) {
		if _, p, err := r.project(toward.Name); err != nil || p.ID != toward.Project || p.Progress().Done {
			return form, refuse("%s is over, so more Work would do nothing.", view.Bold(toward.Name))
		}
	}
	o.party.Spent = append(o.party.Spent, o.Spend)
	switch strike := card.Roll.Landed(); o.Spend {
	case sta.BonusDamage, sta.BonusWork:
		strike.Bonus++
	case sta.Penetration:
		strike.Penetration++
	case sta.RerollDamage:
		return r.rerollChallengeDice(strike.Dice)
	case sta.CreateAdvantage:
		if !r.Submitted {
			return r.ask(o.Name, line(optAdvantage, "The trait to add to the scene", false))
		}
		if trait, given := optAdvantage.get(r); given {
			return form, r.addTrait(trait)
		}
	case sta.Counterattack:
		intent, _ := card.Roll.Rules().Intend(strike.Weapon, nil)
		strike.Lethal = intent.Lethal
		return form, r.chargeIntent(card, o.party, intent)
	case sta.KeepInitiative:
		stage, err := r.Stage()
		if err != nil || stage.Turns == nil {
			return form, err
		}
		return form, keep(stage.Turns, o.party.Task.NPC)
	default: // the rest are for the table to act out
	}
	return form, nil
}

// rerollChallengeDice asks which dice to re-roll. Where no form can be shown, the default is the blanks.
func (r *request) rerollChallengeDice(dice []sta.Die) (form chat.Reply, err error) {
	candidates := challengeCandidates(dice, true)
	if !r.Submitted {
		return r.askDice("Re-roll Challenge Dice", candidates)
	}
	var blanks []int
	for i, d := range dice {
		if value, _ := sta.Challenge(d.Face); value == 0 && d.Rerollable() {
			blanks = append(blanks, i+1)
		}
	}
	_, err = r.rerollPicked(candidates, optPositions.or(r, blanks), sta.D6)
	return form, err
}
