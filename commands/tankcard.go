package commands

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/adjutant-bot/adjutant/internal/chat"
	"github.com/adjutant-bot/adjutant/internal/game"
	"github.com/adjutant-bot/adjutant/internal/sheet"
	"github.com/adjutant-bot/adjutant/internal/view"
	"github.com/adjutant-bot/adjutant/rules"
	"github.com/adjutant-bot/adjutant/rules/tank"
)

// The most tanks on one check, and the most repeats, that a card has room for.
const (
	maxAttempts = 8
	maxRetries  = 5
)

var optPenalty = integer("penalty", "Taken off each die", 0, 10)

func checkControls(card *game.Card, gm bool) []chat.Control {
	c := card.Check
	if c.Passive || c.Against != nil {
		return nil
	}
	var controls []chat.Control
	if !card.Secret && len(c.Attempts) < maxAttempts {
		controls = append(controls, button("join", card.ID, "Join", chat.Primary))
	}
	switch passed, known := c.Verdict(); {
	case card.Awaits != "", card.Secret && !gm:
	case !known:
		controls = append(controls, button("judge", card.ID, "MM: judge", chat.Secondary))
	case !passed && card.Moves < maxRetries:
		controls = append(controls, controlID{"retry", card.ID, strconv.Itoa(card.Moves)}.button("MM: allow again", chat.Secondary))
	}
	return controls
}

func joinAction() *command {
	return &command{
		name: "join", help: "Roll your own tank's pool for this check; any one pass passes",
		options: append(declarations(abilityOptions), optTankDice, optBonus, optAsTank), run: onCard(joinCheck),
	}
}

func joinCheck(r *request, card *game.Card) (chat.Reply, error) {
	c := card.Check
	who, err := r.actor(sheet.Tank)
	needed := c.Abilities
	if !r.has(declarations(abilityOptions)...) {
		needed = c.Used()
	}
	switch {
	case err != nil:
		return chat.Reply{}, err
	case slices.ContainsFunc(c.Attempts, func(a game.Attempt) bool { return r.repeats(a.Character, r.character(who)) }):
		return chat.Reply{}, refuse("You have already rolled for this check.")
	case len(c.Attempts) >= maxAttempts:
		return chat.Reply{}, refuse("This check already has %d tanks, which is the most.", maxAttempts)
	case !r.Submitted && !hasAll(who, needed):
		return r.ask("Join the check", abilityInputs(needed)...)
	}
	if err := r.rollAttempt(c, needed, who, c.Modifier+optBonus.of(r)); err != nil {
		return chat.Reply{}, err
	}
	return r.revise(card, "Joined")
}

func judgeAction() *command {
	return &command{
		name: "judge", help: "The MM gives the TN of a check that was rolled without one",
		options: []declaration{optTN}, gmOnly: "judge a check", run: onCard(judgeCheck),
	}
}

func judgeCheck(r *request, card *game.Card) (chat.Reply, error) {
	switch {
	case card.Check.TN != nil:
		return chat.Reply{}, refuse("This check has already been judged, at %s.", card.Check.TN)
	case !r.Submitted:
		return r.ask("Judge the check", line(optTN, "TN, such as 8 or 8/3", true))
	case !r.has(optTN):
		return chat.Reply{}, missing(optTN)
	}
	card.Check.TN = optTN.optional(r)
	return r.revise(card, "Judged")
}

func retryAction() *command {
	return &command{
		name: "retry", help: "The MM has a failed check rolled again, perhaps with a penalty",
		options: []declaration{optPenalty}, gmOnly: "allow a check again", run: onCard(retryCheck),
	}
}

func retryCheck(r *request, card *game.Card) (chat.Reply, error) {
	switch passed, known := card.Check.Verdict(); {
	case passed || !known:
		return chat.Reply{}, refuse("This check has not failed, so there is nothing to repeat.")
	case card.Moves >= maxRetries:
		return chat.Reply{}, refuse("This check has been repeated %d times, which is the most for one card.", maxRetries)
	}
	if err := r.move(card, r.control.argument); err != nil {
		return chat.Reply{}, err
	}
	if !r.Submitted {
		return r.ask("Allow the check again", line(optPenalty, "Penalty to each die, if any", false))
	}
	penalty := optPenalty.of(r)
	card.Check.Modifier -= penalty
	for i := range card.Check.Attempts {
		a := &card.Check.Attempts[i]
		a.Earlier = append(a.Earlier, a.Roll)
		a.Roll = tank.Roll{Faces: rules.Faces(&r.dice, len(a.Roll.Faces), tank.D10), Bonus: a.Roll.Bonus - penalty}
	}
	what := "Allowed again" + view.When(penalty > 0, fmt.Sprintf(", with a penalty of %d", penalty))
	card.History = append(card.History, what)
	return r.revise(card, what)
}
