package commands

import (
	"fmt"
	"strconv"

	"github.com/adjutant-bot/adjutant/internal/chat"
	"github.com/adjutant-bot/adjutant/rules/sta"
)

// ask replies with a form, which comes back to the same control. A handler checks
// who may use it before asking, and again when the form returns.
func (r *request) ask(title string, inputs ...chat.Input) (chat.Reply, error) {
	inputs = inputs[:min(len(inputs), chat.MaxInputs)] // the least needed come last
	return chat.Reply{Private: true, Form: &chat.Form{ID: r.control.String(), Title: title, Inputs: inputs}}, nil
}

// line is a form's line of text for an option.
func line(o declaration, label string, required bool) chat.Input {
	p := o.declare()
	in := chat.Input{Name: p.Name, Label: label, Required: required, Max: p.Max}
	if p.Kind == chat.Integer {
		in.Max, in.Help = 4, fmt.Sprintf("A number from %d to %d", p.Min, p.Max)
	}
	return in
}

// menu is a form's menu for an option, with its first choice picked.
func menu(o declaration, label string, choices ...chat.Choice) chat.Input {
	choices[0].Picked = true
	return chat.Input{Name: o.declare().Name, Label: label, Required: true, Choices: choices}
}

func noOrYes(o option[bool], label, no, yes string) chat.Input {
	return menu(o, label, chat.Choice{Label: no, Value: "false"}, chat.Choice{Label: yes, Value: "true"})
}

// handInputs asks how many dice to buy, how to pay, and about Determination.
// The number is left unsaid by default, so that it can grow with Determination.
func handInputs(s side) []chat.Input {
	dice := chat.Input{Name: s.dice.Name, Label: "Dice in all, if you buy any"}
	for size := sta.BaseDice + 1; size <= sta.MaxDice; size++ {
		dice.Choices = append(dice.Choices, chat.Choice{
			Label: strconv.Itoa(size) + " dice", Value: strconv.Itoa(size), Detail: fmt.Sprintf("Costs up to %d", sta.DicePrice(size-sta.BaseDice)),
		})
	}
	return []chat.Input{dice, payInput("Pay for them with"), noOrYes(optDetermination, "Determination", "Keep it", "Spend it, for a die set to 1")}
}

func payInput(label string) chat.Input {
	return menu(optPay, label,
		chat.Choice{Label: "Momentum", Value: string(sta.PayMomentum)},
		chat.Choice{Label: "Threat", Value: string(sta.PayThreat)},
		chat.Choice{Label: "Momentum first, then Threat", Value: string(sta.PayMixed)})
}
