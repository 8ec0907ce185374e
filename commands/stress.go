package commands

import (
	"github.com/adjutant-bot/adjutant/internal/chat"
	"github.com/adjutant-bot/adjutant/internal/sheet"
	"github.com/adjutant-bot/adjutant/internal/view"
	"github.com/adjutant-bot/adjutant/rules/sta"
)

var (
	optPatient = sheetOption("name", "Whose (default: your own character)", (*request).controls, sheet.Crew)
	optStress  = integer("amount", "How much Stress", 1, sheet.MaxStress)
	optInjured = integer("count", "How many they have now; 0 puts them back on their feet", 0, sheet.MaxInjuries).required()
)

func stressCommand() *command {
	return &command{name: "stress", help: "Correct or heal a character's Stress and Injuries", subcommands: []*command{
		{
			name: "take", help: "Take Stress, with no Injury", examples: []string{"/stress take amount:3"},
			options: []declaration{optStress.required(), optPatient},
			run: treat("Stress taken", func(r *request, b *sta.Body) error {
				b.TakeStress(optStress.of(r))
				return nil
			}),
		},
		{
			name: "heal", help: "Recover Stress", examples: []string{"/stress heal amount:2", "/stress heal name:Ila"},
			options: []declaration{optStress.described("How much Stress (default: all)"), optPatient},
			run: treat("Stress recovered", func(r *request, b *sta.Body) error {
				b.Recover(optStress.or(r, b.Stress))
				return nil
			}),
		},
		{
			name: "injuries", help: "Set how many Injuries a character has", examples: []string{"/stress injuries count:0 name:Ila"},
			options: []declaration{optInjured, optPatient},
			run: treat("Injuries set", func(r *request, b *sta.Body) error {
				b.Injuries = optInjured.of(r)
				return nil
			}),
		},
	}}
}

// treat makes a handler that changes a crew member's condition.
func treat(title string, change func(*request, *sta.Body) error) handler {
	return func(r *request) (chat.Reply, error) {
		s, err := r.namedToChange("treat", sheet.Crew)
		if err != nil {
			return chat.Reply{}, err
		}
		before, err := tracked(s, r.Table.Rules())
		if err != nil {
			return chat.Reply{}, err
		}
		after := before
		if err := change(r, &after); err != nil {
			return chat.Reply{}, err
		}
		s.SetCondition(after.Condition)
		state := view.Condition(r.Table.Rules(), before, after)
		reply := r.announce(title, view.Bold(s.Name)+view.When(!s.NPC(), " · "+state))
		if s.NPC() {
			reply.Private, reply.Embed.Description = true, view.Bold(s.Name)+" · "+state
		}
		return reply, nil
	}
}
