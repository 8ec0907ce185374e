package tables

import (
	"github.com/adjutant-bot/adjutant/commands/internal/command"
	"github.com/adjutant-bot/adjutant/internal/chat"
	"github.com/adjutant-bot/adjutant/internal/game"
	"github.com/adjutant-bot/adjutant/internal/play"
	"github.com/adjutant-bot/adjutant/internal/view"
)

var eraseCommand = &command.Command{
	Name:     "erase",
	Help:     "Delete everything that is stored about this table, after asking",
	Examples: []string{"/table erase"},
	GMOnly:   play.EraseTable,
	Private:  true,
	Run:      askToErase,
}

// askToErase posts the question as a card. The card is erased with the table, so that its
// button cannot erase whatever is played here afterwards.
func askToErase(r *command.Request) (command.Outcome, error) {
	home, question := r.Docs.Channel(), r.Game.NewCard(play.CardSpec{})
	return confirm(r, question, view.EraseQuestion(home, isLinked(r), len(r.Docs.SheetKeys())), view.AskedToErase), nil
}

// isLinked reports whether a GM has linked the channel to another's table, so that it may have an earlier one of its own.
func isLinked(r *command.Request) bool { return r.Docs.Channel() != r.Channel && r.Docs.Parent() == "" }

// confirm asks the sender a question privately, and saves the card that its button acts on.
func confirm(r *command.Request, question *game.Card, asked chat.Embed, summary string) command.Outcome {
	outcome := command.Private(asked)
	outcome.Reply.Controls, _ = command.ControlsOn(r, question)
	outcome.Entry = &command.Entry{Summary: summary, Kind: command.Unlisted, Posted: question}
	return outcome
}

// Erase confirms /table erase.
var Erase = command.CardControl{
	Action: "erase",
	Help:   "Confirm that the table is to be erased",
	Check:  play.CanErase,
	Look:   view.EraseButton,
	Run:    erase,
}

func erase(r *command.Request, question *game.Card) (command.Outcome, error) {
	if err := r.Game.MayErase(question); err != nil {
		return command.Outcome{}, err
	}
	return command.Outcome{Reply: chat.Reply{Embed: view.TableErased(r.Game.Sender.Name)}, EraseTable: true}, nil
}
