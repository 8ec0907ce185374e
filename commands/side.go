package commands

import (
	"fmt"

	"github.com/adjutant-bot/adjutant/internal/game"
	"github.com/adjutant-bot/adjutant/internal/sheet"
	"github.com/adjutant-bot/adjutant/internal/view"
	"github.com/adjutant-bot/adjutant/rules/sta"
)

var (
	optPay           = choice("pay", "How to pay for bought dice: momentum (default), threat, or mixed (Momentum first)", sta.PayMomentum, sta.PayThreat, sta.PayMixed)
	optFree          = integer("free", "How many of the dice are free, from a talent", 0, sta.MaxDice-sta.BaseDice)
	optComplication  = integer("complication", "Complication range: 1 is a 20 only, 2 is 19–20, and so on", 1, sta.MaxRange)
	optDetermination = boolean("determination", "Spend Determination, for a die that shows 1")
	optNPC           = boolean("npc", "Roll for an NPC with no sheet, who spends and earns Threat (GM only)")
)

// A side is the options that describe one party to a roll.
type side struct {
	attribute, discipline scoreOption
	focus                 option[bool]
	difficulty, dice      option[int]
	// own marks the sender's side, whose options have no prefix.
	own bool
}

// newSide declares a side's options. Naming the scores, as melee does, makes their options numbers.
func newSide(prefix, attribute, discipline string) side {
	whose, suggestFrom := "Your", (*request).likelyActor
	if prefix != "" {
		whose, suggestFrom = "The other side's", (*request).likelyTarget
	}
	score := func(name string, g scoreGroup, fixed string) scoreOption {
		if fixed != "" {
			return fixedScore(prefix, whose+" "+fixed+", if not from a sheet", g, fixed)
		}
		return openScore(prefix+name, whose+" "+g.anyEdition()+": a number, or its name on the sheet", g, suggestFrom)
	}
	return side{
		attribute:  score("attr", attributes, attribute),
		discipline: score("disc", disciplines, discipline),
		focus:      boolean(prefix+"focus", whose+" Focus applies"),
		difficulty: integer(prefix+"diff", whose+" Difficulty", 0, game.MaxDifficulty),
		dice:       integer(prefix+"dice", whose+" d20s in all; each past 2 is bought", 1, sta.MaxDice),
		own:        prefix == "",
	}
}

// likelyActor and likelyTarget are for suggestions, which do without a sheet that cannot be found.
func (r *request) likelyActor() *sheet.Sheet {
	s, err := r.actor(sheet.Crew, sheet.Ship)
	if err != nil {
		return nil
	}
	return s
}

func (r *request) likelyTarget() *sheet.Sheet {
	s, _ := r.target(game.Opposed, nil)
	return s
}

// An entrant is a party that has yet to pay and roll.
type entrant struct {
	*game.Party
	sheet *sheet.Sheet // or nil
	hand  sta.Hand
	// fatigue is the part of the Task's Handicap that comes of Stress.
	fatigue int
}

// enter fills in a party from a side's options and its sheet, which may be nil.
// difficulty is the default, or nil for none.
func (r *request) enter(roll *game.Roll, p *game.Party, s side, who *sheet.Sheet, npc bool, difficulty *int) (entrant, error) {
	e := entrant{Party: p, sheet: who}
	p.Character, p.Task.NPC, p.Task.Difficulty = r.character(who), npc, difficulty
	if typed := s.difficulty.optional(r); typed != nil {
		p.Task.Difficulty = typed
	}
	if s.own {
		p.Task.Range = optComplication.of(r)
	}
	if who != nil && p == &roll.Attacker {
		p.Task.Handicap = roll.Rules().Fatigue(who.Body(roll.Rules()))
		e.fatigue = p.Task.Handicap
	}
	if who == nil && (npc || !s.own) {
		p.Name = ""
	}
	var err error
	if p.Scores, p.Task.Skill, err = r.skill(s, who); err != nil {
		return e, err
	}
	e.hand, err = r.hand(s, roll.Rules())
	return e, err
}

// roller returns the sender's sheet for a roll, unless they say that it is for an NPC and name none.
func (r *request) roller(npc bool, kinds ...sheet.Kind) (*sheet.Sheet, error) {
	who, err := r.actor(kinds...)
	if npc && !r.has(optAs) && !who.NPC() {
		return nil, err
	}
	return who, err
}

// soleRoller is roller for the commands whose npc option is the GM's alone.
func (r *request) soleRoller(kind game.Kind) (*sheet.Sheet, error) {
	if optNPC.of(r) && !r.isGM() {
		return nil, r.needGM("roll for an NPC")
	}
	return r.roller(optNPC.of(r), kind.Sheets()...)
}

// enterAlone enters the roller of a task or a shot.
func (r *request) enterAlone(roll *game.Roll, s side, difficulty *int) (entrant, error) {
	who, err := r.soleRoller(roll.Kind)
	if err != nil {
		return entrant{}, err
	}
	return r.enter(roll, &roll.Attacker, s, who, optNPC.or(r, who.NPC()), difficulty)
}

func (r *request) hand(s side, rules *sta.Edition) (sta.Hand, error) {
	var h sta.Hand
	if s.own {
		h.Free, h.Determination = optFree.of(r), optDetermination.of(r)
	}
	least := rules.Unbought(h)
	h.Size = s.dice.or(r, least)
	switch {
	case least > sta.MaxDice:
		return h, refuse("That makes %d dice, and a task rolls %d at most.", least, sta.MaxDice)
	case least > sta.BaseDice && h.Size < least:
		return h, refuse("`dice` counts every die, and the usual %d with those that you add for free already make %d. Raise it, or leave it out.", sta.BaseDice, least)
	}
	return h, nil
}

// rollEntrants charges every entrant for their dice, and only then rolls them, in order.
func (r *request) rollEntrants(card *game.Card, entrants ...entrant) error {
	for _, npc := range []bool{false, true} { // each pool gets one bill, so that a refusal can quote the whole price
		bought, price := 0, 0
		for _, e := range entrants {
			if n := card.Roll.Rules().Bought(e.hand); e.Task.NPC == npc {
				bought, price = bought+n, price+sta.DicePrice(n)
			}
		}
		what := "Buying " + view.Count(bought, "die") + view.When(npc && card.Roll.Defender != nil, " for the NPC")
		if err := r.charge(card, what, price, optPay.or(r, sta.PayMomentum), npc); err != nil {
			return err
		}
	}
	for _, e := range entrants {
		if e.hand.Determination {
			if err := r.spendDetermination(card, e.Party); err != nil {
				return err
			}
		}
		if e.fatigue > 0 {
			card.History = append(card.History, fmt.Sprintf("+%d Difficulty: Fatigued", e.fatigue))
		}
		e.Task.Dice = e.hand.Roll(&r.dice)
	}
	return nil
}

// newRoll starts a card for a roll under the table's present rules.
func (r *request) newRoll(kind game.Kind) (*game.Card, *game.Roll) {
	card := r.newCard()
	card.Roll = r.Table.NewRoll(kind)
	return card, card.Roll
}
