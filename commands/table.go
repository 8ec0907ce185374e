package commands

import (
	"cmp"

	"github.com/adjutant-bot/adjutant/internal/chat"
	"github.com/adjutant-bot/adjutant/internal/store"
	"github.com/adjutant-bot/adjutant/internal/view"
	"github.com/adjutant-bot/adjutant/rules/sta"
)

var (
	optOpposed  = choice("opposed", "Who wins when both sides pass: more successes (default), or more Momentum", sta.BySuccesses, sta.ByMomentum)
	optPictures = choice("pictures", "Whether cards carry a picture of their dice", "on", "off")
	optChannel  = reference("channel", "The channel whose table to share; leave it out to stop sharing", chat.Channel)
)

func tableCommand() *command {
	return &command{name: "table", help: "This channel's game and its settings", subcommands: append([]*command{
		{name: "show", help: "Show the pools, the GM and the settings", examples: []string{"/table show"}, reads: true, run: showTable},
		{
			name: "set", help: "Change this table's settings", examples: []string{"/table set edition:2", "/table set edition:1 opposed:momentum"},
			options: []declaration{optEdition, optOpposed, optPictures}, gmOnly: "change the table's settings", run: setTable,
		},
		{
			name: "link", help: "Share another channel's table, or stop sharing", examples: []string{"/table link channel:#bridge", "/table link"},
			options: []declaration{optChannel}, gmOnly: "link this channel to another table", run: linkTable,
		},
	}, tableFileCommands()...)}
}

func showTable(r *request) (chat.Reply, error) {
	linked, err := r.tx.Linked()
	if err != nil {
		return chat.Reply{}, err
	}
	channels := []string{channelMention(r.tx.Table())}
	for _, id := range linked {
		channels = append(channels, channelMention(id))
	}
	return chat.Reply{Embed: chat.Embed{
		Title: "This table",
		Description: view.Lines(
			"GM: "+seatHolders(r.Table)+view.When(len(r.Table.Seats) == 0, " yet (`/gm claim` takes the seat)"),
			r.settings(),
			view.When(len(linked) > 0, "Shared by "+view.List(channels, "and"))),
		Fields: view.PoolFields(r.before, r.before),
	}}, nil
}

func (r *request) settings() string {
	return view.Join(" · ",
		"**"+view.WordsOf(r.Table.Rules()).Edition+"**",
		view.When(!r.lacksOption("table set", optOpposed), "Opposed rolls compare **"+string(cmp.Or(r.Table.Opposed, sta.BySuccesses))+"**"),
		"Pictures are **"+cmp.Or(view.When(r.pictures(), "on"), "off")+"**")
}

func setTable(r *request) (chat.Reply, error) {
	if len(r.Args) == 0 {
		return chat.Reply{}, refuse("Name a setting to change.")
	}
	r.Table.Edition = optEdition.or(r, r.Table.Edition)
	r.Table.Opposed = optOpposed.or(r, r.Table.Opposed)
	if setting, given := optPictures.get(r); given {
		r.Table.Pictures = new(setting == "on")
	}
	return r.announce("Settings changed", r.settings()), nil
}

func linkTable(r *request) (chat.Reply, error) {
	r.kind = store.Final
	channel := optChannel.or(r, chat.Arg{Value: r.Channel}).Value
	if channel == r.Channel {
		if r.tx.Table() == r.Channel {
			return chat.Reply{}, refuse("This channel already has its own table. Name another `channel` to share that one's.")
		}
		r.tx.Link("")
		return r.announce("Link removed", channelMention(r.Channel)+" is back at its own table, as it left it."), nil
	}
	id, other, err := r.Peek(channel)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case r.Server == "" || other.Server != "" && other.Server != r.Server:
		return chat.Reply{}, refuse("Tables can be linked only within one server.")
	case id == r.tx.Table():
		return chat.Reply{}, refuse("This channel and %s already share a table.", channelMention(channel)).try("/table show")
	case !other.IsGM(r.From):
		return chat.Reply{}, refuse("You must be the GM of both tables, and the seat in %s is held by %s.", channelMention(channel), seatHolders(other))
	}
	r.tx.Link(id)
	return r.announce("Tables linked", view.Lines(
		channelMention(r.Channel)+" now plays at the table of "+channelMention(id)+".",
		"Its own table is kept, and `/table link` with no channel returns to it.")), nil
}

func channelMention(id string) string { return "<#" + chat.Escape(id) + ">" }
