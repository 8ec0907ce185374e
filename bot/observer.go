package bot

import (
	"strings"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"

	"github.com/adjutant-bot/adjutant/commands"
	"github.com/adjutant-bot/adjutant/internal/chat"
)

// An Observer is told how the bot is doing. Its methods are called concurrently, and must not block.
type Observer interface {
	// Connected says whether interactions are being taken: while the gateway's link is
	// up or, by HTTP, from registration until shutdown starts.
	Connected(up bool)
	// Answered is called once for an interaction, and not for a duplicate that is recognised.
	//
	// name is from a bounded set: a command's path, a control's action, "autocomplete"
	// or "unknown". outcome is "ok", "refused", "error", "shed" or "undelivered".
	Answered(name, outcome string, took time.Duration)
}

type nobody struct{}

func (nobody) Connected(bool)                         {}
func (nobody) Answered(string, string, time.Duration) {}

// An outcome is what became of an interaction.
type outcome string

const (
	outcomeOK          outcome = "ok"
	outcomeRefused     outcome = "refused"
	outcomeError       outcome = "error"
	outcomeShed        outcome = "shed"
	outcomeUndelivered outcome = "undelivered"
)

// A vocabulary is the names that an Observer may be given. A control's ID comes
// from outside, so its action joins only once the Engine has offered or accepted it.
type vocabulary struct {
	mu    sync.RWMutex
	names map[string]struct{}
}

func newVocabulary() *vocabulary {
	v := &vocabulary{names: map[string]struct{}{}}
	for _, c := range commands.List() {
		v.learn(c.Name)
		for _, sub := range c.Subcommands {
			v.learn(c.Name + " " + sub.Name)
		}
	}
	return v
}

// study learns the actions that the Engine's reply to req vouches for.
func (v *vocabulary) study(req chat.Request, reply chat.Reply) {
	if !reply.Refused {
		v.learn(actionOf(req.Control))
	}
	for _, c := range reply.Controls {
		v.learn(c.Action)
	}
}

func (v *vocabulary) learn(name string) {
	if name == "" || v.knows(name) {
		return
	}
	v.mu.Lock()
	defer v.mu.Unlock()
	v.names[name] = struct{}{}
}

func (v *vocabulary) knows(name string) bool {
	v.mu.RLock()
	defer v.mu.RUnlock()
	_, known := v.names[name]
	return known
}

func (v *vocabulary) name(in *interaction) string {
	name, _ := in.command()
	if in.Data.CustomID != "" {
		name = actionOf(in.Data.CustomID)
	}
	switch {
	case in.Type == discordgo.InteractionApplicationCommandAutocomplete:
		return "autocomplete"
	case v.knows(name):
		return name
	default:
		return "unknown"
	}
}

// actionOf reads a control's ID, which starts "version:action:".
func actionOf(controlID string) string {
	_, rest, _ := strings.Cut(controlID, ":")
	action, _, _ := strings.Cut(rest, ":")
	return action
}
