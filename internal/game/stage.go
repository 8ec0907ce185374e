package game

import (
	"slices"

	"github.com/adjutant-bot/adjutant/internal/store"
	"github.com/adjutant-bot/adjutant/rules/sta"
)

// The most that a Stage holds, so that the board fits one embed.
const (
	MaxTraits   = 12
	MaxProjects = 5
)

// The bounds of an extended task's terms, and of any Difficulty.
const (
	MaxTrack      = 100
	MaxMagnitude  = 10
	MaxDifficulty = 20
)

var stageKey = store.Key{Kind: "stage"}

// A Stage is what is in play at a table besides its pools and sheets. Most rolls never read it.
type Stage struct {
	Traits   []string   `json:"traits,omitempty"`
	Turns    *Turns     `json:"turns,omitempty"`
	Projects []*Project `json:"projects,omitempty"`
	// BoardMoves and TurnMoves count uses of those controls, as a Card's Moves does.
	BoardMoves int `json:"board_moves,omitempty"`
	TurnMoves  int `json:"turn_moves,omitempty"`
}

// Stage returns the table's Stage, with those who have fallen marked in its turn order.
func (b *Books) Stage() (*Stage, error) {
	stage, err := loadOrNew[Stage](b, stageKey)
	if err != nil || stage.Turns == nil {
		return stage, err
	}
	for _, c := range stage.Turns.Combatants {
		s, err := b.Sheet(c.Sheet)
		if err != nil {
			return nil, err
		}
		c.Down = c.Sheet != "" && (s == nil || s.Condition.Injuries > 0)
	}
	return stage, nil
}

// A Project is an extended task in play.
type Project struct {
	// ID is that of the event that started it.
	ID    string       `json:"id"`
	Name  string       `json:"name"`
	Terms sta.Extended `json:"terms"`
	// Shares are kept apart, so that a card can still change its own after later rolls.
	Shares []Share `json:"shares,omitempty"`
}

// A Share is the Work of one roll.
type Share struct {
	Card    string `json:"card"`
	Edition int    `json:"edition"`
	Work    int    `json:"work"`
}

// Progress adds up the Shares.
func (p *Project) Progress() sta.Progress {
	var progress sta.Progress
	for _, s := range p.Shares {
		progress = edition(s.Edition).Advance(p.Terms, progress, s.Work)
	}
	return progress
}

// credit sets a card's Share.
func (p *Project) credit(share Share) {
	if i := slices.IndexFunc(p.Shares, func(s Share) bool { return s.Card == share.Card }); i >= 0 {
		p.Shares[i] = share
	} else if share.Work > 0 {
		p.Shares = append(p.Shares, share)
	}
}

// Toward is a Roll's part in a Project, with the Project as it stood when the Roll last changed.
type Toward struct {
	Project  string       `json:"project"`
	Name     string       `json:"name"`
	Terms    sta.Extended `json:"terms"`
	Progress sta.Progress `json:"progress"`
	// Gained is the Breakthroughs that the Project would lack without this Roll.
	Gained int        `json:"gained,omitempty"`
	Effort sta.Strike `json:"effort"`
}

// Work returns what a Roll adds to its Project.
func (r *Roll) Work() int {
	if r.Toward == nil || r.Winner() == nil {
		return 0
	}
	return r.Rules().Work(r.Toward.Effort)
}

// Advance brings a card's Share of its Project into step with its roll.
// A Project that has been ended is left alone.
func (b *Books) Advance(card *Card) error {
	stage, err := b.Stage()
	if err != nil {
		return err
	}
	roll := card.Roll
	for _, p := range stage.Projects {
		if p.ID == roll.Toward.Project {
			p.credit(Share{Card: card.ID, Edition: roll.Edition})
			without := p.Progress()
			p.credit(Share{Card: card.ID, Edition: roll.Edition, Work: roll.Work()})
			roll.Toward.Progress = p.Progress()
			roll.Toward.Gained = roll.Toward.Progress.Breakthroughs - without.Breakthroughs
		}
	}
	return nil
}
