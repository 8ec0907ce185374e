package commands

import (
	"slices"

	"github.com/adjutant-bot/adjutant/internal/chat"
	"github.com/adjutant-bot/adjutant/internal/game"
	"github.com/adjutant-bot/adjutant/internal/sheet"
	"github.com/adjutant-bot/adjutant/internal/view"
)

var (
	optTarget   = sheetOption("target", "Who is on the other side: their sheet gives their numbers", anyone, sheet.Crew)
	optOpponent = sheetOption("target", optTarget.Help, anyone, sheet.Crew, sheet.Ship)
)

// target returns the sheet that the target option names, or nil. It cannot be the roller's own.
func (r *request) target(kind game.Kind, roller *sheet.Sheet) (*sheet.Sheet, error) {
	typed, given := optTarget.get(r)
	if !given {
		return nil, nil
	}
	target, err := r.findSheet(typed, kind.Sheets()...)
	if err == nil && target == roller && kind != game.Damage {
		return nil, refuse("%s cannot be on both sides. Name another `target`, or roll `as` someone else.", view.Bold(target.Name))
	}
	return target, err
}

// aim notes who a roll is against, and puts their armour in the way of its strike.
func (r *request) aim(roll *game.Roll, target *sheet.Sheet) {
	armour := 0
	if target != nil {
		armour, roll.Target = target.Armour, new(r.character(target))
	}
	if strike := roll.Attacker.Strike; strike != nil {
		strike.Resistance, strike.Cover = optResistance.or(r, armour), optCover.of(r)
	}
}

// waitsFor reports whether a defender's own player is to make their choices and roll.
// The GM can do it for them at once, by typing those choices.
func (r *request) waitsFor(target *sheet.Sheet, d side) (bool, error) {
	if target == nil || target.NPC() || target.Owner == r.From.ID {
		return false, nil
	}
	chosen := r.firstGiven(d.focus, d.dice)
	if chosen != "" && !r.isGM() {
		return false, refuse("%s chooses the Focus and dice of %s, from the card. Leave `%s` out.", view.Mention(target.Owner), view.Bold(target.Name), chosen)
	}
	return chosen == "", nil
}

func defendAction() *command {
	s := taskSide
	return &command{
		name: "defend", help: "Choose your character's Focus and dice, and roll against an attack",
		options: []declaration{s.focus, s.dice, optPay, optFree, optDetermination, optMeleeWeapon}, run: onCard(defend),
	}
}

func defend(r *request, card *game.Card) (chat.Reply, error) {
	roll := card.Roll
	p := roll.Defender
	who, err := r.sheetOf(p.Character)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case !roll.Waiting:
		return chat.Reply{}, refuse("%s has already rolled.", view.Bold(p.Name))
	case !r.decidesFor(p):
		return chat.Reply{}, refuse("Only %s, or the GM, can roll for %s.", view.Mention(p.Player), view.Bold(p.Name))
	case !r.Submitted:
		return r.ask(p.Name+" defends", slices.Concat([]chat.Input{focusInput(taskSide, who)}, handInputs(taskSide), weaponInput(roll, who))...)
	}

	weapon, err := r.weapon(optMeleeWeapon, who, roll.Rules())
	if err != nil {
		return chat.Reply{}, err
	}
	if weapon != nil && p.Strike != nil {
		p.Strike.Weapon = *weapon
	}
	p.Task.Focus = p.Task.Focus || taskSide.focus.of(r)
	hand, err := r.hand(taskSide, roll.Rules())
	if err != nil {
		return chat.Reply{}, err
	}
	if err := r.rollEntrants(card, entrant{Party: p, sheet: who, hand: hand}); err != nil {
		return chat.Reply{}, err
	}
	roll.Waiting = false
	return r.revise(card, "Defended")
}

// weaponInput asks what a defender strikes back with, if they have a choice.
func weaponInput(roll *game.Roll, who *sheet.Sheet) []chat.Input {
	if roll.Defender.Strike == nil {
		return nil
	}
	choices := []chat.Choice{view.WeaponChoice(roll.Rules(), roll.Defender.Strike.Weapon)}
	for _, w := range append(optMeleeWeapon.usable(who.Arms(roll.Rules())), who.Unarmed(roll.Rules())) {
		if !slices.ContainsFunc(choices, func(c chat.Choice) bool { return c.Value == w.Name }) {
			choices = append(choices, view.WeaponChoice(roll.Rules(), w))
		}
	}
	if len(choices) == 1 || choices[0].Value == "" {
		return nil
	}
	return []chat.Input{menu(optMeleeWeapon, "Strike back with", choices...)}
}
