package game

import (
	"slices"

	"github.com/adjutant-bot/adjutant/internal/chat"
	"github.com/adjutant-bot/adjutant/rules/sta"
)

// MaxSeats is how many people and roles can share the GM's seat.
const MaxSeats = 20

// A Table is one channel's game. The zero value is a new table.
type Table struct {
	Pools sta.Pools `json:"pools"`
	// Server is where the table is. It is empty for a direct message.
	Server string `json:"server,omitempty"`
	// Seats are those who hold the GM's seat.
	Seats []Seat `json:"seats,omitempty"`
	// Edition is 0 until the Table chooses, which plays as the first.
	Edition int         `json:"edition,omitempty"`
	Opposed sta.Compare `json:"opposed,omitempty"`
	// Pictures is nil until the Table chooses.
	Pictures *bool `json:"pictures,omitempty"`
	// Ship is the key of the ship that assists.
	Ship string `json:"ship,omitempty"`
	// Scene counts the scenes that have ended.
	Scene int `json:"scene,omitempty"`
	// FirstScene is the Scene at which the mission began.
	FirstScene int `json:"first_scene,omitempty"`
	// Unrevealed counts this scene's calls that are still hidden.
	Unrevealed int `json:"unrevealed,omitempty"`
}

// A Seat is a person or a role that acts as GM.
type Seat struct {
	ID   string `json:"id"`
	Role bool   `json:"role,omitempty"`
}

// IsGM reports whether a person may act as the Table's GM.
func (t *Table) IsGM(p chat.Person) bool {
	return p.Manager || slices.ContainsFunc(t.Seats, func(s Seat) bool {
		if s.Role {
			return slices.Contains(p.Roles, s.ID)
		}
		return s.ID == p.ID
	})
}

// Rules returns the edition that the Table plays.
func (t *Table) Rules() *sta.Edition { return edition(t.Edition) }

// NewRoll starts a Roll under the Table's present rules.
func (t *Table) NewRoll(kind Kind) *Roll {
	return &Roll{Kind: kind, Edition: t.Rules().Number(), Compare: t.Opposed}
}

// Peek returns the ID of the table that another channel plays at, and a copy of its state.
func (b *Books) Peek(channel string) (string, *Table, error) {
	id, state, err := b.tx.Peek(channel)
	if err != nil {
		return "", nil, err
	}
	table, err := decode[Table](state)
	return id, table, err
}
