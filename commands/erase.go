package commands

import (
	"fmt"

	"github.com/adjutant-bot/adjutant/internal/chat"
	"github.com/adjutant-bot/adjutant/internal/game"
	"github.com/adjutant-bot/adjutant/internal/store"
	"github.com/adjutant-bot/adjutant/internal/view"
)

func eraseCommand() *command {
	return &command{
		name: "erase", help: "Delete everything that is stored about this table, after asking", examples: []string{"/table erase"},
		gmOnly: "erase the table", private: true, run: askToErase,
	}
}

// askToErase posts the question as a card. The card goes with the table, so that its
// button cannot erase whatever is played here afterwards.
func askToErase(r *request) (chat.Reply, error) {
	keys, err := r.SheetKeys()
	if err != nil {
		return chat.Reply{}, err
	}
	r.posted = r.newCard()
	r.posted.Had = []string{"erase"}
	r.kind, r.summary = store.Unlisted, "Asked to erase the table"
	return chat.Reply{
		Private:  true,
		Controls: []chat.Control{button("erase", r.ID, "Erase everything", chat.Danger)},
		Embed: chat.Embed{Title: "Erase this table?", Tone: chat.Warning, Description: view.Lines(
			fmt.Sprintf("This deletes the table of %s: its pools, settings, GM's seat, log, and %s.", channelMention(r.tx.Table()), view.Count(len(keys), "sheet")),
			view.When(r.tx.Table() != r.Channel, "The table that this channel had before it was linked goes too."),
			"**It cannot be undone.** `/table export` first gives you a copy.")},
	}, nil
}

func eraseAction() *command {
	return &command{name: "erase", help: "Confirm that the table is to be erased", run: onCard(func(r *request, card *game.Card) (chat.Reply, error) {
		if card.Owner != r.From.ID {
			return chat.Reply{}, refuse("That question was put to someone else.").try("/table erase")
		}
		if err := r.needGM("erase the table"); err != nil {
			return chat.Reply{}, err
		}
		return chat.Reply{Embed: chat.Embed{Author: r.name(), Title: "Table erased", Description: "Adjutant now holds nothing about this table."}}, r.tx.Erase()
	})}
}
