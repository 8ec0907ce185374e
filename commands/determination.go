package commands

import (
	"fmt"

	"github.com/adjutant-bot/adjutant/internal/game"
	"github.com/adjutant-bot/adjutant/internal/view"
)

// spendDetermination uses a party's one Determination for a roll. Without a sheet, nothing counts it.
func (r *request) spendDetermination(card *game.Card, p *game.Party) error {
	s, err := r.Sheet(p.Sheet)
	switch {
	case err != nil:
		return err
	case p.Determined:
		return refuse("Determination has already been spent on this roll.")
	case s != nil && s.Determination == 0:
		return refuse("%s has no Determination left.", view.Bold(s.Name)).try("/character edit name:" + s.Name + " determination:1")
	}
	p.Determined = true
	if card.Secret {
		return nil // it is taken at the reveal
	}
	return r.takeDetermination(card, p)
}

func (r *request) takeDetermination(card *game.Card, p *game.Party) error {
	s, err := r.Sheet(p.Sheet)
	if s != nil && s.Determination > 0 {
		s.Determination--
		card.History = append(card.History, "Determination spent"+view.When(!s.NPC(), fmt.Sprintf(": %d → %d", s.Determination+1, s.Determination)))
	}
	return err
}
