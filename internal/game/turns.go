package game

import (
	"cmp"
	"errors"
	"slices"

	"github.com/adjutant-bot/adjutant/rules"
	"github.com/adjutant-bot/adjutant/rules/tank"
)

// The most that one turn order holds, and the most turns that one of them has in a round.
const (
	MaxCombatants = 40
	MaxTurns      = 9
)

// Turns is a turn order: two sides that alternate, or tanks in order of initiative.
type Turns struct {
	Tanks      bool         `json:"tanks,omitempty"`
	Round      int          `json:"round"`
	Combatants []*Combatant `json:"combatants"`
	// Current is the name of whoever is acting. It is empty before the first turn.
	Current string `json:"current,omitempty"`
	// NPCsNext says which side is due, if it has anyone left.
	NPCsNext bool `json:"npcs_next,omitempty"`
	// Kept says that a side has kept the initiative, and the other has not acted since.
	Kept bool `json:"kept,omitempty"`
	// LastNPC says which side acted last.
	LastNPC bool `json:"last_npc,omitempty"`
}

// A Combatant is anyone in a turn order.
type Combatant struct {
	Name  string `json:"name"`
	Sheet string `json:"sheet,omitempty"`
	NPC   bool   `json:"npc,omitempty"`
	// Turns is how many they have in a round, and Taken how many of those are used.
	Turns int `json:"turns"`
	Taken int `json:"taken,omitempty"`
	// A tank's Initiative is its d10 plus its Reflexes.
	Reflexes   int `json:"reflexes,omitempty"`
	Initiative int `json:"initiative,omitempty"`
	// Down follows their sheet's Injuries, so it is not stored.
	Down bool `json:"-"`
}

// Waiting reports whether the Combatant has yet to act in this round.
func (c *Combatant) Waiting() bool { return !c.Down && c.Taken < c.Turns }

func (t *Turns) those(test func(*Combatant) bool) []*Combatant {
	return slices.DeleteFunc(slices.Clone(t.Combatants), func(c *Combatant) bool { return !test(c) })
}

// RoundOver reports whether everyone who can act has.
func (t *Turns) RoundOver() bool { return !slices.ContainsFunc(t.Combatants, (*Combatant).Waiting) }

// Due returns who may take the next turn. When a round is over, that is in the next
// one; for tanks it is then unknown until they have rolled again.
func (t *Turns) Due() []*Combatant {
	able := t.those((*Combatant).Waiting)
	switch {
	case t.Tanks:
		return able[:min(1, len(able))]
	case len(able) == 0:
		able = t.those(func(c *Combatant) bool { return !c.Down })
	}
	if side := slices.DeleteFunc(slices.Clone(able), func(c *Combatant) bool { return c.NPC != t.NPCsNext }); len(side) > 0 {
		return side
	}
	return able
}

// NewRound gives everyone their turns back. Tanks roll for their order again.
func (t *Turns) NewRound(src rules.Source) {
	t.Round++
	for _, c := range t.Combatants {
		if c.Taken = 0; t.Tanks {
			c.Initiative = tank.Initiative(src, c.Reflexes)
		}
	}
	t.Sort()
}

// Sort puts tanks in order of initiative. A tie goes to the better Reflexes.
func (t *Turns) Sort() {
	slices.SortStableFunc(t.Combatants, func(a, b *Combatant) int { return cmp.Or(b.Initiative-a.Initiative, b.Reflexes-a.Reflexes) })
}

// Give starts the turn of someone who is Due, in a round that is not over.
func (t *Turns) Give(c *Combatant) {
	c.Taken++
	t.Kept = t.Kept && c.NPC == t.LastNPC
	t.Current, t.LastNPC, t.NPCsNext = c.Name, c.NPC, !c.NPC
}

// The reasons that a side cannot keep the initiative.
var (
	ErrNoTurn      = errors.New("game: that side is not acting")
	ErrAlreadyKept = errors.New("game: the side has kept the initiative already")
	ErrNoAlly      = errors.New("game: nobody on the side has yet to act")
	ErrNoNeed      = errors.New("game: the side is next anyway")
)

// Keep makes the acting side go next too.
func (t *Turns) Keep(npc bool) error {
	dueIs := func() bool {
		due := t.Due()
		return len(due) > 0 && due[0].NPC == npc
	}
	switch {
	case t.Tanks || t.Current == "" || t.LastNPC != npc:
		return ErrNoTurn
	case t.Kept:
		return ErrAlreadyKept
	case dueIs():
		return ErrNoNeed
	}
	if t.NPCsNext = npc; !dueIs() {
		t.NPCsNext = !npc
		return ErrNoAlly
	}
	t.Kept = true
	return nil
}

// CanKeep reports whether Keep would succeed.
func (t *Turns) CanKeep(npc bool) bool {
	trial := *t
	return trial.Keep(npc) == nil
}
