package game

import (
	"github.com/adjutant-bot/adjutant/internal/store"
)

// A Card is a posted reply that controls can change. It holds exactly one of the
// kinds below.
type Card struct {
	// ID is that of the event that posted the Card.
	ID string `json:"-"`
	// Owner is the ID of whoever posted it.
	Owner string `json:"owner"`
	Note  string `json:"note,omitempty"`
	// History says, in Markdown, what the roll cost and what has happened to it.
	History []string `json:"history,omitempty"`
	// Had lists the action of every control that the Card has ever shown.
	Had []string `json:"had,omitempty"`

	Roll  *Roll  `json:"roll,omitempty"`
	Check *Check `json:"check,omitempty"`
}

// A Character is whoever a roll is made for or against.
type Character struct {
	Name string `json:"name,omitempty"`
	// Player is the ID of the person who decides for them.
	Player string `json:"player,omitempty"`
}

// Card returns the card that an event posted at this table, or nil.
func (b *Books) Card(event string) (*Card, error) {
	card, err := load[Card](b, store.CardKey(event))
	if card != nil {
		card.ID = event
	}
	return card, err
}
