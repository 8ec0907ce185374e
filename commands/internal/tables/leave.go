package tables

import (
	"github.com/adjutant-bot/adjutant/commands/internal/command"
	"github.com/adjutant-bot/adjutant/internal/game"
	"github.com/adjutant-bot/adjutant/internal/play"
	"github.com/adjutant-bot/adjutant/internal/view"
)

var leaveCommand = &command.Command{
	Name:     "leave",
	Help:     "Delete your own sheets, rolls and name from this table, after asking",
	Examples: []string{"/table leave"},
	Private:  true,
	Run:      askToLeave,
}

// askToLeave posts the question as a card, which goes with the sender's other entries, so that its button works once.
func askToLeave(r *command.Request) (command.Outcome, error) {
	question := r.Game.NewCard(play.CardSpec{})
	question.AsksToLeave = true
	return confirm(r, question, view.LeaveQuestion(r.Game.Belongings(), isLinked(r)), view.AskedToLeave), nil
}

// Leave confirms /table leave.
var Leave = command.CardControl{
	Action: "leave",
	Help:   "Confirm that your own records are to be removed from the table",
	Check:  play.CanLeave,
	Look:   view.LeaveButton,
	Run: func(r *command.Request, question *game.Card) (command.Outcome, error) {
		if err := r.Game.MayLeave(question); err != nil {
			return command.Outcome{}, err
		}
		outcome := command.Public(view.Removed(r.Game.Sender.Name))
		outcome.RemoveSender = true
		return outcome, nil
	},
}
