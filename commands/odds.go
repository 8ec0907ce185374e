package commands

import (
	"fmt"
	"slices"

	"github.com/adjutant-bot/adjutant/internal/chat"
	"github.com/adjutant-bot/adjutant/internal/game"
	"github.com/adjutant-bot/adjutant/internal/view"
	"github.com/adjutant-bot/adjutant/rules/sta"
	"github.com/adjutant-bot/adjutant/rules/tank"
)

func oddsCommand() *command {
	s := taskSide
	return &command{name: "odds", help: "Work out the exact chances of a roll", subcommands: []*command{
		{
			name: "task", help: "The chance of passing a task, and what each bought die adds",
			examples: []string{"/odds task attr:9 disc:3 diff:2 focus:true"},
			options:  []declaration{s.attribute, s.discipline, s.difficulty, s.focus, s.dice, optFree, optPay, optComplication, optDetermination, optNPC, optAs},
			reads:    true, private: true, run: taskOdds,
		},
		{
			name: "tank", help: "The chance of passing a tank check, or of winning a contest",
			examples: []string{"/odds tank mobility:5 tn:8/3"},
			options:  checkOptions(), reads: true, private: true, run: tankOdds,
		},
		{
			name: "damage", help: "The damage to expect, and the chance of an Injury",
			examples: []string{"/odds damage weapon:phaser 2 security:3 resistance:1"},
			options:  strikeOptions(), reads: true, private: true, run: damageOdds,
		},
	}}
}

func oddsReply(title string, result view.Odds, lines ...string) chat.Reply {
	return chat.Reply{Private: true, Result: result, Embed: chat.Embed{Author: "Odds", Title: title, Description: view.Lines(lines...)}}
}

func taskOdds(r *request) (chat.Reply, error) {
	roll := r.Table.NewRoll(game.Task)
	e, err := r.enterAlone(roll, taskSide, nil)
	if err != nil {
		return chat.Reply{}, err
	}
	successes, complication := e.Task.Odds(e.hand)
	result := view.Odds{Mean: new(successes.Mean()), Complication: &complication}
	lines := []string{
		view.Skill(game.Character{}, e.Scores, e.Task.Skill) + " · " + view.Count(e.hand.Size, "die"), "A Complication: " + view.Percent(complication),
		view.When(e.fatigue > 0, fmt.Sprintf("This counts +%d Difficulty for being Fatigued.", e.fatigue)),
	}
	if e.Task.Difficulty == nil {
		for difficulty := 1; difficulty <= 5; difficulty++ {
			lines = append(lines, fmt.Sprintf("Difficulty %d: **%s**", difficulty, view.Percent(successes.AtLeast(difficulty+e.fatigue))))
		}
		return oddsReply(fmt.Sprintf("%.1f successes on average", successes.Mean()), result, lines...), nil
	}

	difficulty := *e.Task.Difficulty + e.fatigue
	chance := successes.AtLeast(difficulty)
	result.Chance = new(chance)
	currency := map[sta.Pay]string{sta.PayThreat: "Threat", sta.PayMixed: "Momentum or Threat"}[optPay.of(r)]
	if currency == "" || e.Task.NPC {
		currency = view.Currency(e.Party)
	}
	for hand := e.hand; hand.Size < sta.MaxDice; {
		hand.Size++
		more, _ := e.Task.Odds(hand)
		step := view.MoreDice{Dice: hand.Size, Chance: more.AtLeast(difficulty), Cost: sta.DicePrice(roll.Rules().Bought(hand))}
		lines = append(lines, fmt.Sprintf("%d dice: **%s** (+%.1f), costing %d %s in all", step.Dice, view.Percent(step.Chance), 100*max(0, step.Chance-chance), step.Cost, currency))
		result.More, chance = append(result.More, step), step.Chance
	}
	return oddsReply(fmt.Sprintf("%s to pass Difficulty %d", view.Percent(*result.Chance), difficulty), result, lines...), nil
}

func tankOdds(r *request) (chat.Reply, error) {
	check, who, err := r.check()
	if err != nil {
		return chat.Reply{}, err
	}
	attempt, dice, err := r.attempt(check, check.Abilities, who)
	if err != nil {
		return chat.Reply{}, err
	}
	bonus := optBonus.of(r)
	lines := []string{view.Join(" · ", view.Sum(attempt.Pool), view.When(dice > 0, view.Count(dice, "die")), view.When(bonus != 0, fmt.Sprintf("bonus %+d", bonus)))}
	reply := func(verb string, chance float64) (chat.Reply, error) {
		return oddsReply(fmt.Sprintf("%s to %s %s", view.Percent(chance), verb, check.TN), view.Odds{Chance: &chance}, lines...), nil
	}
	switch {
	case check.Passive && tank.Passive(game.Sum(attempt.Pool)+bonus, *check.TN):
		return reply("pass", 1)
	case check.Passive:
		return reply("pass", 0)
	case r.has(optVs):
		return reply("beat "+view.Count(optVs.of(r), "die")+" at", tank.ContestOdds(dice, bonus, optVs.of(r), *check.TN))
	}

	odds := tank.CheckOdds(dice, bonus, optTN.of(r))
	lines = append(lines, "Double 10s pass: "+view.Percent(odds.AutoPass), "Double 1s fail: "+view.Percent(odds.AutoFail))
	if check.TN != nil {
		return reply("pass", odds.Pass)
	}
	for number := 4; number <= tank.D10; number++ {
		tn := tank.TN{Number: number, Needed: 1}
		lines = append(lines, fmt.Sprintf("%s: **%s**", tn, view.Percent(tank.CheckOdds(dice, bonus, tn).Pass)))
	}
	return oddsReply("The chance of passing each TN", view.Odds{}, lines...), nil
}

func damageOdds(r *request) (chat.Reply, error) {
	roll := r.Table.NewRoll(game.Damage)
	if err := r.strike(roll); err != nil {
		return chat.Reply{}, err
	}
	if roll.Target != nil && roll.Target.Private && !r.isGM() {
		return chat.Reply{}, r.needGM("see the odds against an NPC's armour")
	}
	strike := roll.Hit()
	net, effect := r.Table.Rules().DamageOdds(*strike)
	dice, _ := r.Table.Rules().DamageDice(*strike)
	if !roll.Rules().RollsDamage() {
		return oddsReply("Always "+view.Harm(roll.Rules(), *strike), view.Odds{Chance: new(1.0), Mean: new(net.Mean()), Injury: new(1.0)},
			"No dice are rolled for a hit. `/odds task` gives the chance of hitting."), nil
	}
	result := view.Odds{Chance: new(net.AtLeast(1)), Mean: new(net.Mean()), Injury: new(net.AtLeast(sta.InjuryDamage))}
	return oddsReply(fmt.Sprintf("%.1f damage on average", net.Mean()), result,
		view.Join(" · ", chat.Escape(strike.Weapon.Name), view.Count(dice, "Challenge Die"), view.Qualities(roll.Rules(), strike.Weapon)),
		"Any damage: **"+view.Percent(*result.Chance)+"**",
		fmt.Sprintf("%d or more, an Injury: **%s**", sta.InjuryDamage, view.Percent(*result.Injury)),
		"An Effect: "+view.Percent(effect),
		fmt.Sprintf("Most likely: %d", slices.Index(net, slices.Max(net)))), nil
}
