package commands

import (
	"cmp"
	"strings"

	"github.com/adjutant-bot/adjutant/internal/game"
	"github.com/adjutant-bot/adjutant/internal/view"
	"github.com/adjutant-bot/adjutant/rules/sta"
)

// The bounds of what may be typed. They are well past anything in the rules, so
// that they catch slips and leave room for a GM's monsters.
const (
	maxAttribute  = 20
	maxDiscipline = 8
	maxDifficulty = 20
)

var (
	optPay           = choice("pay", "How to pay for bought dice: momentum (default), threat, or mixed (Momentum first)", sta.PayMomentum, sta.PayThreat, sta.PayMixed)
	optFree          = integer("free", "How many of the dice are free, from a talent", 0, sta.MaxDice-sta.BaseDice)
	optComplication  = integer("complication", "Complication range: 1 is a 20 only, 2 is 19–20, and so on", 1, sta.MaxRange)
	optDetermination = boolean("determination", "Spend Determination for a die that is set to 1")
	optNPC           = boolean("npc", "Roll for an NPC, who spends and earns Threat (GM only)")
)

// A side is the options that describe one party to a roll.
type side struct {
	attribute, discipline scoreOption
	focus                 option[bool]
	difficulty, dice      option[int]
	// active marks the roller's own side, to which the options with no prefix apply.
	active bool
}

// A scoreOption is one of the two scores that make a target.
type scoreOption struct {
	param
	// fixed names the score, where the command decides it.
	fixed     string
	low, high int
}

// newSide declares a side's options. Naming the scores, as melee does, makes their options numbers.
func newSide(prefix, attribute, discipline string) side {
	whose := "Your"
	if prefix != "" {
		whose = "The other side's"
	}
	score := func(name, kind, fixed string, low, high int) scoreOption {
		if fixed != "" {
			return scoreOption{integer(prefix+strings.ToLower(fixed), whose+" "+fixed, low, high).required().param, fixed, low, high}
		}
		return scoreOption{text(prefix+name, whose+" "+kind+", as a number", 50).param, "", low, high}
	}
	return side{
		attribute:  score("attr", "Attribute", attribute, 1, maxAttribute),
		discipline: score("disc", "Discipline", discipline, 0, maxDiscipline),
		focus:      boolean(prefix+"focus", whose+" Focus applies"),
		difficulty: integer(prefix+"diff", whose+" Difficulty", 0, maxDifficulty),
		dice:       integer(prefix+"dice", whose+" d20s in all; each past 2 is bought", 1, sta.MaxDice),
		active:     prefix == "",
	}
}

func (r *request) score(o scoreOption) (game.Score, error) {
	typed := cmp.Or(text(o.Name, "", 50).of(r), view.When(isNumber(o.fixed), o.fixed))
	if typed == "" {
		return game.Score{}, missing(o)
	}
	n, err := wholeNumber(o.Name, typed, o.low, o.high)
	return game.Score{Name: view.When(!isNumber(o.fixed), o.fixed), Value: n}, err
}

func (r *request) skill(s side) (game.ScoreNames, sta.Skill, error) {
	attribute, err := r.score(s.attribute)
	if err != nil {
		return game.ScoreNames{}, sta.Skill{}, err
	}
	discipline, err := r.score(s.discipline)
	return game.ScoreNames{Attribute: attribute.Name, Discipline: discipline.Name},
		sta.Skill{Attribute: attribute.Value, Discipline: discipline.Value, Focus: s.focus.of(r)}, err
}

// An entrant is a party that has yet to pay and roll.
type entrant struct {
	*game.Party
	hand sta.Hand
	pay  sta.Pay
}

// enter fills in a party from a side's options. difficulty is the default, or nil for none.
func (r *request) enter(p *game.Party, s side, npc bool, difficulty *int) (entrant, error) {
	e := entrant{Party: p, pay: optPay.or(r, sta.PayMomentum)}
	p.Player, p.Task.NPC, p.Task.Difficulty = r.From.ID, npc, difficulty
	if typed := s.difficulty.optional(r); typed != nil {
		p.Task.Difficulty = typed
	}
	if s.active {
		p.Name, p.Task.Range = r.name(), optComplication.of(r)
	}
	var err error
	if p.Scores, p.Task.Skill, err = r.skill(s); err != nil {
		return e, err
	}
	e.hand, err = r.hand(s, r.Table.Rules())
	return e, err
}

func (r *request) hand(s side, rules *sta.Edition) (sta.Hand, error) {
	var h sta.Hand
	if s.active {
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
	for _, e := range entrants {
		if e.hand.Determination {
			if err := r.spendDetermination(e.Party); err != nil {
				return err
			}
		}
		bought := card.Roll.Rules().Bought(e.hand)
		what := "Buying " + view.Count(bought, "die") + view.When(e.Party == card.Roll.Defender, " for the defender")
		if err := r.charge(card, what, sta.DicePrice(bought), e.pay, e.Task.NPC); err != nil {
			return err
		}
	}
	for _, e := range entrants {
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

// enterAlone enters the roller of a task or a shot, who is an NPC if the GM says so.
func (r *request) enterAlone(roll *game.Roll, s side, difficulty *int) (entrant, error) {
	npc := optNPC.of(r)
	if npc {
		if err := r.needGM("roll for an NPC"); err != nil {
			return entrant{}, err
		}
	}
	return r.enter(&roll.Attacker, s, npc, difficulty)
}
