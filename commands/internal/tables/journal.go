package tables

import (
	"strconv"

	"github.com/adjutant-bot/adjutant/commands/internal/command"
	"github.com/adjutant-bot/adjutant/internal/view"
	"github.com/adjutant-bot/adjutant/internal/view/refuse"
)

// Undo is /undo.
var Undo = &command.Command{
	Name:     "undo",
	Help:     "Take back the last change: your own, or anyone's if you are the GM",
	Examples: []string{"/undo"},
	Run:      undo,
}

func undo(r *command.Request) (command.Outcome, error) {
	last := r.Docs.LastChange(r.From.ID)
	if last == nil {
		return command.Outcome{}, refuse.ErrNothingToUndo
	}
	if err := r.Game.MayUndo(last.LogEntry); err != nil {
		return command.Outcome{}, err
	}
	if last.TooOld {
		return command.Outcome{}, refuse.ErrTooOldToUndo
	}
	restored := r.Docs.Undo(last)
	if last.InPrivateThread {
		last.Summary, restored = view.InAPrivateThread, nil
	}

	outcome := command.Announce(r, view.Undone(last.LogEntry))
	// A posted card cannot be reached from here, so it is posted again as it now stands.
	// Undoing a reveal makes a card secret again, and a public reply must not show that.
	if restored != nil && (!restored.Secret || last.Secret) {
		outcome = command.Show(r, restored)
		outcome.Reply.Embed = view.UndoneOnCard(r.Game.Sender.Name, last.LogEntry, outcome.Reply.Embed)
	}
	outcome.Reply.Private = last.Secret
	outcome.Entry = &command.Entry{Summary: view.Undid(last.LogEntry), Kind: command.Final}
	if last.Secret {
		outcome.Entry.Kind = command.Unlisted
	}
	return outcome, nil
}

// Log is /log.
var Log = &command.Command{
	Name:     "log",
	Help:     "See who rolled and changed what",
	Examples: []string{"/log"},
	ReadOnly: true,
	Private:  true,
	Run:      showLog,
}

// Older turns /log back a page.
var Older = &command.Command{Name: "older", Help: "Turn the log back a page", ReadOnly: true, Run: showLog}

func showLog(r *command.Request) (command.Outcome, error) {
	skip := r.Clicked.Offset()
	entries := r.Docs.Log(r.From.ID, view.LogPage+1, skip) // one more tells whether there is an older page
	if len(entries) <= view.LogPage {
		return command.Page(r, view.Log(entries)), nil
	}
	older := command.ControlID{Action: "older", Position: strconv.Itoa(skip + view.LogPage)}
	return command.Page(r, view.Log(entries[1:]), older.Attach(view.OlderButton)), nil
}

var optRecapOf = command.Choice("of", "How much to tell (default: the scene)", "scene", "mission")

// Recap is /recap.
var Recap = &command.Command{
	Name:     "recap",
	Help:     "Tell the story of this scene or mission, with a Markdown file to keep",
	Examples: []string{"/recap", "/recap of:mission"},
	Options:  []command.Declaration{optRecapOf},
	ReadOnly: true,
	Run: func(r *command.Request) (command.Outcome, error) {
		if optRecapOf.Of(r) == "mission" {
			return command.Outcome{Reply: view.Recap(r.Game.RecapMission())}, nil
		}
		return command.Outcome{Reply: view.Recap(r.Game.RecapScene())}, nil
	},
}
