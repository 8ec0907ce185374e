package view

import (
	"github.com/adjutant-bot/adjutant/internal/chat"
	"github.com/adjutant-bot/adjutant/internal/game"
	"github.com/adjutant-bot/adjutant/rules/sta"
)

// maxHistory is how many of its latest changes a card lists.
const maxHistory = 8

// Card shows a card as it now stands, with the pools before and after the latest change.
func Card(c *game.Card, before, after sta.Pools) chat.Embed {
	var e chat.Embed
	switch {
	case c.Roll != nil:
		e = roll(c.Roll)
		e.Footer = Pools(before, after)
	case c.Check != nil:
		e = check(c.Check)
	}
	e.Description = Lines(quote(c.Note), e.Description)
	e.Fields = append(e.Fields, chat.Section("Record", c.History[max(0, len(c.History)-maxHistory):]...)...)
	return e
}

// Summary is a card in one line of Markdown, for the journal.
func Summary(c *game.Card) string {
	var s string
	switch {
	case c.Roll != nil:
		s = rollSummary(c.Roll)
	case c.Check != nil:
		s = checkSummary(c.Check)
	}
	return dotted(s, quote(chat.Shorten(c.Note, 40)))
}
