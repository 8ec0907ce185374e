package commands

import (
	"cmp"
	"errors"
	"slices"

	"github.com/adjutant-bot/adjutant/internal/chat"
	"github.com/adjutant-bot/adjutant/internal/game"
	"github.com/adjutant-bot/adjutant/internal/sheet"
	"github.com/adjutant-bot/adjutant/rules"
	"github.com/adjutant-bot/adjutant/rules/tank"
)

var (
	optTN       = parsed("tn", "The target number, and the successes needed: 8, 8/3 or TN8/3", 30, parseTN)
	optTankDice = integer("dice", "Roll only this many of the pool's dice", 1, tank.MaxDice)
	optBonus    = integer("bonus", "Added to each die; negative for a penalty", -20, 20)
	optVs       = integer("vs", "Make it a contest against a pool of this many dice", 1, tank.MaxDice)
	optPassive  = boolean("passive", "Roll nothing: the score itself must reach the TN")
)

func parseTN(s string) (tank.TN, error) {
	tn, err := tank.ParseTN(s)
	switch {
	case errors.Is(err, tank.ErrTNNumber):
		return tn, refuse("A `tn` runs from %d to %d, so %s is out of range.", tank.MinTN, tank.MaxTN, quoted(s))
	case errors.Is(err, tank.ErrTNNeeded):
		return tn, refuse("The successes needed, after the slash in `tn`, run from 1 to %d, so %s is out of range.", tank.MaxDice, quoted(s))
	case err != nil:
		return tn, refuse("%s is not a `tn`. Write `8` for one die of 8 or more, or `8/3` for three.", quoted(s))
	}
	return tn, nil
}

func checkOptions() []declaration {
	return slices.Concat([]declaration{optTN, optCheck}, declarations(abilityOptions), []declaration{optTankDice, optBonus, optVs, optPassive, optAsTank})
}

func tankCommand() *command {
	return &command{
		name: "tank",
		help: "Roll a Hummel Quest check: a d10 for each point of the abilities used",
		examples: []string{
			"/tank mobility:3 tn:8",
			"/tank perception:2 reflexes:3 tn:8/3 bonus:1",
			"/tank check:salvage dexterity:3 mechanicon:2 tn:6",
			"/tank strength:3 size:2 vs:4",
			"/tank perception:6 tn:5 passive:true",
		},
		options: append(checkOptions(), optSecret, optNote),
		run:     rollTank,
	}
}

func rollTank(r *request) (chat.Reply, error) {
	check, who, err := r.check()
	if err != nil {
		return chat.Reply{}, err
	}
	if err := r.rollAttempt(check, check.Abilities, who, optBonus.of(r)); err != nil {
		return chat.Reply{}, err
	}
	if size, contest := optVs.get(r); contest {
		check.Against = &tank.Roll{Faces: rules.Faces(&r.dice, size, tank.D10)}
	}
	card := r.newCard()
	card.Check = check
	return r.post(card)
}

// check reads what kind of check is asked for, and of which tank's sheet, if any.
func (r *request) check() (*game.Check, *sheet.Sheet, error) {
	who, err := r.actor(sheet.Tank)
	if err != nil {
		return nil, nil, err
	}
	named, err := r.namedCheck(who)
	c := &game.Check{Named: named, TN: optTN.optional(r), Passive: optPassive.of(r)}
	several := c.TN != nil && c.TN.Needed > 1
	switch {
	case err != nil:
	case c.Passive && r.has(optVs, optTankDice):
		err = refuse("A passive check rolls no dice, so `%s` does not go with it.", r.firstGiven(optVs, optTankDice))
	case c.Passive && (c.TN == nil || several):
		err = refuse("A passive check needs a `tn` of one number, for the score to reach.").try(r.retyped(optTN.Name, "6"))
	case r.has(optVs) && several:
		err = refuse("In a contest the side with more successes wins, so `tn` takes one number and no slash.").try(r.retyped(optTN.Name, "6"))
	case r.has(optVs):
		c.TN = cmp.Or(c.TN, &tank.TN{Number: tank.ContestTN, Needed: 1})
	}
	return c, who, err
}

// attempt reads the sender's pool, and how many dice of it they roll.
func (r *request) attempt(c *game.Check, needed []string, who *sheet.Sheet) (a game.Attempt, dice int, err error) {
	a.Character = r.character(who)
	a.Pool, err = r.pool(needed, who)
	size := game.Sum(a.Pool)
	dice = optTankDice.or(r, size)
	switch {
	case err != nil:
	case c.Passive:
		dice = 0
	case size == 0:
		err = refuse("Those abilities add up to 0, which leaves no dice to roll. The MM may allow a substitute.")
	case dice > size:
		err = refuse("`dice` is for rolling fewer, and this pool has only %d.", size)
	case dice > tank.MaxDice:
		err = refuse("That pool is %d dice, and the most in one roll is %d.", size, tank.MaxDice).try(r.retyped(optTankDice.Name, "50"))
	}
	return a, dice, err
}

// rollAttempt adds the sender's attempt to a check.
func (r *request) rollAttempt(c *game.Check, needed []string, who *sheet.Sheet, bonus int) error {
	a, dice, err := r.attempt(c, needed, who)
	if err == nil {
		a.Roll = tank.Roll{Faces: rules.Faces(&r.dice, dice, tank.D10), Bonus: bonus}
		c.Attempts = append(c.Attempts, a)
	}
	return err
}
