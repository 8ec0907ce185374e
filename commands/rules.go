package commands

import (
	"github.com/adjutant-bot/adjutant/internal/chat"
	"github.com/adjutant-bot/adjutant/internal/names"
	"github.com/adjutant-bot/adjutant/internal/view"
)

var optTopic = text("topic", "What to look up, such as spends or injuries", maxTyped).suggesting(func(*request) ([]chat.Choice, error) {
	return plainChoices(topicNames(view.Topics())), nil
})

func rulesCommand() *command {
	return &command{
		name: "rules", help: "Look up a rule, for this table's edition", examples: []string{"/rules topic:spends", "/rules"},
		options: []declaration{optTopic}, reads: true, run: showRules,
	}
}

func topicNames(topics []view.Topic) []string {
	return namesOf(topics, func(t view.Topic) string { return t.Name })
}

func showRules(r *request) (chat.Reply, error) {
	topics := view.Topics()
	typed, given := optTopic.get(r)
	if !given {
		return chat.Reply{Embed: chat.Embed{Title: "Rules", Description: "Choose a `topic`: " + either(topicNames(topics)) + "."}}, nil
	}
	// A topic's first word settles it before the other words of any, and those before its keywords.
	for _, answersTo := range []func(view.Topic) []string{
		func(t view.Topic) []string { return names.Words(t.Name)[:1] },
		func(t view.Topic) []string { return []string{t.Name} },
		func(t view.Topic) []string { return t.Keywords },
	} {
		found := names.Closest(topics, func(t view.Topic) names.Closeness { return names.Compare(typed, answersTo(t)...) })
		if len(found) > 1 {
			return chat.Reply{}, ambiguous(typed, topicNames(found))
		}
		if len(found) == 1 {
			return chat.Reply{Embed: found[0].Embed(r.Table.Rules())}, nil
		}
	}
	return chat.Reply{}, unknown("topic", typed, topicNames(topics))
}
