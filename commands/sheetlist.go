package commands

import (
	"strconv"

	"github.com/adjutant-bot/adjutant/internal/chat"
	"github.com/adjutant-bot/adjutant/internal/view"
)

// sheetPage is how many sheets one page of the list holds, however long their names.
const sheetPage = 30

func moreAction() *command {
	return &command{name: "more", help: "Turn to the next page of sheets", reads: true, run: listSheets}
}

func listSheets(r *request) (chat.Reply, error) {
	sheets, err := r.Sheets()
	if err != nil {
		return chat.Reply{}, err
	}
	reply := chat.Reply{Private: true, Update: r.OnPrivate, Embed: chat.Embed{Title: view.Count(len(sheets), "sheet") + " at this table"}}
	start := min(r.control.number(), len(sheets))
	if sheets = sheets[start:]; len(sheets) > sheetPage {
		sheets = sheets[:sheetPage]
		reply.Controls = []chat.Control{controlID{action: "more", argument: strconv.Itoa(start + sheetPage)}.button("More", chat.Secondary)}
	}
	var lines []string
	for _, s := range sheets {
		active, err := r.Active(r.From.ID, s.Kind)
		if err != nil {
			return chat.Reply{}, err
		}
		lines = append(lines, view.Join(" · ", view.Bold(s.Name), view.Role(s), view.When(!s.NPC(), view.Mention(s.Owner)), view.When(s == active, "in use")))
	}
	reply.Embed.Fields = chat.Section("Sheets", lines...)
	reply.Embed.Description = view.When(len(lines) == 0, "Bring one with `/character import`, or type one in with `/character create`.")
	return reply, nil
}
