package commands

import (
	"github.com/adjutant-bot/adjutant/internal/chat"
	"github.com/adjutant-bot/adjutant/internal/sheet"
	"github.com/adjutant-bot/adjutant/internal/view"
	"github.com/adjutant-bot/adjutant/rules/sta"
)

func editSheet(r *request) (chat.Reply, error) {
	s, err := r.namedToChange("edit")
	if err != nil {
		return chat.Reply{}, err
	}
	var changed []string
	for _, arg := range r.Args {
		if arg.Name != optOwnName.Name {
			changed = append(changed, arg.Name)
		}
	}
	if len(changed) == 0 {
		return chat.Reply{}, refuse("Name something to change.")
	}
	if tier, given := optNewTier.get(r); given {
		if err := r.needGM("change a tier"); err != nil {
			return chat.Reply{}, err
		}
		s.Tier = sta.Tier(view.When(tier != noTier, string(tier)))
	}
	if err := r.fill(s); err != nil {
		return chat.Reply{}, err
	}
	if err := r.rename(s); err != nil {
		return chat.Reply{}, err
	}
	if err := r.handOver(s); err != nil {
		return chat.Reply{}, err
	}
	reply := r.sheetReply("Sheet edited", s)
	r.record(r.summary + " (" + view.List(changed, "and") + ")")
	return reply, checked(s)
}

func (r *request) rename(s *sheet.Sheet) error {
	oldKey := s.Key()
	if s.Name = optRename.or(r, s.Name); s.Key() == oldKey {
		return nil
	}
	if other, err := r.Sheet(s.Key()); err != nil {
		return err
	} else if other != nil {
		return taken(other.Name)
	}
	return r.RenameSheet(oldKey, s)
}

// handOver gives a sheet to the person named by the owner option. It does not take
// the place of a sheet that they already use.
func (r *request) handOver(s *sheet.Sheet) error {
	owner, given := optOwner.get(r)
	switch {
	case !given:
		return nil
	case owner.Role:
		return refuse("A sheet's `owner` is a person, not a role.")
	case s.NPC():
		return refuse("An NPC is the GM's to play, so it has no `owner`.")
	}
	s.Owner = owner.Value
	if active, err := r.Active(s.Owner, s.Kind); active != nil || err != nil {
		return err
	}
	return r.Activate(s.Owner, s)
}
