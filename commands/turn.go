package commands

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/adjutant-bot/adjutant/internal/chat"
	"github.com/adjutant-bot/adjutant/internal/game"
	"github.com/adjutant-bot/adjutant/internal/names"
	"github.com/adjutant-bot/adjutant/internal/view"
	"github.com/adjutant-bot/adjutant/rules/sta"
)

var (
	optNext = text("who", "Who acts (default: the first who may)", maxTyped).suggesting(func(r *request) ([]chat.Choice, error) {
		return r.suggestCombatants((*game.Turns).Due)
	})
	optKeepPay = choice("pay", "How the crew pays: momentum (default) or threat", sta.PayMomentum, sta.PayThreat)
)

func turnCommand() *command {
	return &command{name: "turn", help: "Keep track of whose turn it is", subcommands: []*command{
		startTurnsCommand(),
		{name: "next", help: "Start the next turn", examples: []string{"/turn next who:Ila"}, options: []declaration{optNext}, run: onTurns(nextTurn)},
		{
			name: "keep", help: "Keep the Initiative, so that an ally acts next", examples: []string{"/turn keep pay:threat"},
			options: []declaration{optKeepPay}, run: onTurns(keepInitiative),
		},
		{name: "show", help: "Show the turn order", examples: []string{"/turn show"}, reads: true, run: onTurns(func(*request, *game.Turns) (string, error) { return "", nil })},
		addCombatantCommand(), removeCombatantCommand(), startTanksCommand(),
		{name: "end", help: "Stop keeping turns", examples: []string{"/turn end"}, gmOnly: "end the turn order", run: endTurns},
	}}
}

func nextAction() *command {
	return &command{name: "next", help: "Start the next turn", options: []declaration{optNext}, run: onTurns(nextTurn)}
}

func keepAction() *command {
	return &command{name: "keep", help: "Keep the Initiative", options: []declaration{optKeepPay}, run: onTurns(keepInitiative)}
}

func noTurns() error { return refuse("No turn order is running at this table.").try("/turn start") }

// onTurns makes a handler that changes the turn order, and replies with it. change
// returns what it did, in Markdown, or nothing if it only looks.
func onTurns(change func(*request, *game.Turns) (string, error)) handler {
	return func(r *request) (chat.Reply, error) {
		stage, err := r.Stage()
		moves, where, _ := strings.Cut(r.control.argument, ":")
		switch {
		case err != nil:
			return chat.Reply{}, err
		case stage.Turns == nil:
			return chat.Reply{}, noTurns()
		case r.Control != "" && moves != r.stamp(stage.TurnMoves) && !r.picksAnother(stage.Turns):
			return chat.Reply{}, refuse("The turn order has moved on since that was shown, perhaps by a double click.").try("/turn show")
		}
		what, err := change(r, stage.Turns)
		if err != nil {
			return chat.Reply{}, err
		}
		if what != "" {
			stage.TurnMoves++
			r.record(what)
		}
		if where == onBoard {
			return showBoard(r)
		}
		return r.turnsReply(stage), nil
	}
}

// picksAnother reports whether a pick from an old menu still makes sense: it names
// someone other than whoever is acting, so it is no double click.
func (r *request) picksAnother(t *game.Turns) bool {
	typed, named := optNext.get(r)
	return named && !t.Tanks && names.Compare(typed, t.Current) == names.Unlike
}

// takeTurn starts an attacker's turn, if it may be theirs, so that nobody has to say so first.
func (r *request) takeTurn(card *game.Card) error {
	stage, err := r.Stage()
	if err != nil || stage.Turns == nil || stage.Turns.Tanks {
		return err
	}
	t := stage.Turns
	for _, c := range t.Due() {
		// A second attack in a row is a Swift Task, unless they have another turn to take.
		if c.Sheet != "" && c.Sheet == card.Roll.Attacker.Sheet && (c.Name != t.Current || c.Waiting()) {
			if t.RoundOver() {
				t.NewRound(&r.dice)
			}
			t.Give(c)
			stage.TurnMoves++
			card.History = append(card.History, fmt.Sprintf("Took a turn in round %d", t.Round))
		}
	}
	return nil
}

func (r *request) turnsReply(stage *game.Stage) chat.Reply {
	reply := chat.Reply{Update: r.Control != "", Embed: view.Turns(stage.Turns), Controls: r.turnMenu(stage, "")}
	reply.Embed.Title = "Turn order"
	if r.before != r.Table.Pools {
		reply.Embed.Footer = view.Pools(r.before, r.Table.Pools)
	}
	if t := stage.Turns; t.CanKeep(t.LastNPC) {
		price, _ := r.Table.Rules().Price(sta.KeepInitiative, sta.Weapon{})
		keep := func(pay sta.Pay, label string) {
			id := controlID{action: "keep", argument: r.stamp(stage.TurnMoves) + ":" + string(pay)}
			reply.Controls = append(reply.Controls, id.button(fmt.Sprintf(label, price.Cost), chat.Secondary))
		}
		if t.LastNPC {
			keep(sta.PayThreat, "GM: keep the initiative (%d Threat)")
		} else {
			keep(sta.PayMomentum, "Keep the Initiative (%d Momentum)")
			keep(sta.PayThreat, "Keep it (add %d Threat)")
		}
	}
	return reply
}

// turnMenu offers whoever may act next. where tells the click which card to redraw.
func (r *request) turnMenu(stage *game.Stage, where string) []chat.Control {
	var choices []chat.Choice
	for _, c := range stage.Turns.Due() {
		choices = append(choices, chat.Choice{Label: c.Name, Value: c.Name})
	}
	if stage.Turns.Tanks && len(choices) == 0 {
		choices = []chat.Choice{{Label: "Roll a new round", Value: "round"}}
	}
	if len(choices) == 0 {
		return nil
	}
	return []chat.Control{controlID{action: "next", argument: r.stamp(stage.TurnMoves) + ":" + where}.menu("Next turn…", choices)}
}

func (r *request) suggestCombatants(which func(*game.Turns) []*game.Combatant) ([]chat.Choice, error) {
	stage, err := r.Stage()
	if err != nil || stage.Turns == nil {
		return nil, err
	}
	return plainChoices(combatantNames(which(stage.Turns))), nil
}

func combatantNames(combatants []*game.Combatant) []string {
	return namesOf(combatants, func(c *game.Combatant) string { return c.Name })
}

func findCombatant(t *game.Turns, typed string) (*game.Combatant, error) {
	return pickFrom("one in the turn order", typed, t.Combatants, combatantNames(t.Combatants))
}

func nextTurn(r *request, t *game.Turns) (string, error) {
	typed, named := optNext.get(r)
	if t.RoundOver() {
		t.NewRound(&r.dice)
		named = named && !t.Tanks // the dice have just decided
	}
	due := t.Due()
	if len(due) == 0 {
		return "", refuse("Everyone in the turn order is down.").try("/turn end")
	}
	next := due[0]
	if named {
		var err error
		switch next, err = findCombatant(t, typed); {
		case err != nil:
			return "", err
		case next.Down:
			return "", refuse("%s is down, and takes no turns until treated.", view.Bold(next.Name)).try("/stress injuries count:0 name:" + next.Name)
		case !slices.Contains(due, next):
			return "", refuse("It is not %s's turn. Next is %s.", view.Bold(next.Name), either(combatantNames(due))).try("/turn next who:" + due[0].Name)
		}
	}
	if next.NPC && !t.Tanks && !r.isGM() {
		return "", r.needGM("start an NPC's turn")
	}
	t.Give(next)
	return fmt.Sprintf("Round %d: %s acts", t.Round, chat.Escape(next.Name)), nil
}

func keepInitiative(r *request, t *game.Turns) (string, error) {
	if t.LastNPC && !r.isGM() {
		return "", r.needGM("make an NPC pay Threat")
	}
	if err := keep(t, t.LastNPC); err != nil {
		return "", err
	}
	pay := sta.PayMomentum
	if strings.HasSuffix(r.control.argument, string(sta.PayThreat)) {
		pay = sta.PayThreat
	}
	price, _ := r.Table.Rules().Price(sta.KeepInitiative, sta.Weapon{})
	if err := r.Table.Pools.Charge(price.Cost, optKeepPay.or(r, pay), t.LastNPC); err != nil {
		return "", cannotPay("Keeping the Initiative", err)
	}
	return "Kept the Initiative", nil
}

// keep words the reasons that a side cannot keep the initiative.
func keep(t *game.Turns, npc bool) error {
	switch err := t.Keep(npc); {
	case errors.Is(err, game.ErrAlreadyKept):
		return refuse("That side has kept the initiative already, and cannot again until the other side has acted.").try("/turn next")
	case errors.Is(err, game.ErrNoAlly):
		return refuse("Nobody on that side has yet to act, so there is no ally to hand the turn to.").try("/turn next")
	case errors.Is(err, game.ErrNoNeed):
		return refuse("That side acts next anyway, for free.").try("/turn next")
	case err != nil:
		return refuse("Only the side that is acting can keep the initiative, and tanks cannot.").try("/turn show")
	}
	return nil
}

func endTurns(r *request) (chat.Reply, error) {
	stage, err := r.Stage()
	if err != nil {
		return chat.Reply{}, err
	}
	if stage.Turns == nil {
		return chat.Reply{}, noTurns()
	}
	rounds := stage.Turns.Round
	stage.Turns = nil
	return r.announce("Turn order ended", "It ran for "+view.Count(rounds, "round")+"."), nil
}
