package commands

import (
	"github.com/adjutant-bot/adjutant/internal/chat"
	"github.com/adjutant-bot/adjutant/internal/game"
	"github.com/adjutant-bot/adjutant/internal/sheet"
	"github.com/adjutant-bot/adjutant/rules/sta"
)

// maxChallengeDice bounds one roll of damage or cover.
const maxChallengeDice = 50

var (
	optAnyWeapon  = newWeaponOption("weapon", "A name, or a number for its rating", "", (*request).likelyActor)
	optSecurity   = integer("security", "Your Security, if not from a sheet; it adds to the weapon's dice", 0, sheet.MaxDiscipline)
	optDamageDice = integer("dice", "How many Challenge Dice to roll, in place of a weapon", 1, maxChallengeDice)
	optVicious    = integer("vicious", "Extra damage for each Effect, on top of the weapon's", 0, sheet.MaxQuality)
	optPiercing   = integer("piercing", "Resistance ignored for each Effect, on top of the weapon's", 0, sheet.MaxQuality)
	optResistance = integer("resistance", "The target's Resistance, from armour", 0, sheet.MaxArmour)
	optCover      = integer("cover", "The target's cover, in Challenge Dice", 0, maxChallengeDice)
)

func strikeOptions() []declaration {
	return []declaration{optAnyWeapon, optSecurity, optDamageDice, optVicious, optPiercing, optResistance, optCover, optAs}
}

func damageCommand() *command {
	return &command{
		name:     "damage",
		help:     "Roll damage on its own",
		examples: []string{"/damage weapon:phaser 1 security:3", "/damage dice:6 vicious:1 piercing:2 resistance:3"},
		options:  append(strikeOptions(), optNPC, optNote),
		run:      rollDamage,
	}
}

func rollDamage(r *request) (chat.Reply, error) {
	strike, who, err := r.strike()
	if err != nil {
		return chat.Reply{}, err
	}
	card, roll := r.newRoll(game.Damage)
	roll.Attacker = game.Party{Character: r.character(who), Task: sta.Task{NPC: optNPC.or(r, who.NPC())}, Strike: strike}
	return r.post(card)
}

// strike reads strikeOptions. It also returns the wielder's sheet, which may be nil.
func (r *request) strike() (*sta.Strike, *sheet.Sheet, error) {
	who, err := r.soleRoller(game.Damage)
	if err != nil {
		return nil, nil, err
	}
	weapon, err := r.weapon(optAnyWeapon, who)
	security, known := who.Score("Security")
	switch {
	case err != nil:
	case r.has(optDamageDice) && r.has(optAnyWeapon, optSecurity):
		err = refuse("Give `weapon` and `security`, or else `dice`, but not both.")
	case r.has(optDamageDice):
		weapon, security = &sta.Weapon{Rating: optDamageDice.of(r)}, 0
	case weapon == nil:
		err = refuse("Say what to roll: `weapon` and `security`, or `dice`.")
	case !known && !r.has(optSecurity):
		err = missing(optSecurity).try(r.retyped(optSecurity.Name, "2"))
	}
	if err != nil {
		return nil, nil, err
	}
	weapon.Vicious += optVicious.of(r)
	weapon.Piercing += optPiercing.of(r)
	return &sta.Strike{Weapon: *weapon, Security: optSecurity.or(r, security), Resistance: optResistance.of(r), Cover: optCover.of(r)}, who, nil
}
