package commands

import (
	"slices"

	"github.com/adjutant-bot/adjutant/internal/chat"
	"github.com/adjutant-bot/adjutant/internal/game"
	"github.com/adjutant-bot/adjutant/internal/view"
	"github.com/adjutant-bot/adjutant/rules/sta"
)

var optSide = choice("side", "Which side of an opposed roll to help", sta.Attacker, sta.Defender)

func assistAction() *command {
	s := taskSide
	return &command{
		name: "assist", help: "Add a d20 against your own target and Focus",
		options: []declaration{s.attribute, s.discipline, s.focus, optSide},
		run:     onCard(func(r *request, card *game.Card) (chat.Reply, error) { return r.assist(card, false) }),
	}
}

func shipAction() *command {
	s := taskSide
	return &command{
		name: "ship", help: "Add the ship's d20, against System + Department, with a Focus",
		options: []declaration{s.attribute, s.discipline, optSide},
		run:     onCard(func(r *request, card *game.Card) (chat.Reply, error) { return r.assist(card, true) }),
	}
}

func (r *request) assist(card *game.Card, ship bool) (chat.Reply, error) {
	roll := card.Roll
	helper := game.Helper{Character: game.Character{Name: r.name(), Player: r.From.ID}, Ship: ship}
	if ship {
		helper.Name = "The ship"
	}
	party, err := r.helped(roll, helper)
	if err != nil {
		return chat.Reply{}, err
	}
	if !r.Submitted {
		return r.askAssist(roll, party, ship)
	}
	var skill sta.Skill
	if helper.Scores, skill, err = r.skill(taskSide); err != nil {
		return chat.Reply{}, err
	}
	skill.Focus = skill.Focus || ship
	roll.Help(party, helper, sta.Helper{Skill: skill, Die: sta.Die{Face: r.dice.Roll(sta.D20)}})
	return r.revise(card, view.When(ship, "The ship assisted")+view.When(!ship, "Assisted"))
}

// helped returns the side that a helper joins, if they may. That is the player
// characters' side unless they choose.
func (r *request) helped(roll *game.Roll, helper game.Helper) (*game.Party, error) {
	party := &roll.Attacker
	if side, chosen := optSide.get(r); roll.Defender != nil && (side == sta.Defender || !chosen && party.Task.NPC && !roll.Defender.Task.NPC) {
		party = roll.Defender
	}
	again := slices.ContainsFunc(roll.Helpers, func(h game.Helper) bool {
		if helper.Ship {
			return h.Ship && h.Defender == (party == roll.Defender)
		}
		return !h.Ship && h.Player == helper.Player
	})
	switch {
	case again && helper.Ship:
		return nil, refuse("The ship has already assisted this roll.")
	case again:
		return nil, refuse("You have already assisted this roll.")
	case !helper.Ship && party.Player == helper.Player:
		return nil, refuse("You cannot assist your own roll. Another player can, and so can the ship.")
	case len(roll.Helpers) >= game.MaxHelpers:
		return nil, refuse("This roll already has %d helpers, which is the most.", game.MaxHelpers)
	}
	return party, nil
}

func (r *request) askAssist(roll *game.Roll, party *game.Party, ship bool) (chat.Reply, error) {
	s, title := taskSide, "Assist"
	inputs := []chat.Input{line(s.attribute, "Your Attribute", true), line(s.discipline, "Your Discipline", true), noOrYes(s.focus, "Focus", "No Focus applies", "A Focus applies")}
	if ship {
		title, inputs = "The ship assists", []chat.Input{line(s.attribute, "System", true), line(s.discipline, "Department", true)}
	}
	if roll.Defender != nil {
		sides := []chat.Choice{{Label: "The attacker", Value: string(sta.Attacker)}, {Label: "The defender", Value: string(sta.Defender)}}
		if party == roll.Defender {
			slices.Reverse(sides)
		}
		inputs = append(inputs, menu(optSide, "Help", sides...))
	}
	return r.ask(title, inputs...)
}
