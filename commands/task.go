package commands

import (
	"github.com/adjutant-bot/adjutant/internal/chat"
	"github.com/adjutant-bot/adjutant/internal/game"
)

var taskSide = newSide("", "", "")

func taskCommand() *command {
	s := taskSide
	return &command{
		name: "task",
		help: "Roll a 2d20 task, and save its Momentum",
		examples: []string{
			"/task attr:9 disc:3 diff:2",
			"/task attr:11 disc:4 diff:3 focus:true dice:3 pay:threat note:Scan the wreck",
		},
		options: []declaration{
			s.attribute, s.discipline, s.difficulty.described("Difficulty; leave it out to count successes only"), s.focus, s.dice,
			optFree, optPay, optComplication, optDetermination, optNPC, optSecret, optToward, optAs, optNote,
		},
		run: rollTask,
	}
}

func rollTask(r *request) (chat.Reply, error) {
	card, roll := r.newRoll(game.Task)
	project, err := r.toward()
	if err != nil {
		return chat.Reply{}, err
	}
	var difficulty *int
	if project != nil {
		difficulty = new(roll.Rules().NextDifficulty(project.Terms, project.Progress()))
	}
	roller, err := r.enterAlone(roll, taskSide, difficulty)
	if err != nil {
		return chat.Reply{}, err
	}
	if project != nil {
		effort := roll.Rules().Effort(project.Terms, roller.Task.Discipline)
		roll.Toward = &game.Toward{Project: project.ID, Name: project.Name, Terms: project.Terms, Effort: effort}
	}
	if err := r.rollEntrants(card, roller); err != nil {
		return chat.Reply{}, err
	}
	return r.post(card)
}
