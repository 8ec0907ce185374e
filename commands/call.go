package commands

import (
	"slices"

	"github.com/adjutant-bot/adjutant/internal/chat"
	"github.com/adjutant-bot/adjutant/internal/game"
	"github.com/adjutant-bot/adjutant/internal/sheet"
)

var (
	optCalledAttribute  = scoreName("attr", attributes)
	optCalledDiscipline = scoreName("disc", disciplines)
	optHidden           = boolean("hidden", "Keep the Difficulty or TN back until you reveal it")
)

// scoreName is the name of a score, or a number for everyone to use.
func scoreName(name string, g scoreGroup) option[string] {
	known, what := g.names(nil), g.anyEdition()
	return parsed(name, "The "+what+" to roll", 50, func(typed string) (string, error) {
		if isNumber(typed) {
			_, err := wholeNumber(name, typed, g.low, g.high)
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
	sheets, err := r.Sheets()
	if err != nil {
		return chat.Reply{}, err
	}
	named, err := r.namedCheck(sheets...)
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
	if call.Hidden {
		r.Table.Unrevealed++
	}
	card := r.newCard()
	card.Call = call
	return r.post(card)
}

func answerAction() *command {
	s := taskSide
	return &command{
		name: "answer", help: "Make the roll that the GM called for", run: onCard(answerCall),
		options: slices.Concat([]declaration{s.attribute, s.discipline, s.focus, s.dice, optFree, optPay, optDetermination, optAs}, declarations(abilityOptions)),
	}
}

func answerCall(r *request, card *game.Card) (chat.Reply, error) {
	call := card.Call
	kinds, roll := game.Task.Sheets(), r.answerTask
	if call.Tank != nil {
		kinds, roll = []sheet.Kind{sheet.Tank}, r.answerTank
	}
	who, err := r.actor(kinds...)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case slices.ContainsFunc(call.Answers, func(a game.Answer) bool { return r.repeats(a.Character, r.character(who)) }):
		return chat.Reply{}, refuse("You have already answered this call.")
	case len(call.Answers) >= game.MaxAnswers:
		return chat.Reply{}, refuse("This call already has %d answers, which is the most.", game.MaxAnswers)
	}
	answer := r.newCard()
	answer.Note, answer.Awaits = card.Note, card.ID
	if form, err := roll(call, answer, who); form.Form != nil || err != nil {
		return form, err
	}
	if !call.Hidden {
		call.Judge(answer)
	}
	call.Answers = append(call.Answers, game.Answer{Character: r.character(who), Card: answer.ID})
	return r.post(answer)
}

func (r *request) answerTask(call *game.Call, answer *game.Card, who *sheet.Sheet) (form chat.Reply, err error) {
	s := taskSide
	s.attribute.usual, s.discipline.usual = call.Task.Scores.Attribute, call.Task.Scores.Discipline
	if !r.Submitted {
		return r.ask("Answer the call", append(skillInputs(r.Table.Rules(), s, who), handInputs(s)...)...)
	}
	answer.Roll = r.Table.NewRoll(game.Task)
	roller, err := r.enter(answer.Roll, &answer.Roll.Attacker, s, who, who.NPC(), nil)
	if err != nil {
		return form, err
	}
	roller.Task.Range = call.Task.Range
	return form, r.rollEntrants(answer, roller)
}

func (r *request) answerTank(call *game.Call, answer *game.Card, who *sheet.Sheet) (form chat.Reply, err error) {
	needed := call.Tank.Abilities
	if !r.Submitted && !hasAll(who, needed) {
		return r.ask("Answer the call", abilityInputs(needed)...)
	}
	answer.Check = &game.Check{Named: call.Tank.Named, Modifier: call.Tank.Bonus}
	return form, r.rollAttempt(answer.Check, needed, who, call.Tank.Bonus)
}
