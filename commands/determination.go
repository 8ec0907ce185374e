package commands

import (
	"fmt"

	"github.com/adjutant-bot/adjutant/internal/game"
	"github.com/adjutant-bot/adjutant/internal/view"
)

// spendDetermination uses a party's one Determination for a roll.
func (r *request) spendDetermination(card *game.Card, p *game.Party) error {
	if p.Determined {
		return refuse("Determination has already been spent on this roll.")
	}
	p.Determined = true
	return r.takeDetermination(card, p)
}

// takeDetermination takes 1 from a party's sheet, if it has one. A secret roll only
// checks that it is there, and takes it at the reveal.
func (r *request) takeDetermination(card *game.Card, p *game.Party) error {
	s, err := r.sheetOf(p.Character)
	switch {
	case s == nil:
		return err
	case s.Determination == 0:
		return refuse("%s has no Determination left to pay for this roll.", view.Bold(s.Name)).try("/character edit name:" + s.Name + " determination:1")
	case !card.Secret:
		s.Determination--
		card.History = append(card.History, "Determination spent"+view.When(!s.NPC(), fmt.Sprintf(": %d → %d", s.Determination+1, s.Determination)))
	}
	return nil
}
