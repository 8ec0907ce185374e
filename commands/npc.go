package commands

import (
	"fmt"
	"slices"

	"github.com/adjutant-bot/adjutant/internal/chat"
	"github.com/adjutant-bot/adjutant/internal/sheet"
	"github.com/adjutant-bot/adjutant/internal/view"
	"github.com/adjutant-bot/adjutant/rules/sta"
)

var (
	optTier      = choice("tier", "How much they matter: minor (default), notable or major", sta.Minor, sta.Notable, sta.Major)
	optCount     = integer("count", "Make a numbered group of this many", 1, 30)
	optSpecialty = choice("specialty", "Their best Discipline (default: random)", "command", "conn", "security", "engineering", "science", "medicine")
)

func npcCommand() *command {
	return &command{name: "npc", help: "Make NPCs and supporting characters", subcommands: []*command{
		{
			name: "create", help: "Make an NPC or a numbered group. Scores left out are typical of the tier",
			examples: []string{"/npc create name:Raider count:3 weapons:disruptor pistol, knife", "/npc create name:Korrath tier:major daring:11 security:4 weapons:bat'leth armour:1"},
			options: slices.Concat([]declaration{optNewName, optTier, optCount, optWeapons, optArmour},
				declarations(attributeFields, disciplineFields), []declaration{optFocuses, optTalents, optTrack}),
			gmOnly: "make an NPC", private: true, run: createNPCs,
		},
		{
			name: "supporting", help: "Make a random supporting character for the crew",
			examples: []string{"/npc supporting", "/npc supporting name:Ensign Oro specialty:engineering owner:@alex"},
			options:  []declaration{text("name", "The name (default: random)", sheet.MaxName), optSpecialty, optOwner},
			gmOnly:   "make a supporting character", run: createSupporting,
		},
	}}
}

func createNPCs(r *request) (chat.Reply, error) {
	keys, err := r.SheetKeys()
	if err != nil {
		return chat.Reply{}, err
	}
	count, numbered := optCount.get(r)
	group := make([]*sheet.Sheet, max(count, 1))
	number := 0
	for i := range group {
		s := sheet.Typical(optNewName.of(r), optTier.or(r, sta.Minor))
		s.Owner = r.From.ID
		// Reinforcements take the numbers that are free.
		for free := !numbered; !free; free = !slices.Contains(keys, s.Key()) {
			number++
			s.Name = fmt.Sprintf("%s %d", optNewName.of(r), number)
		}
		if err := r.fill(s); err != nil {
			return chat.Reply{}, err
		}
		group[i] = s
	}
	if err := r.add(group...); err != nil {
		return chat.Reply{}, err
	}
	reply := r.sheetReply(view.Count(len(group), "NPC")+" created", group[0])
	if len(group) > 1 {
		reply.Embed.Author += " to " + group[len(group)-1].Name
	}
	return reply, nil
}

func createSupporting(r *request) (chat.Reply, error) {
	keys, err := r.SheetKeys()
	if err != nil {
		return chat.Reply{}, err
	}
	s := sheet.Supporting(&r.dice, optSpecialty.of(r))
	s.Owner = r.From.ID
	for n, random := 2, s.Name; slices.Contains(keys, s.Key()); n++ {
		s.Name = fmt.Sprintf("%s %d", random, n)
	}
	s.Name = optNewName.or(r, s.Name)
	if err := r.add(s); err != nil {
		return chat.Reply{}, err
	}
	if err := r.handOver(s); err != nil {
		return chat.Reply{}, err
	}
	return r.sheetReply("Supporting character created", s), nil
}
