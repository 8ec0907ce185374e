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
			optFree, optPay, optComplication, optDetermination, optNPC, optSecret, optAs, optNote,
		},
		run: rollTask,
	}
}

func rollTask(r *request) (chat.Reply, error) {
	card, roll := r.newRoll(game.Task)
	roller, err := r.enterAlone(roll, taskSide, nil)
	if err != nil {
		return chat.Reply{}, err
	}
	if err := r.rollEntrants(card, roller); err != nil {
		return chat.Reply{}, err
	}
	return r.post(card)
}
