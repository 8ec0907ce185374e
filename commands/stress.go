package commands

import (
	"cmp"
	"slices"

	"github.com/adjutant-bot/adjutant/internal/chat"
	"github.com/adjutant-bot/adjutant/internal/sheet"
	"github.com/adjutant-bot/adjutant/internal/view"
	"github.com/adjutant-bot/adjutant/rules/sta"
)

var (
	optPatient  = sheetOption("name", "Whose (default: your own character)", (*request).controls, sheet.Crew)
	optStress   = integer("amount", "How much Stress", 1, sheet.MaxStress)
	optRest     = choice("length", "How long a rest", restNames()...).required()
	optEveryone = boolean("everyone", "Rest the whole crew (GM only)")
	optInjured  = integer("count", "How many they have now; 0 puts them back on their feet", 0, sheet.MaxInjuries).required()
)

func stressCommand() *command {
	return &command{name: "stress", help: "Correct or heal a character's Stress and Injuries", subcommands: []*command{
		{
			name: "take", help: "Take Stress, with no Injury", examples: []string{"/stress take amount:3"},
			options: []declaration{optStress.required(), optPatient},
			run:     treat("Stress taken", func(r *request, b *sta.Body) { b.TakeStress(optStress.of(r)) }),
		},
		{
			name: "heal", help: "Recover Stress", examples: []string{"/stress heal amount:2", "/stress heal name:Ila"},
			options: []declaration{optStress.described("How much Stress (default: all)"), optPatient},
			run:     treat("Stress recovered", func(r *request, b *sta.Body) { b.Recover(optStress.or(r, b.Stress)) }),
		},
		{
			name: "rest", help: "Second edition: recover Stress by resting", examples: []string{"/stress rest length:break"},
			options: []declaration{optRest, optPatient, optEveryone}, run: rest,
		},
		{
			name: "injuries", help: "Set how many Injuries a character has", examples: []string{"/stress injuries count:0 name:Ila"},
			options: []declaration{optInjured, optPatient},
			run:     treat("Injuries set", func(r *request, b *sta.Body) { b.Injuries = optInjured.of(r) }),
		},
	}}
}

// treat makes a handler that changes a crew member's condition.
func treat(title string, change func(*request, *sta.Body)) handler {
	return func(r *request) (chat.Reply, error) {
		s, err := r.namedToChange("treat", sheet.Crew)
		if err != nil {
			return chat.Reply{}, err
		}
		before, err := tracked(s, r.Table.Rules())
		if err != nil {
			return chat.Reply{}, err
		}
		if before.MaxStress == 0 && !r.has(optInjured) {
			return chat.Reply{}, refuse("In this edition NPCs have no Stress. Set their Injuries, or apply a hit.").try("/stress injuries count:0 name:" + s.Name)
		}
		after := before
		change(r, &after)
		s.SetCondition(after.Condition)
		state := view.Condition(r.Table.Rules(), before, after)
		reply := r.announce(title, view.Bold(s.Name)+view.When(!s.NPC(), " · "+state))
		if s.NPC() {
			reply.Private, reply.Embed.Description = true, view.Join(" · ", view.Bold(s.Name), state)
		}
		return reply, nil
	}
}

func restNames() []string {
	var list []string
	for _, e := range sta.Editions() {
		for _, rest := range e.Rests() {
			list = append(list, rest.Name)
		}
	}
	return list
}

func rest(r *request) (chat.Reply, error) {
	rules := r.Table.Rules()
	rests := rules.Rests()
	length := rests[slices.IndexFunc(rests, func(rest sta.Rest) bool { return rest.Name == optRest.of(r) })]
	restore := func(_ *request, b *sta.Body) { b.Recover(cmp.Or(length.Stress, b.Stress)) }
	if !optEveryone.of(r) {
		return treat("Rested", restore)(r)
	}
	if err := r.needGM("rest the whole crew"); err != nil {
		return chat.Reply{}, err
	}
	sheets, err := r.Sheets()
	var lines []string
	for _, s := range sheets {
		if before, after := s.Body(rules), s.Body(rules); !s.NPC() && before.Stress > 0 {
			restore(r, &after)
			s.SetCondition(after.Condition)
			lines = append(lines, view.Bold(s.Name)+" · "+view.Condition(rules, before, after))
		}
	}
	return r.announce("The crew rested", view.Lines("Rest: "+length.Name, cmp.Or(view.Lines(lines...), "Nobody had Stress to recover."))), err
}
