package view

import (
	"strconv"

	"github.com/adjutant-bot/adjutant/internal/chat"
	"github.com/adjutant-bot/adjutant/internal/sheet"
	"github.com/adjutant-bot/adjutant/rules/sta"
)

// Role says what a sheet is, in plain text.
func Role(s *sheet.Sheet) string {
	if s.NPC() {
		return Join(" ", string(s.Tier), "NPC", When(s.Kind != sheet.Crew, string(s.Kind)))
	}
	return When(s.Supporting, "supporting ") + string(s.Kind)
}

// Mention shows a person by their current name. It pings nobody.
func Mention(person string) string { return "<@" + chat.Escape(person) + ">" }

// Sheet shows a whole sheet.
func Sheet(e *sta.Edition, s *sheet.Sheet) chat.Embed {
	embed := chat.Embed{Author: s.Name, Description: Lines(
		dotted(chat.Escape(Join(" ", s.Species, s.Rank)), Role(s), When(!s.NPC(), Mention(s.Owner))),
		When(s.Kind == sheet.Crew, dotted(State(e, s), When(s.Armour > 0, WordsOf(e).Resistance+" "+strconv.Itoa(s.Armour)))),
	)}
	add := func(name string, lines ...string) {
		embed.Fields = append(embed.Fields, chat.Section(name, lines...)...)
	}
	switch attributes, disciplines := s.ScoreNames(); s.Kind {
	case sheet.Tank:
		var abilities []string
		for _, score := range s.Scores {
			abilities = append(abilities, score.Name)
		}
		add("Abilities", scores(s, abilities)...)
	case sheet.Ship:
		add("Systems", scores(s, attributes)...)
		add("Departments", scores(s, disciplines)...)
	case sheet.Crew:
		add("Attributes", scores(s, attributes)...)
		add(WordsOf(e).Discipline+"s", scores(s, disciplines)...)
	}
	var weapons []string
	for _, w := range s.Arms(e) {
		weapons = append(weapons, weaponLine(e, w))
	}
	add("Weapons", weapons...)
	for _, list := range s.Lists() {
		var entries []string
		for _, entry := range *list.Entries {
			entries = append(entries, chat.Escape(entry))
		}
		if list.Name != "Values" {
			entries = rows(entries, 4, " · ")
		}
		add(list.Name, entries...)
	}
	return embed
}

func scores(s *sheet.Sheet, names []string) []string {
	var texts []string
	for _, name := range names {
		if value, ok := s.Score(name); ok {
			texts = append(texts, chat.Escape(name)+" **"+strconv.Itoa(value)+"**")
		}
	}
	return rows(texts, 3, " · ")
}

// State gives a crew member's Stress, Injuries and Determination.
func State(e *sta.Edition, s *sheet.Sheet) string {
	return dotted(Condition(e, s.Body(e), s.Body(e)), When(s.Determination > 0 || !s.NPC() && !s.Supporting, "Determination "+strconv.Itoa(s.Determination)))
}
