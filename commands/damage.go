package commands

import (
	"github.com/adjutant-bot/adjutant/internal/chat"
	"github.com/adjutant-bot/adjutant/internal/game"
	"github.com/adjutant-bot/adjutant/internal/sheet"
	"github.com/adjutant-bot/adjutant/internal/view"
	"github.com/adjutant-bot/adjutant/rules/sta"
)

// maxChallengeDice bounds one roll of damage or cover.
const maxChallengeDice = 50

var (
	optAnyWeapon  = newWeaponOption("weapon", "A name, or a number for its rating", "", (*request).likelyActor)
	optSecurity   = integer("security", "Your Security, if not from a sheet; it adds to the weapon's dice", 0, sheet.MaxDiscipline)
	optDamageDice = integer("dice", "How many Challenge Dice to roll, in place of a weapon", 1, maxChallengeDice)
	optVicious    = integer("vicious", "Extra damage for each Effect, on top of the weapon's", 0, sheet.MaxQuality)
	optPiercing   = integer("piercing", "Resistance ignored for each Effect, on top of the weapon's (2e: ignores Protection)", 0, sheet.MaxQuality)
	optResistance = integer("resistance", "The target's Resistance (2e: Protection), if not from their sheet", 0, sheet.MaxArmour)
	optCover      = integer("cover", "The target's cover, in Challenge Dice (2e: any cover makes a shot opposed)", 0, maxChallengeDice)
)

func strikeOptions() []declaration {
	return []declaration{optAnyWeapon, optSecurity, optDamageDice, optVicious, optPiercing, optResistance, optCover, optTarget, optAs}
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
	card, roll := r.newRoll(game.Damage)
	if err := r.strike(roll); err != nil {
		return chat.Reply{}, err
	}
	return r.post(card)
}

// strike fills in a roll of damage alone, from strikeOptions.
func (r *request) strike(roll *game.Roll) error {
	who, err := r.soleRoller(game.Damage)
	if err != nil {
		return err
	}
	target, err := r.target(game.Damage, who)
	if err != nil {
		return err
	}
	weapon, err := r.weapon(optAnyWeapon, who, roll.Rules())
	security, known := who.Score("Security")
	switch {
	case err != nil:
	case r.has(optDamageDice) && r.has(optAnyWeapon, optSecurity):
		err = refuse("Give `weapon` and `security`, or else `dice`, but not both.")
	case r.has(optDamageDice):
		weapon, security = &sta.Weapon{Rating: optDamageDice.of(r)}, 0
	case weapon == nil:
		err = refuse("Name a `weapon`%s.", view.When(roll.Rules().RollsDamage(), " and give your `security`, or give a number of `dice`"))
	case !known && !r.has(optSecurity) && roll.Rules().RollsDamage():
		err = missing(optSecurity).try(r.retyped(optSecurity.Name, "2"))
	}
	if err != nil {
		return err
	}
	weapon.Vicious += optVicious.of(r)
	weapon.Piercing += optPiercing.of(r)
	// What the GM deals to the crew, as nobody in particular, is paid for in Threat.
	hazard := who == nil && r.isGM() && target != nil && !target.NPC()
	intent, _ := roll.Rules().Intend(*weapon, nil)
	roll.Attacker = game.Party{
		Character: r.character(who), Task: sta.Task{NPC: optNPC.or(r, who.NPC() || hazard)},
		Strike: &sta.Strike{Weapon: *weapon, Security: optSecurity.or(r, security), Lethal: intent.Lethal},
	}
	r.aim(roll, target)
	return nil
}
