package console

import (
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/adjutant-bot/adjutant/internal/chat"
)

func TestComplete(t *testing.T) {
	s := New(openStore(t), sixes{}, io.Discard, Options{})
	if ok, err := s.Run(t.Context(), strings.NewReader(tiedMelee)); !ok {
		t.Fatal("no tie: ", err)
	}
	menu := chat.Control{Action: "pick", Choices: []chat.Choice{{Value: "left"}, {Value: "right"}}}
	s.cards[s.channel] = append(s.cards[s.channel], &card{controls: []chat.Control{menu}})

	for _, tc := range []struct{ typed, want, listed string }{
		{typed: "/MOM", want: "/momentum "},
		{typed: "/ta", want: "/ta", listed: "/tank"},
		{typed: "cl", want: "click "},
		{typed: "/threat sp", want: "/threat spend "},
		{typed: "/threat add am", want: "/threat add amount:"},
		{typed: "/task ", want: "/task ", listed: "attr:"},
		{typed: "/task attr:9 att", want: "/task attr:9 att"},
		{typed: "/melee daring:9 vs", want: "/melee daring:9 vs-"},
		{typed: "/task focus:t", want: "/task focus:true "},
		{typed: "/task pay:", want: "/task pay:", listed: "mixed"},
		{typed: "/task pay:TH", want: "/task pay:threat "},
		{typed: "/melee weapon:unar", want: "/melee weapon:unarmed"},
		{typed: "click ti", want: "click tie "},
		{typed: "click pick r", want: "click pick right "},
		{typed: "/nonsense a", want: "/nonsense a"},
		{typed: "dice 1", want: "dice 1"},
	} {
		got, candidates := s.complete(t.Context(), tc.typed)
		if strings.Contains(tc.typed, "weapon:") { // the engine spells a weapon's full name
			got = strings.ToLower(got[:min(len(got), len(tc.want))])
		}
		if got != tc.want || tc.listed != "" && !slices.Contains(candidates, chat.Code(tc.listed)) {
			t.Errorf("%q: got %q and %v, want %q and %q", tc.typed, got, candidates, tc.want, tc.listed)
		}
	}
}
