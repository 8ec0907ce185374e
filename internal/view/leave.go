package view

import (
	"strings"

	"github.com/adjutant-bot/adjutant/internal/chat"
	"github.com/adjutant-bot/adjutant/internal/game"
	"github.com/adjutant-bot/adjutant/internal/names"
	"github.com/adjutant-bot/adjutant/internal/play"
	"github.com/adjutant-bot/adjutant/internal/sheet"
)

// LeaveQuestion asks before a person's records are removed from a table.
func LeaveQuestion(b play.Belongings) chat.Embed {
	return chat.Embed{Title: "Remove yourself from this table?", Tone: chat.Warning, Description: Lines(
		"This deletes your name, and your rolls and other entries in the log.",
		When(len(b.Own) > 0, "It deletes "+someSheets(b.Own)+". `/character export` first gives you a copy."),
		When(len(b.Shared) > 0, "The table keeps "+Count(len(b.Shared), "sheet")+" that everyone uses, with no owner."),
		When(b.Seated, "You give up the GM's seat."),
		"**It cannot be undone**, and nor can anyone's earlier change after it.",
		"Messages already posted in Discord stay.")}
}

func someSheets(sheets []*sheet.Sheet) string {
	const most = 10
	listed := strings.Join(names.Of(sheet.Names(sheets[:min(len(sheets), most)]), Bold), ", ")
	return listed + When(len(sheets) > most, " and "+Count(len(sheets)-most, "other sheet"))
}

// LeaveButton answers the LeaveQuestion.
func LeaveButton(*game.Card) chat.Control { return button("Remove me", chat.Danger) }

// The journal's words for a leaving.
const (
	AskedToLeave = "Asked to leave the table"
	// Someone stands in for the name of a person who has left.
	Someone = "Someone"
	Left    = "Left the table, with their sheets and their entries in this log"
)

// Removed says that it is done.
func Removed() chat.Embed {
	return chat.Embed{Title: "You have been removed", Description: Lines(
		"This table no longer holds your name or your sheets.",
		"If you roll or change anything here again, that is recorded as usual.")}
}
