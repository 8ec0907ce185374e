package view

import (
	"cmp"
	"strconv"

	"github.com/adjutant-bot/adjutant/rules/sta"
)

// A SpendText is a Spend's name, and what it does.
type SpendText struct{ Name, Effect string }

var spendTexts = map[sta.Spend]SpendText{
	sta.ObtainInformation: {"Obtain Information", "Ask the GM one question"},
	sta.CreateAdvantage:   {"Create Advantage", "Add a helpful trait to the scene"},
	sta.CreateProblem:     {"Create Problem", "+1 Difficulty to an opponent's task"},
	sta.BonusDamage:       {"Bonus Damage", "+1 damage"},
	sta.BonusWork:         {"Extra Work", "+1 Work"},
	sta.Penetration:       {"Penetration", "Ignore " + strconv.Itoa(sta.PenetrationIgnores) + " Resistance"},
	sta.RerollDamage:      {"Re-roll Challenge Dice", "Re-roll any of them"},
	sta.Counterattack:     {"Counterattack", "Strike back at the attacker"},
	sta.Disarm:            {"Disarm", "The target drops a weapon"},
	sta.SwiftTask:         {"Swift Task", "Attempt a second task, at +1 Difficulty"},
	sta.KeepInitiative:    {"Keep the Initiative", "An ally acts next"},
}

// Spend returns an edition's words for a Spend.
func Spend(e *sta.Edition, s sta.Spend) SpendText { return cmp.Or(WordsOf(e).spends[s], spendTexts[s]) }
