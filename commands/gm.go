package commands

import (
	"slices"

	"github.com/adjutant-bot/adjutant/internal/chat"
	"github.com/adjutant-bot/adjutant/internal/game"
	"github.com/adjutant-bot/adjutant/internal/view"
)

var optWho = reference("who", "A person or a role", chat.Mentionable).required()

func gmCommand() *command {
	return &command{name: "gm", help: "Say who runs this table", subcommands: []*command{
		{name: "claim", help: "Take the GM's seat, if it is empty", examples: []string{"/gm claim"}, run: claimSeat},
		{
			name: "add", help: "Share the GM's seat with a person or a role", examples: []string{"/gm add who:@alex"},
			options: []declaration{optWho}, gmOnly: "change who holds the seat", run: addSeat,
		},
		{
			name: "remove", help: "Take a person or a role out of the GM's seat", examples: []string{"/gm remove who:@alex"},
			options: []declaration{optWho}, gmOnly: "change who holds the seat", run: removeSeat,
		},
	}}
}

func claimAction() *command {
	return &command{name: "claim", help: "Take the GM's seat, when a refusal offers it", run: claimSeat}
}

func claimSeat(r *request) (chat.Reply, error) {
	seat := game.Seat{ID: r.From.ID}
	switch {
	case slices.Contains(r.Table.Seats, seat):
		return chat.Reply{}, refuse("You already hold the GM's seat here.").try("/table show")
	case len(r.Table.Seats) > 0:
		return chat.Reply{}, refuse("The GM's seat is held by %s. They, or anyone with Manage Server, can add you.", seatHolders(r.Table)).try("/gm add who:@you")
	}
	r.Table.Seats = []game.Seat{seat}
	return r.announce("GM's seat taken", mention(seat)+" now runs this table."), nil
}

func addSeat(r *request) (chat.Reply, error) {
	seat := game.Seat{ID: optWho.of(r).Value, Role: optWho.of(r).Role}
	switch {
	case slices.Contains(r.Table.Seats, seat):
		return chat.Reply{}, refuse("%s already holds the GM's seat.", mention(seat)).try("/table show")
	case len(r.Table.Seats) >= game.MaxSeats:
		return chat.Reply{}, refuse("The GM's seat holds %d people or roles at most. Remove one, or use a role.", game.MaxSeats).try("/table show")
	}
	r.Table.Seats = append(r.Table.Seats, seat)
	return r.announce("GM added", "The seat is now held by "+seatHolders(r.Table)+"."), nil
}

func removeSeat(r *request) (chat.Reply, error) {
	seat := game.Seat{ID: optWho.of(r).Value, Role: optWho.of(r).Role}
	i := slices.Index(r.Table.Seats, seat)
	if i < 0 {
		return chat.Reply{}, refuse("%s does not hold the GM's seat. It is held by %s.", mention(seat), seatHolders(r.Table)).try("/table show")
	}
	r.Table.Seats = slices.Delete(r.Table.Seats, i, i+1)
	return r.announce("GM removed", "The seat is now held by "+seatHolders(r.Table)+"."), nil
}

// mention shows a seat's holder by their current name. It pings nobody.
func mention(s game.Seat) string {
	return view.Mention(view.When(s.Role, "&") + s.ID)
}

func seatHolders(t *game.Table) string {
	if len(t.Seats) == 0 {
		return "nobody"
	}
	mentions := make([]string, len(t.Seats))
	for i, s := range t.Seats {
		mentions[i] = mention(s)
	}
	return view.List(mentions, "and")
}
