package commands

import (
	"cmp"
	"slices"

	"github.com/adjutant-bot/adjutant/internal/chat"
	"github.com/adjutant-bot/adjutant/internal/game"
	"github.com/adjutant-bot/adjutant/rules/sta"
)

var (
	optCalledAttribute  = scoreName("attr", "The Attribute to roll", "Attribute", sta.Attributes(), 1, maxAttribute)
	optCalledDiscipline = scoreName("disc", "The Discipline to roll", "Discipline", sta.Disciplines(), 0, maxDiscipline)
	optHidden           = boolean("hidden", "Keep the Difficulty or TN back until you reveal it")
)

// scoreName is the name of a score, or a number for everyone to use.
func scoreName(name, help, what string, known []string, low, high int) option[string] {
	return parsed(name, help, 50, func(typed string) (string, error) {
		if isNumber(typed) {
			_, err := wholeNumber(name, typed, low, high)
			return typed, err
		}
		return pick(what, typed, known)
	}).suggesting(func(*request) ([]chat.Choice, error) { return plainChoices(known), nil })
}

func callCommand() *command {
	return &command{name: "call", help: "Ask the players for a roll", subcommands: []*command{
		{
			name: "task", help: "Ask for a task, which players answer from a button",
			examples: []string{"/call task attr:reason disc:science diff:2", "/call task attr:insight disc:security diff:3 hidden:true note:Something is off"},
			options:  []declaration{optCalledAttribute, optCalledDiscipline, taskSide.difficulty.described("The Difficulty"), optComplication, optHidden, optNote},
			gmOnly:   "call for a roll", run: callTask,
		},
		{
			name: "tank", help: "Ask for a tank check, which players answer from a button",
			examples: []string{"/call tank check:salvage tn:6", "/call tank check:perception tn:8/2 hidden:true"},
			options:  []declaration{optCheck, optTN, optBonus, optHidden, optNote},
			gmOnly:   "call for a roll", run: callTank,
		},
	}}
}

func callTask(r *request) (chat.Reply, error) {
	return r.postCall(taskSide.difficulty, &game.Call{Task: &game.TaskCall{
		Scores:     game.ScoreNames{Attribute: optCalledAttribute.of(r), Discipline: optCalledDiscipline.of(r)},
		Difficulty: taskSide.difficulty.optional(r), Range: optComplication.of(r),
	}})
}

func callTank(r *request) (chat.Reply, error) {
	named, err := r.namedCheck()
	if err != nil {
		return chat.Reply{}, err
	}
	return r.postCall(optTN, &game.Call{Tank: &game.TankCall{Named: named, TN: optTN.optional(r), Bonus: optBonus.of(r)}})
}

func (r *request) postCall(target declaration, call *game.Call) (chat.Reply, error) {
	if call.Hidden = optHidden.of(r); call.Hidden && !r.has(target) {
		name := target.declare().Name
		return chat.Reply{}, refuse("`hidden` keeps `%s` back, so it needs one.", name).try(r.retyped(name, "3"))
	}
	card := r.newCard()
	card.Call = call
	return r.post(card)
}

func answerAction() *command {
	s := taskSide
	return &command{
		name: "answer", help: "Make the roll that the GM called for", run: onCard(answerCall),
		options: slices.Concat([]declaration{s.attribute, s.discipline, s.focus, s.dice, optFree, optPay, optDetermination}, abilities()),
	}
}

func answerCall(r *request, card *game.Card) (chat.Reply, error) {
	call := card.Call
	switch {
	case slices.ContainsFunc(call.Answers, func(a game.Answer) bool { return a.Player == r.From.ID }):
		return chat.Reply{}, refuse("You have already answered this call.")
	case len(call.Answers) >= game.MaxAnswers:
		return chat.Reply{}, refuse("This call already has %d answers, which is the most.", game.MaxAnswers)
	}
	answer := r.newCard()
	answer.Note, answer.Awaits = card.Note, card.ID
	roll := r.answerTask
	if call.Tank != nil {
		roll = r.answerTank
	}
	if form, err := roll(call, answer); form.Form != nil || err != nil {
		return form, err
	}
	if !call.Hidden {
		call.Judge(answer)
	}
	call.Answers = append(call.Answers, game.Answer{Character: answer.Roller(), Card: answer.ID})
	return r.post(answer)
}

func (r *request) answerTask(call *game.Call, answer *game.Card) (form chat.Reply, err error) {
	s := taskSide
	s.attribute.fixed, s.discipline.fixed = call.Task.Scores.Attribute, call.Task.Scores.Discipline
	if !r.Submitted {
		return r.ask("Answer the call", append([]chat.Input{
			line(s.attribute, "Your "+cmp.Or(s.attribute.fixed, "Attribute"), true),
			line(s.discipline, "Your "+cmp.Or(s.discipline.fixed, "Discipline"), true),
			noOrYes(s.focus, "Focus", "No Focus applies", "A Focus applies"),
		}, handInputs(s)...)...)
	}
	answer.Roll = r.Table.NewRoll(game.Task)
	roller, err := r.enterAlone(answer.Roll, s, nil)
	if err != nil {
		return form, err
	}
	roller.Task.Range = call.Task.Range
	return form, r.rollEntrants(answer, roller)
}

func (r *request) answerTank(call *game.Call, answer *game.Card) (form chat.Reply, err error) {
	if !r.Submitted {
		return r.ask("Answer the call", abilityInputs(call.Tank.Abilities)...)
	}
	answer.Check = &game.Check{Named: call.Tank.Named}
	return form, r.rollAttempt(answer.Check, call.Tank.Bonus)
}
