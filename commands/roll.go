package commands

import (
	"errors"

	"github.com/adjutant-bot/adjutant/internal/chat"
	"github.com/adjutant-bot/adjutant/internal/game"
	"github.com/adjutant-bot/adjutant/internal/plain"
)

var optExpression = parsed("dice", "Such as 3d6+2, 4d6kh3 (keep the highest 3), 2d20kl1 or d100", 59, func(s string) (plain.Roll, error) {
	roll, err := plain.Parse(s)
	if bad, ok := errors.AsType[*plain.SyntaxError](err); ok {
		return nil, refuse("%s %s.", quoted(bad.Part), bad.Problem)
	}
	return roll, err
}).required()

func rollCommand() *command {
	return &command{
		name: "roll", help: "Roll plain dice",
		examples: []string{"/roll dice:3d6+2", "/roll dice:4d6kh3 secret:true"},
		options:  []declaration{optExpression, optSecret, optNote},
		run: func(r *request) (chat.Reply, error) {
			card := r.newCard()
			card.Plain = &game.Plain{Name: r.name(), Roll: optExpression.of(r)}
			card.Plain.Roll.Roll(&r.dice)
			return r.post(card)
		},
	}
}
