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

var optSide = choice("side", "Which side of an opposed roll to help", sta.Attacker, sta.Defender)

func assistAction() *command {
	s := taskSide
	return &command{
		name: "assist", help: "Add a d20 against your own target and Focus",
		options: []declaration{s.attribute, s.discipline, s.focus, optPay, optSide, optAs}, run: assistAs(sheet.Crew, sheet.Ship),
	}
}

func shipAction() *command {
	s := taskSide
	return &command{
		name: "ship", help: "Add the ship's d20, against System + Department, with a Focus",
		options: []declaration{s.attribute, s.discipline, optSide, optAs}, run: assistAs(sheet.Ship),
	}
}

func assistAs(kinds ...sheet.Kind) handler {
	return unsettled(func(r *request, card *game.Card) (chat.Reply, error) {
		who, err := r.actor(kinds...)
		if err != nil {
			return chat.Reply{}, err
		}
		helper := game.Helper{Character: r.character(who), Ship: kinds[0] == sheet.Ship || who != nil && who.Kind == sheet.Ship}
		if helper.Ship {
			helper.Player = r.From.ID // the ship is everyone's, so its die belongs to whoever rolls it
			if who == nil {
				helper.Name, who = "The ship", &sheet.Sheet{Name: "The ship", Kind: sheet.Ship}
			}
		}
		return r.assist(card, helper, who)
	})
}

func (r *request) assist(card *game.Card, helper game.Helper, who *sheet.Sheet) (chat.Reply, error) {
	roll := card.Roll
	party := r.helped(roll)
	err := r.mayHelp(roll, party, helper)
	// The GM may yet name another character in the form.
	if another := r.isGM() && !helper.Ship; !r.Submitted && (err == nil || another) {
		return r.askAssist(roll, party, helper, who, another)
	}
	if err != nil {
		return chat.Reply{}, err
	}
	var skill sta.Skill
	if helper.Scores, skill, err = r.skill(taskSide, who); err != nil {
		return chat.Reply{}, err
	}
	if err := r.charge(card, "Another helper", helperPrice(roll, party, helper), optPay.or(r, sta.PayMomentum), party.Task.NPC); err != nil {
		return chat.Reply{}, err
	}
	roll.Help(party, helper, sta.Helper{Skill: skill, Die: sta.Die{Face: r.dice.Roll(sta.D20)}})
	return r.revise(card, "Assisted"+view.When(who != nil, " as "+chat.Escape(helper.Name)))
}

func helperPrice(roll *game.Roll, party *game.Party, helper game.Helper) int {
	others := 0
	for _, d := range roll.DiceOf(party) {
		if d.Helper != nil && !d.Helper.Ship && !helper.Ship {
			others++
		}
	}
	return roll.Rules().HelperPrice(others)
}

// helped returns the side that a helper joins: the player characters', unless they choose.
func (r *request) helped(roll *game.Roll) *game.Party {
	side, chosen := optSide.get(r)
	if roll.Defender != nil && (side == sta.Defender || !chosen && roll.Attacker.Task.NPC && !roll.Defender.Task.NPC) {
		return roll.Defender
	}
	return &roll.Attacker
}

func (r *request) mayHelp(roll *game.Roll, party *game.Party, helper game.Helper) error {
	again := slices.ContainsFunc(roll.Helpers, func(h game.Helper) bool {
		if helper.Ship {
			return h.Ship && h.Defender == (party == roll.Defender)
		}
		return !h.Ship && r.repeats(h.Character, helper.Character)
	})
	inRoll := slices.ContainsFunc(roll.Parties(), func(p *game.Party) bool { return p.Sheet != "" && p.Sheet == helper.Sheet })
	switch {
	case again:
		return refuse("%s has already assisted this roll.", view.Bold(helper.Name))
	case party.Task.NPC && !r.isGM():
		return r.needGM("assist an NPC")
	case inRoll, !helper.Ship && !party.Task.NPC && r.repeats(party.Character, helper.Character):
		return refuse("You cannot assist your own roll. Another player can, and so can the ship.")
	case len(roll.Helpers) >= game.MaxHelpers:
		return refuse("This roll already has %d helpers, which is the most.", game.MaxHelpers)
	}
	return nil
}

func (r *request) askAssist(roll *game.Roll, party *game.Party, helper game.Helper, who *sheet.Sheet, another bool) (chat.Reply, error) {
	inputs := skillInputs(roll.Rules(), taskSide, who)
	if helper.Ship {
		inputs[0].Label, inputs[1].Label = "System", "Department"
	}
	if price := helperPrice(roll, party, helper); price > 0 && !party.Task.NPC {
		inputs = append(inputs, payInput(fmt.Sprintf("Another helper costs %d. Pay with", price)))
	}
	if roll.Defender != nil {
		sides := []chat.Choice{{Label: "The attacker", Value: string(sta.Attacker)}, {Label: "The defender", Value: string(sta.Defender)}}
		if party == roll.Defender {
			slices.Reverse(sides)
		}
		inputs = append(inputs, menu(optSide, "Help", sides...))
	}
	if another {
		inputs = append(inputs, line(optAs, "As another character, by name", false))
	}
	return r.ask(helper.Name+" assists", inputs...)
}
