package commands

import (
	"cmp"
	"fmt"

	"github.com/adjutant-bot/adjutant/internal/chat"
	"github.com/adjutant-bot/adjutant/internal/game"
	"github.com/adjutant-bot/adjutant/internal/sheet"
	"github.com/adjutant-bot/adjutant/internal/view"
	"github.com/adjutant-bot/adjutant/rules/sta"
)

var (
	meleeSide      = newSide("", "Daring", "Security")
	meleeOpponent  = newSide("vs-", "Daring", "Security")
	rangedOpponent = newSide("vs-", "Control", "Security")
	rangedSide     = newSide("", "Control", "Security")

	optMeleeWeapon    = newWeaponOption("weapon", "Your weapon: a name, or a number for its rating (default: unarmed)", sta.Melee, (*request).likelyActor)
	optOpponentWeapon = newWeaponOption("vs-weapon", "The other side's weapon, for their strike back (default: their sheet's best)", sta.Melee, (*request).likelyTarget)
	optRangedWeapon   = newWeaponOption("weapon", "A name, or a number for its rating; leave it out to roll only to hit", sta.Ranged, (*request).likelyActor)

	optLethal = boolean("lethal", "Attack to kill (2e: Deadly), which adds 1 Threat")
	optCharge = choice("charge", "The quality that a prepared shot adds to a weapon with Charge",
		sta.ChargeArea, sta.ChargeIntense, sta.ChargePiercing, sta.ChargeVicious)
)

func meleeCommand() *command {
	a, d := meleeSide, meleeOpponent
	return &command{
		name: "melee",
		help: "Fight hand to hand, against a defender who may strike back",
		examples: []string{
			"/melee daring:10 security:2 vs-daring:10 vs-security:3",
			"/melee daring:11 security:4 vs-daring:9 vs-security:2 weapon:bat'leth vs-weapon:knife lethal:true resistance:1",
		},
		options: []declaration{
			optTarget, optMeleeWeapon, a.attribute, a.discipline, d.attribute, d.discipline,
			a.focus, a.difficulty, a.dice, optOpponentWeapon, d.focus, d.difficulty, d.dice,
			optPay, optDetermination, optLethal, optResistance, optNPCSides, optAs, optNote,
		},
		run: rollMelee,
	}
}

func rangedCommand() *command {
	s, d := rangedSide, rangedOpponent
	return &command{
		name: "ranged",
		help: "Shoot, and roll the damage of a hit",
		examples: []string{
			"/ranged control:10 security:3 weapon:phaser 2",
			"/ranged control:10 security:3 weapon:phaser 3 focus:true charge:piercing resistance:2 cover:2",
		},
		options: []declaration{
			optTarget, optRangedWeapon, s.attribute, s.discipline, s.focus, s.difficulty.described("Difficulty (default 2)"), s.dice,
			optPay, optDetermination, optCharge, optLethal, optResistance, optCover, d.attribute, d.discipline, d.focus, d.dice,
			optComplication, optNPC, optAs, optNote,
		},
		run: rollRanged,
	}
}

func rollMelee(r *request) (chat.Reply, error) {
	card, roll := r.newRoll(game.Melee)
	rules := roll.Rules()
	attacker, target, err := r.enterAttacker(roll, meleeSide)
	if err != nil {
		return chat.Reply{}, err
	}
	weapon, err := r.weapon(optMeleeWeapon, attacker.sheet, rules)
	if err != nil {
		return chat.Reply{}, err
	}
	attacker.arm(cmp.Or(weapon, new(attacker.sheet.Unarmed(rules))))
	if !r.opposes(roll, sta.Melee, meleeOpponent, target) {
		return r.attack(card, target, attacker)
	}

	entrants, err := r.oppose(roll, attacker, meleeOpponent, target)
	if err != nil {
		return chat.Reply{}, err
	}
	if weapon, err = r.weapon(optOpponentWeapon, target, rules); err != nil {
		return chat.Reply{}, err
	}
	entrant{Party: roll.Defender}.arm(cmp.Or(weapon, new(target.BestMelee(rules))))
	if attacker.sheet != nil {
		roll.Defender.Strike.Resistance = attacker.sheet.Armour
	}
	return r.attack(card, target, entrants...)
}

// arm gives an entrant a weapon to strike with, unless that is nil.
func (e entrant) arm(w *sta.Weapon) {
	if w != nil {
		e.Strike = &sta.Strike{Weapon: *w, Security: e.Task.Discipline}
	}
}

func rollRanged(r *request) (chat.Reply, error) {
	card, roll := r.newRoll(game.Ranged)
	shooter, err := r.enterAlone(roll, rangedSide, new(sta.RangedDifficulty))
	if err != nil {
		return chat.Reply{}, err
	}
	target, err := r.target(game.Ranged, shooter.sheet)
	if err != nil {
		return chat.Reply{}, err
	}
	entrants := []entrant{shooter}
	if r.opposes(roll, sta.Ranged, rangedOpponent, target) {
		if entrants, err = r.oppose(roll, shooter, rangedOpponent, target); err != nil {
			return chat.Reply{}, err
		}
	}
	weapon, err := r.firearm(shooter.sheet, roll)
	if err != nil {
		return chat.Reply{}, err
	}
	if shooter.arm(weapon); weapon == nil && target != nil {
		card.History = append(card.History, "No `weapon` was named, so this rolls only to hit. `/damage` follows up a hit.")
	}
	return r.attack(card, target, entrants...)
}

// firearm returns the weapon of a shot, with any Charge, or nil for a roll only to hit.
func (r *request) firearm(shooter *sheet.Sheet, roll *game.Roll) (*sta.Weapon, error) {
	weapon, err := r.weapon(optRangedWeapon, shooter, roll.Rules())
	charge, charged := optCharge.get(r)
	needsWeapon := r.firstGiven(optCharge, optResistance)
	if roll.Defender == nil { // cover has no other use
		needsWeapon = r.firstGiven(optCharge, optResistance, optCover)
	}
	switch {
	case err != nil:
		return nil, err
	case weapon == nil && needsWeapon != "":
		return nil, refuse("`%s` changes the damage, and with no `weapon` there is none to roll.", needsWeapon).try(r.retyped("weapon", "phaser 2"))
	case !charged:
		return weapon, nil
	case !weapon.Charge:
		return nil, refuse("%s does not have Charge. Leave `charge` out, or use a phaser.", view.Bold(cmp.Or(weapon.Name, "A plain weapon")))
	}
	return new(weapon.Charged(charge)), nil
}

// attack applies what melee and shooting share, then rolls. The first entrant attacks.
func (r *request) attack(card *game.Card, target *sheet.Sheet, entrants ...entrant) (chat.Reply, error) {
	attacker := entrants[0]
	r.aim(card.Roll, target)
	weapon, words := attacker.Weapon(), view.WordsOf(card.Roll.Rules())
	intent, possible := card.Roll.Rules().Intend(weapon, optLethal.optional(r))
	if !possible {
		return chat.Reply{}, refuse("%s can only cause a %s Injury. Leave `lethal` out.", view.Bold(weapon.Name), cmp.Or(view.When(weapon.Deadly, words.Lethal), words.NonLethal))
	}
	if s := attacker.sheet; s != nil && s.Condition.Injuries > 0 {
		card.History = append(card.History, "⚠️ "+view.Bold(s.Name)+" has an Injury, and should be taking no turns")
	}
	if attacker.Strike != nil {
		attacker.Strike.Lethal = intent.Lethal
	}
	if attacker.Task.Handicap += intent.Handicap; intent.Handicap > 0 {
		card.History = append(card.History, fmt.Sprintf("+%d Difficulty: %s is not made for a %slethal attack",
			intent.Handicap, chat.Escape(weapon.Name), view.When(!intent.Lethal, "non-")))
	}
	if err := r.chargeIntent(card, attacker.Party, intent); err != nil {
		return chat.Reply{}, err
	}
	if err := r.takeTurn(card); err != nil {
		return chat.Reply{}, err
	}
	if err := r.rollEntrants(card, entrants...); err != nil {
		return chat.Reply{}, err
	}
	return r.post(card)
}

// chargeIntent takes the Threat that an attack to kill costs.
func (r *request) chargeIntent(card *game.Card, p *game.Party, intent sta.Intent) error {
	if !intent.Lethal {
		return nil
	}
	return r.charge(card, "A "+view.WordsOf(card.Roll.Rules()).Lethal+" attack", sta.LethalPrice, sta.PayThreat, p.Task.NPC)
}
