package commands

import (
	"fmt"
	"slices"

	"github.com/adjutant-bot/adjutant/internal/chat"
	"github.com/adjutant-bot/adjutant/internal/game"
	"github.com/adjutant-bot/adjutant/internal/sheet"
	"github.com/adjutant-bot/adjutant/internal/view"
	"github.com/adjutant-bot/adjutant/rules/sta"
)

var optWay = choice("pay", "What to give up", sta.WithMomentum, sta.WithThreat, sta.WithComplication, sta.WithStress)

func applyAction() *command {
	return &command{name: "apply", help: "Apply a hit to its target's sheet, which settles the roll", run: onCard(apply)}
}

func avoidAction() *command {
	return &command{name: "avoid", help: "Avoid an Injury, at one of its prices", options: []declaration{optWay}, run: onCard(avoid)}
}

// unsettled makes a handler that changes a roll's dice, which is over once its hit is applied.
func unsettled(run cardHandler) handler {
	return onCard(func(r *request, card *game.Card) (chat.Reply, error) {
		if card.Roll.Applied != nil {
			return chat.Reply{}, refuse("This hit has been applied, so the roll is settled. `/undo` opens it again.")
		}
		return run(r, card)
	})
}

// victim returns the sheet of whoever a roll hits.
func (r *request) victim(roll *game.Roll) (*sheet.Sheet, error) {
	victim := roll.Victim()
	if victim.Sheet == "" {
		return nil, refuse("As the roll now stands, it hits nobody who has a sheet.")
	}
	return r.sheetOf(victim)
}

func apply(r *request, card *game.Card) (chat.Reply, error) {
	roll := card.Roll
	if roll.Applied != nil {
		return chat.Reply{}, refuse("This hit has already been applied.")
	}
	s, err := r.victim(roll)
	if err != nil {
		return chat.Reply{}, err
	}
	if card.Owner != r.From.ID && !r.decidesFor(roll.Winner()) && !r.controls(s) {
		return chat.Reply{}, refuse("Only the attacker, the target's player or the GM can apply this hit.")
	}
	body, err := tracked(s, roll.Rules())
	if err != nil {
		return chat.Reply{}, err
	}
	a := &game.Applied{Before: body}
	a.Injuries = roll.Rules().Suffer(&body, *roll.Hit())
	if a.After = body; a.Injuries > 0 {
		a.Avoidances = roll.Rules().Avoidances(body, *roll.Hit())
	}
	s.SetCondition(body.Condition)
	roll.Applied = a
	return r.revise(card, "Applied to "+chat.Escape(s.Name))
}

// tracked returns a sheet's Body, which must have a Stress track if its kind has one.
func tracked(s *sheet.Sheet, rules *sta.Edition) (sta.Body, error) {
	body := s.Body(rules)
	if body.MaxStress == 0 && rules.HasStress(s.Tier) {
		return body, refuse("%s has no Fitness, and so no Stress track.", view.Bold(s.Name)).try("/character edit name:" + s.Name + " fitness:9")
	}
	return body, nil
}

func avoidMenu(card *game.Card) []chat.Control {
	var choices []chat.Choice
	for _, a := range card.Roll.Applied.Avoidances {
		price := map[sta.Way]string{
			sta.WithMomentum:     fmt.Sprintf("%d Momentum", a.Cost),
			sta.WithThreat:       fmt.Sprintf("%s%d Threat", view.When(!card.Roll.Victim().Private, "add "), a.Cost),
			sta.WithComplication: "take a Complication",
			sta.WithStress:       fmt.Sprintf("take %d Stress", a.Cost),
		}[a.Way]
		choices = append(choices, chat.Choice{Label: "Avoid the Injury · " + price, Value: string(a.Way)})
	}
	if len(choices) == 0 {
		return nil
	}
	return []chat.Control{controlID{action: "avoid", card: card.ID}.menu("Avoid the Injury…", choices)}
}

func avoid(r *request, card *game.Card) (chat.Reply, error) {
	roll := card.Roll
	a := roll.Applied
	s, err := r.victim(roll)
	if err != nil {
		return chat.Reply{}, err
	}
	if err := r.needControl(s, "avoid an Injury for"); err != nil {
		return chat.Reply{}, err
	}
	body := s.Body(roll.Rules())
	prices := roll.Rules().Avoidances(body, *roll.Hit())
	switch {
	case a.Avoided:
		return chat.Reply{}, refuse("An Injury from this hit has already been avoided.")
	case body.Injuries == 0:
		return chat.Reply{}, refuse("%s no longer has an Injury to avoid.", view.Bold(s.Name))
	case len(prices) == 0:
		return chat.Reply{}, refuse("%s has already avoided an Injury in this scene.", view.Bold(s.Name))
	}
	var ways []string
	for _, price := range prices {
		ways = append(ways, "pay:"+string(price.Way))
	}
	way := optWay.or(r, prices[0].Way)
	i := slices.IndexFunc(prices, func(p sta.Avoidance) bool { return p.Way == way })
	if i < 0 {
		return chat.Reply{}, refuse("%s cannot avoid it that way. Choose %s.", view.Bold(s.Name), either(ways))
	}

	before := r.Table.Pools
	if a.Complication, err = body.Avoid(prices[i], &r.Table.Pools); err != nil {
		refused := cannotPay("Avoiding the Injury", err)
		refused.cause += view.When(len(prices) > 1, " Choose another of its prices.")
		return chat.Reply{}, refused
	}
	s.SetCondition(body.Condition)
	a.After, a.Avoided, a.Avoidances = body, true, nil
	a.Injuries--
	r.remark(card, "Avoiding an Injury", before)
	return r.revise(card, chat.Escape(s.Name)+" avoided an Injury")
}
