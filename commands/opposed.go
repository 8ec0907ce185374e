package commands

import (
	"github.com/adjutant-bot/adjutant/internal/chat"
	"github.com/adjutant-bot/adjutant/internal/game"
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
	optNPCSides  = choice("npc", "Who is the NPC: defender (default), attacker, both or none", npcDefender, npcAttacker, npcBoth, npcNone)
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
			a.attribute, a.discipline, d.attribute, d.discipline,
			a.focus, a.difficulty, a.dice, d.focus, d.difficulty, d.dice, optPay, optDetermination, optNPCSides, optAs, optNote,
		},
		run: rollOpposed,
	}
}

func rollOpposed(r *request) (chat.Reply, error) {
	card, roll := r.newRoll(game.Opposed)
	entrants, err := r.enterBoth(roll, taskSide, opposingSide)
	if err != nil {
		return chat.Reply{}, err
	}
	if err := r.rollEntrants(card, entrants...); err != nil {
		return chat.Reply{}, err
	}
	return r.post(card)
}

// enterBoth enters the attacker and the defender of an opposed roll.
func (r *request) enterBoth(roll *game.Roll, a, d side) ([]entrant, error) {
	npc, chosen := optNPCSides.get(r)
	attackerNPC := npc == npcAttacker || npc == npcBoth
	who, err := r.roller(attackerNPC, roll.Kind.Sheets()...)
	if err != nil {
		return nil, err
	}
	defenderNPC := npc == npcDefender || npc == npcBoth
	if !chosen {
		attackerNPC, defenderNPC = who.NPC(), !who.NPC()
	}
	attacker, err := r.enter(roll, &roll.Attacker, a, who, attackerNPC, new(sta.MeleeDifficulty))
	if err != nil {
		return nil, err
	}
	roll.Defender = new(game.Party)
	defender, err := r.enter(roll, roll.Defender, d, nil, defenderNPC, new(sta.MeleeDifficulty))
	if attackerNPC && !defenderNPC {
		defender.Player = "" // the sender is not the one attacked, and nothing says who is
	}
	return []entrant{attacker, defender}, err
}

func tieAction() *command {
	return &command{name: "tie", help: "The GM spends Threat to give a tie to the NPC", gmOnly: "spend Threat to take a tie", run: onCard(takeTie)}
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
