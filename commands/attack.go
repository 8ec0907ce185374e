package commands

import (
	"cmp"
	"fmt"

	"github.com/adjutant-bot/adjutant/internal/chat"
	"github.com/adjutant-bot/adjutant/internal/game"
	"github.com/adjutant-bot/adjutant/internal/view"
	"github.com/adjutant-bot/adjutant/rules/sta"
)

var (
	meleeSide     = newSide("", "Daring", "Security")
	meleeOpponent = newSide("vs-", "Daring", "Security")
	rangedSide    = newSide("", "Control", "Security")

	optMeleeWeapon    = newWeaponOption("weapon", "Your weapon: a name, or a number for its rating (default: unarmed)", sta.Melee, (*request).likelyActor)
	optOpponentWeapon = newWeaponOption("vs-weapon", "The other side's weapon, for their strike back (default: unarmed)", sta.Melee, (*request).likelyTarget)
	optRangedWeapon   = newWeaponOption("weapon", "A name, or a number for its rating; leave it out to roll only to hit", sta.Ranged, (*request).likelyActor)

	optLethal = boolean("lethal", "Attack to kill, which adds 1 Threat")
	optCharge = choice("charge", "The quality that a prepared shot adds to a weapon with Charge",
		sta.ChargeArea, sta.ChargeIntense, sta.ChargePiercing, sta.ChargeVicious)
)

func meleeCommand() *command {
	a, d := meleeSide, meleeOpponent
	return &command{
		name: "melee",
		help: "Fight hand to hand: both sides roll, and the winner deals damage",
		examples: []string{
			"/melee daring:10 security:2 vs-daring:10 vs-security:3",
			"/melee daring:11 security:4 vs-daring:9 vs-security:2 weapon:bat'leth vs-weapon:knife lethal:true resistance:1",
		},
		options: []declaration{
			a.attribute, a.discipline, d.attribute, d.discipline,
			optMeleeWeapon, a.focus, a.difficulty, a.dice, optOpponentWeapon, d.focus, d.difficulty, d.dice,
			optPay, optDetermination, optLethal, optResistance, optNPCSides, optAs, optNote,
		},
		run: rollMelee,
	}
}

func rangedCommand() *command {
	s := rangedSide
	return &command{
		name: "ranged",
		help: "Shoot, and roll the damage of a hit",
		examples: []string{
			"/ranged control:10 security:3 weapon:phaser 2",
			"/ranged control:10 security:3 weapon:phaser 3 focus:true charge:piercing resistance:2 cover:2",
		},
		options: []declaration{
			s.attribute, s.discipline, optRangedWeapon, s.focus, s.difficulty.described("Difficulty (default 2)"), s.dice,
			optPay, optDetermination, optCharge, optLethal, optResistance, optCover, optComplication, optNPC, optAs, optNote,
		},
		run: rollRanged,
	}
}

func rollMelee(r *request) (chat.Reply, error) {
	card, roll := r.newRoll(game.Melee)
	entrants, err := r.enterBoth(roll, meleeSide, meleeOpponent)
	if err != nil {
		return chat.Reply{}, err
	}
	for i, o := range []weaponOption{optMeleeWeapon, optOpponentWeapon} {
		weapon, err := r.weapon(o, entrants[i].sheet)
		if err != nil {
			return chat.Reply{}, err
		}
		entrants[i].Strike = &sta.Strike{Weapon: *cmp.Or(weapon, new(entrants[i].sheet.Unarmed(roll.Rules()))), Security: entrants[i].Task.Discipline}
	}
	if attacker := entrants[0].sheet; attacker != nil {
		entrants[1].Strike.Resistance = attacker.Armour
	}
	return r.attack(card, entrants...)
}

func rollRanged(r *request) (chat.Reply, error) {
	card, roll := r.newRoll(game.Ranged)
	shooter, err := r.enterAlone(roll, rangedSide, new(sta.RangedDifficulty))
	if err != nil {
		return chat.Reply{}, err
	}
	weapon, err := r.weapon(optRangedWeapon, shooter.sheet)
	if err != nil {
		return chat.Reply{}, err
	}
	if weapon == nil {
		if name := r.firstGiven(optCharge, optResistance, optCover); name != "" {
			return chat.Reply{}, refuse("`%s` changes the damage, and with no `weapon` there is none to roll.", name).try(r.retyped("weapon", "phaser 2"))
		}
		return r.attack(card, shooter)
	}
	if charge, given := optCharge.get(r); given {
		if !weapon.Charge {
			return chat.Reply{}, refuse("%s does not have Charge. Leave `charge` out, or use a phaser.", view.Bold(cmp.Or(weapon.Name, "A plain weapon")))
		}
		*weapon = weapon.Charged(charge)
	}
	shooter.Strike = &sta.Strike{Weapon: *weapon, Security: shooter.Task.Discipline}
	return r.attack(card, shooter)
}

// attack applies what melee and shooting share, then rolls. The first entrant attacks.
func (r *request) attack(card *game.Card, entrants ...entrant) (chat.Reply, error) {
	attacker, lethal := entrants[0], optLethal.of(r)
	if strike := attacker.Strike; strike != nil {
		strike.Lethal, strike.Resistance, strike.Cover = lethal, optResistance.of(r), optCover.of(r)
		if harder := card.Roll.Rules().Misuse(strike.Weapon, lethal); harder > 0 {
			*attacker.Task.Difficulty += harder
			r.remark(card, fmt.Sprintf("+%d Difficulty: %s is not made for a %slethal attack", harder, chat.Escape(strike.Weapon.Name), view.When(!lethal, "non-")), r.Table.Pools)
		}
	}
	if lethal {
		if err := r.charge(card, "A lethal attack", sta.LethalPrice, sta.PayThreat, attacker.Task.NPC); err != nil {
			return chat.Reply{}, err
		}
	}
	if err := r.rollEntrants(card, entrants...); err != nil {
		return chat.Reply{}, err
	}
	return r.post(card)
}
