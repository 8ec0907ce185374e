package commands

import (
	"github.com/adjutant-bot/adjutant/internal/chat"
	"github.com/adjutant-bot/adjutant/internal/game"
	"github.com/adjutant-bot/adjutant/internal/sheet"
	"github.com/adjutant-bot/adjutant/rules/sta"
)

// npcSides says which sides of an opposed roll are NPCs.
type npcSides string

const (
	npcDefender npcSides = "defender"
	npcAttacker npcSides = "attacker"
	npcBoth     npcSides = "both"
	npcNone     npcSides = "none"
)

var (
	opposingSide = newSide("vs-", "", "")
	optNPCSides  = choice("npc", "Who is the NPC, where no sheet says: defender (default), attacker, both or none", npcDefender, npcAttacker, npcBoth, npcNone)
)

func opposedCommand() *command {
	a, d := taskSide, opposingSide
	return &command{
		name: "opposed",
		help: "Roll two tasks against each other",
		examples: []string{
			"/opposed attr:10 disc:3 vs-attr:9 vs-disc:2",
			"/opposed attr:10 disc:3 focus:true diff:2 vs-attr:9 vs-disc:2 vs-diff:1 npc:none",
		},
		options: []declaration{
			a.attribute, a.discipline, d.attribute, d.discipline, optOpponent,
			a.focus, a.difficulty, a.dice, d.focus, d.difficulty, d.dice, optPay, optDetermination, optNPCSides, optAs, optNote,
		},
		run: rollOpposed,
	}
}

func rollOpposed(r *request) (chat.Reply, error) {
	card, roll := r.newRoll(game.Opposed)
	attacker, target, err := r.enterAttacker(roll, taskSide)
	if err != nil {
		return chat.Reply{}, err
	}
	entrants, err := r.oppose(roll, attacker, opposingSide, target)
	if err != nil {
		return chat.Reply{}, err
	}
	if err := r.rollEntrants(card, entrants...); err != nil {
		return chat.Reply{}, err
	}
	return r.post(card)
}

// enterAttacker enters the active side of /opposed or /melee, and returns the target's sheet, if any.
func (r *request) enterAttacker(roll *game.Roll, a side) (entrant, *sheet.Sheet, error) {
	npc := optNPCSides.of(r) == npcAttacker || optNPCSides.of(r) == npcBoth
	who, err := r.roller(npc, roll.Kind.Sheets()...)
	if err != nil {
		return entrant{}, nil, err
	}
	target, err := r.target(roll.Kind, who)
	if err != nil {
		return entrant{}, nil, err
	}
	attacker, err := r.enter(roll, &roll.Attacker, a, who, npc || who.NPC(), new(sta.MeleeDifficulty))
	return attacker, target, err
}

// opposes reports whether an attack is an opposed roll. A target defends unless they are
// down, or a Difficulty is given in their place. Typing their scores says that they do.
func (r *request) opposes(roll *game.Roll, reach sta.Reach, d side, target *sheet.Sheet) bool {
	typed, covered := r.has(d.attribute, d.discipline, d.focus, d.dice, optOpponentWeapon), optCover.of(r) > 0
	able := covered
	if target != nil {
		able = target.Condition.Injuries == 0 && (covered || !r.has(taskSide.difficulty))
	}
	return roll.Rules().Opposes(reach, sta.Defence{Able: able || typed, Cover: covered || typed})
}

// oppose enters the defender, and returns those who roll now: the defender may be left to their own player.
func (r *request) oppose(roll *game.Roll, attacker entrant, d side, target *sheet.Sheet) ([]entrant, error) {
	if err := r.refuseLacks(whenOpposed); err != nil {
		return nil, err
	}
	if target == nil && !r.has(d.attribute, d.discipline) {
		return nil, refuse("This roll is opposed, so name a `target`, or give `%s` and `%s`.", d.attribute.Name, d.discipline.Name).
			try(r.retyped(d.attribute.Name, "9 "+d.discipline.Name+":2"))
	}
	npc := target.NPC() || target == nil && !attacker.Task.NPC
	if sides, chosen := optNPCSides.get(r); chosen && target == nil {
		npc = sides == npcDefender || sides == npcBoth
	}
	roll.Defender = new(game.Party)
	defender, err := r.enter(roll, roll.Defender, d, target, npc, new(sta.MeleeDifficulty))
	if err != nil {
		return nil, err
	}
	if target == nil && attacker.Task.NPC && !npc {
		defender.Player = "" // the sender is not the one attacked, and nothing says who is
	}
	if roll.Waiting, err = r.waitsFor(target, d); roll.Waiting || err != nil {
		return []entrant{attacker}, err
	}
	return []entrant{attacker, defender}, nil
}

func tieAction() *command {
	return &command{name: "tie", help: "The GM spends Threat to give a tie to the NPC", gmOnly: "spend Threat to take a tie", run: unsettled(takeTie)}
}

func takeTie(r *request, card *game.Card) (chat.Reply, error) {
	switch {
	case card.Roll.TieTaken:
		return chat.Reply{}, refuse("This tie has already been taken.")
	case !card.Roll.Verdict().Takeable:
		return chat.Reply{}, refuse("This roll is no longer a tie.")
	}
	if err := r.charge(card, "Taking the tie", sta.TiePrice, sta.PayThreat, true); err != nil {
		return chat.Reply{}, err
	}
	card.Roll.TieTaken = true
	return r.revise(card, "Took the tie")
}
