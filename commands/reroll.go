package commands

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/adjutant-bot/adjutant/internal/chat"
	"github.com/adjutant-bot/adjutant/internal/game"
	"github.com/adjutant-bot/adjutant/internal/view"
	"github.com/adjutant-bot/adjutant/rules/sta"
)

var optPositions = parsed("dice", "The dice to re-roll, by position, such as 1,3", 200, parsePositions)

func parsePositions(s string) ([]int, error) {
	var positions []int
	for word := range strings.FieldsSeq(strings.ReplaceAll(s, ",", " ")) {
		n, err := strconv.Atoi(word)
		switch {
		case err != nil:
			return nil, refuse("`dice` takes positions, such as `1,3` for the first and third, not %s.", quoted(word))
		case slices.Contains(positions, n):
			return nil, refuse("Die %d is listed twice, and each is re-rolled once only.", n)
		}
		positions = append(positions, n)
	}
	return positions, nil
}

func rerollAction() *command {
	return &command{
		name: "reroll", help: "Re-roll dice, once each: free for a talent or Aim, or with Determination",
		options: []declaration{optPositions, optDetermination}, run: unsettled(reroll),
	}
}

// A candidate is a die that someone might pick to re-roll.
type candidate struct {
	*sta.Die
	label string
	// allowed says that the sender decides for this die.
	allowed bool
}

func reroll(r *request, card *game.Card) (chat.Reply, error) {
	roll := card.Roll
	candidates, sides := r.d20Candidates(roll), sta.D20
	if roll.Kind == game.Damage {
		candidates, sides = challengeCandidates(roll.Hit().Dice, r.decidesFor(&roll.Attacker)), sta.D6
	}
	if !slices.ContainsFunc(candidates, func(c candidate) bool { return c.allowed }) {
		return chat.Reply{}, refuse("Only whoever rolled these dice, or the GM, can re-roll them.")
	}
	if !r.Submitted {
		var more []chat.Input
		if roll.Kind != game.Damage {
			more = append(more, noOrYes(optDetermination, "Granted by", "A talent or Aim (free)", "Determination"))
		}
		return r.askDice("Re-roll", candidates, more...)
	}

	positions := optPositions.of(r)
	what, err := r.rerollPicked(candidates, positions, sides)
	if err != nil {
		return chat.Reply{}, err
	}
	if optDetermination.of(r) {
		if err := r.rerollWithDetermination(card, positions); err != nil {
			return chat.Reply{}, err
		}
		what += " with Determination"
	}
	r.remark(card, chat.Escape(r.name())+" re-rolled "+what, r.Table.Pools)
	return r.revise(card, "Re-rolled "+what)
}

func (r *request) rerollWithDetermination(card *game.Card, positions []int) error {
	dice := card.Roll.D20s()
	if len(dice) == 0 {
		return refuse("Determination re-rolls d20s, not Challenge Dice.")
	}
	party := dice[positions[0]-1].Party
	for _, n := range positions {
		if d := dice[n-1]; d.Helper != nil || d.Party != party {
			return refuse("Determination re-rolls one character's own d20s, and die %d is someone else's.", n)
		}
	}
	return r.spendDetermination(card, party)
}

func (r *request) d20Candidates(roll *game.Roll) []candidate {
	var candidates []candidate
	for _, d := range roll.D20s() {
		c := candidate{Die: d.Die, allowed: r.decidesFor(d.Party)}
		whose := view.When(d.Party == roll.Defender, "Defender")
		if d.Helper != nil {
			whose, c.allowed = d.Helper.Name, c.allowed || d.Helper.Player == r.From.ID
		}
		c.label = view.Join(": ", whose, fmt.Sprintf("%d — %s", d.Face, view.Scored(d)))
		candidates = append(candidates, c)
	}
	return candidates
}

func challengeCandidates(dice []sta.Die, allowed bool) []candidate {
	candidates := make([]candidate, len(dice))
	for i := range dice {
		candidates[i] = candidate{&dice[i], fmt.Sprintf("%d — worth %s", dice[i].Face, view.Worth(dice[i])), allowed}
	}
	return candidates
}

// decidesFor reports whether the sender makes a party's choices.
func (r *request) decidesFor(p *game.Party) bool {
	return r.isGM() || (p.Player == r.From.ID || p.Player == "") && !p.Task.NPC
}

func (r *request) askDice(title string, candidates []candidate, more ...chat.Input) (chat.Reply, error) {
	in := chat.Input{Name: optPositions.Name, Label: "Which dice", Required: true, Many: true}
	for i, c := range candidates {
		if c.allowed && c.Rerollable() {
			in.Choices = append(in.Choices, chat.Choice{Label: c.label, Value: strconv.Itoa(i + 1), Detail: fmt.Sprintf("Die %d", i+1)})
		}
	}
	switch {
	case len(in.Choices) == 0:
		return chat.Reply{}, refuse("Each of your dice has been re-rolled already, and that is once only.")
	case len(in.Choices) > chat.MaxChoices:
		in = line(optPositions, "Which dice, by position, such as 1,3", true)
	}
	return r.ask(title, append([]chat.Input{in}, more...)...)
}

// rerollPicked re-rolls the dice at some positions, and says what they were.
func (r *request) rerollPicked(candidates []candidate, positions []int, sides int) (string, error) {
	if len(positions) == 0 {
		return "", missing(optPositions)
	}
	for _, n := range positions {
		if n < 1 || n > len(candidates) {
			return "", refuse("There is no die %d: the positions here run from 1 to %d.", n, len(candidates))
		}
		switch c := candidates[n-1]; {
		case !c.allowed:
			return "", refuse("Die %d is not yours to re-roll. Whoever rolled it can, or the GM.", n)
		case c.Fixed:
			return "", refuse("Die %d was set to 1 by Determination, so it is not rolled.", n)
		case !c.Rerollable():
			return "", refuse("Die %d has already been re-rolled, and that is once only.", n)
		}
	}
	for _, n := range positions {
		candidates[n-1].Reroll(&r.dice, sides)
	}
	return view.Count(len(positions), "die"), nil
}
