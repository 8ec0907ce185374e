package game

import (
	"github.com/adjutant-bot/adjutant/internal/plain"
	"github.com/adjutant-bot/adjutant/internal/store"
	"github.com/adjutant-bot/adjutant/rules/sta"
)

// A Card is a posted reply that controls can change. It holds exactly one of the
// kinds below.
type Card struct {
	// ID is that of the event that posted the Card.
	ID string `json:"-"`
	// Owner is the ID of whoever posted it.
	Owner string `json:"owner"`
	Note  string `json:"note,omitempty"`
	// Scene is the Table's when the Card was posted. Its controls close with that scene.
	Scene int `json:"scene,omitempty"`
	// A Secret card is seen by its Owner alone, and runs up Debts in place of moving the pools.
	Secret bool   `json:"secret,omitempty"`
	Debts  []Debt `json:"debts,omitempty"`
	// Awaits is the card of the hidden Call that this one answers, until that is revealed.
	Awaits string `json:"awaits,omitempty"`
	// Behind says that the Card was changed from another, so that its posted copy is out of date.
	Behind bool `json:"behind,omitempty"`
	// Moves counts uses of repeatable controls. Each carries the count, to tell a double click from a second use.
	Moves int `json:"moves,omitempty"`
	// History says, in Markdown, what the roll cost and what has happened to it.
	History []string `json:"history,omitempty"`
	// Had lists the action of every control that the Card has ever shown.
	Had []string `json:"had,omitempty"`

	Roll  *Roll  `json:"roll,omitempty"`
	Check *Check `json:"check,omitempty"`
	Plain *Plain `json:"plain,omitempty"`
	Call  *Call  `json:"call,omitempty"`
	Offer *Offer `json:"offer,omitempty"`
}

// A Debt is a price that a secret roll pays when it is revealed.
type Debt struct {
	What  string  `json:"what"`
	Price int     `json:"price"`
	Pay   sta.Pay `json:"pay"`
	NPC   bool    `json:"npc,omitempty"`
}

// Plain is a roll of ordinary dice.
type Plain struct {
	Name string     `json:"name"`
	Roll plain.Roll `json:"roll"`
}

// An Offer is a request that was refused for want of Momentum, kept to be paid for with Threat.
type Offer struct {
	Command string `json:"command,omitempty"`
	Control string `json:"control,omitempty"`
	Args    []Arg  `json:"args,omitempty"`
	Taken   bool   `json:"taken,omitempty"`
}

// An Arg is one of an Offer's options.
type Arg struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// A Character is whoever a roll is made for or against.
type Character struct {
	Name string `json:"name,omitempty"`
	// Player is the ID of the person who decides for them. If it is empty, any player may.
	Player string `json:"player,omitempty"`
	// Sheet is the key of their sheet, if they have one.
	Sheet string `json:"sheet,omitempty"`
	// Private keeps a saved NPC's scores off the card.
	Private bool `json:"private,omitempty"`
}

// Card returns the card that an event posted at this table, or nil.
func (b *Books) Card(event string) (*Card, error) {
	card, err := load[Card](b, store.CardKey(event))
	if card != nil {
		card.ID = event
	}
	return card, err
}
