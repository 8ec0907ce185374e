package commands

import (
	"github.com/adjutant-bot/adjutant/internal/chat"
	"github.com/adjutant-bot/adjutant/internal/game"
	"github.com/adjutant-bot/adjutant/rules/sta"
)

// maxChallengeDice bounds one roll of damage or cover.
const maxChallengeDice = 50

var (
	optAnyWeapon  = newWeaponOption("weapon", "A name, or a number for its rating", "")
	optSecurity   = integer("security", "Your Security, which adds that many Challenge Dice to the weapon's", 0, maxDiscipline)
	optDamageDice = integer("dice", "How many Challenge Dice to roll, in place of a weapon", 1, maxChallengeDice)
	optVicious    = integer("vicious", "Extra damage for each Effect, on top of the weapon's", 0, 10)
	optPiercing   = integer("piercing", "Resistance ignored for each Effect, on top of the weapon's", 0, 10)
	optResistance = integer("resistance", "The target's Resistance, from armour", 0, 50)
	optCover      = integer("cover", "The target's cover, in Challenge Dice", 0, maxChallengeDice)
)

func strikeOptions() []declaration {
	return []declaration{optAnyWeapon, optSecurity, optDamageDice, optVicious, optPiercing, optResistance, optCover}
}

func damageCommand() *command {
	return &command{
		name:     "damage",
		help:     "Roll damage on its own",
		examples: []string{"/damage weapon:phaser 1 security:3", "/damage dice:6 vicious:1 piercing:2 resistance:3"},
		options:  append(strikeOptions(), optNote),
		run:      rollDamage,
	}
}

func rollDamage(r *request) (chat.Reply, error) {
	strike, err := r.strike()
	if err != nil {
		return chat.Reply{}, err
	}
	card, roll := r.newRoll(game.Damage)
	roll.Attacker = game.Party{Character: game.Character{Name: r.name(), Player: r.From.ID}, Strike: strike}
	return r.post(card)
}

// strike reads strikeOptions.
func (r *request) strike() (*sta.Strike, error) {
	weapon, err := r.weapon(optAnyWeapon, r.Table.Rules())
	switch {
	case err != nil:
		return nil, err
	case r.has(optDamageDice) && r.has(optAnyWeapon, optSecurity):
		return nil, refuse("Give `weapon` and `security`, or else `dice`, but not both.")
	case r.has(optDamageDice):
		weapon = &sta.Weapon{Rating: optDamageDice.of(r)}
	case weapon == nil:
		return nil, refuse("Say what to roll: `weapon` and `security`, or `dice`.")
	case !r.has(optSecurity):
		return nil, missing(optSecurity).try(r.retyped(optSecurity.Name, "2"))
	}
	weapon.Vicious += optVicious.of(r)
	weapon.Piercing += optPiercing.of(r)
	return &sta.Strike{Weapon: *weapon, Security: optSecurity.of(r), Resistance: optResistance.of(r), Cover: optCover.of(r)}, nil
}
