package commands

import (
	"context"
	"slices"
	"strings"
	"sync"

	"github.com/adjutant-bot/adjutant/internal/chat"
)

// A command is the one declaration of a slash command, a subcommand or a control's
// action. Registration, argument checks, autocomplete, /help, the reference page
// and the terminal all come from it.
type command struct {
	name     string
	help     string
	examples []string
	options  []declaration
	// gmOnly completes "Only the GM can …", for a command that nobody else may use.
	gmOnly string
	// reads marks a command that changes nothing, and private one whose reply is the sender's alone.
	reads, private bool

	run handler
	// prepare does slow work, such as fetching a file, before the transaction. It returns the handler to run.
	prepare     func(context.Context, *request) (handler, error)
	subcommands []*command
}

type handler func(*request) (chat.Reply, error)

// slashCommands lists every command, in the order of /help.
func slashCommands() []*command {
	return []*command{
		taskCommand(), opposedCommand(), meleeCommand(), rangedCommand(), damageCommand(), tankCommand(),
		rollCommand(), oddsCommand(), callCommand(), momentumCommand(), threatCommand(), sceneCommand(),
		characterCommand(), npcCommand(), turnCommand(), extendedCommand(), stressCommand(),
		undoCommand(), logCommand(), gmCommand(), tableCommand(), rulesCommand(), helpCommand(),
	}
}

// actions lists everything that a control can do.
func actions() []*command {
	return append([]*command{
		assistAction(), shipAction(), rerollAction(), spendAction(), tieAction(), defendAction(), applyAction(), avoidAction(),
		joinAction(), judgeAction(), retryAction(),
		answerAction(), revealAction(), payAction(), mixedAction(), showAction(), claimAction(), olderAction(), moreAction(), helpAction(),
		nextAction(), keepAction(), eraseAction(),
	}, boardActions()...)
}

type catalog struct {
	top     []*command
	paths   []string
	byPath  map[string]*command
	actions map[string]*command
}

var declared = sync.OnceValue(func() *catalog {
	c := &catalog{top: slashCommands(), byPath: map[string]*command{}, actions: map[string]*command{}}
	add := func(to map[string]*command, name string, cmd *command) {
		if to[name] != nil {
			panic("commands: " + name + " is declared twice")
		}
		to[name] = cmd
	}
	for _, top := range c.top {
		for path, cmd := range top.leaves {
			add(c.byPath, path, cmd)
			c.paths = append(c.paths, path)
		}
	}
	for _, action := range actions() {
		add(c.actions, action.name, action)
	}
	return c
})

// leaves yields what can be run: the command itself, or else its subcommands.
func (c *command) leaves(yield func(path string, leaf *command) bool) {
	if len(c.subcommands) == 0 {
		yield(c.name, c)
	}
	for _, sub := range c.subcommands {
		if !yield(c.name+" "+sub.name, sub) {
			return
		}
	}
}

func (c *command) params() []param {
	params := make([]param, len(c.options))
	for i, o := range c.options {
		params[i] = o.declare()
	}
	return params
}

func (c *catalog) command(path string) (*command, error) {
	if cmd := c.byPath[path]; cmd != nil {
		return cmd, nil
	}
	for _, known := range c.paths {
		if rest, ok := strings.CutPrefix(path, known+" "); ok {
			return c.byPath[known], unknownOption(chat.Arg{Value: rest}, c.byPath[known].params())
		}
	}
	name, _, _ := strings.Cut(path, " ")
	if family := slices.DeleteFunc(slices.Clone(c.paths), func(p string) bool { return !strings.HasPrefix(p, name+" ") }); len(family) > 0 {
		return c.byPath[family[0]], refuse("`/%s` needs one of its subcommands: %s.", name, either(family))
	}
	return nil, unknown("command", path, c.paths).try("/help")
}

// List describes every slash command, for registration and completion.
func List() []chat.Command { return describe(declared().top) }

func describe(commands []*command) []chat.Command {
	var list []chat.Command
	for _, c := range commands {
		spec := chat.Command{Name: c.name, Help: c.help, Examples: slices.Clone(c.examples), Subcommands: describe(c.subcommands)}
		for _, p := range c.params() {
			spec.Options = append(spec.Options, p.Option)
		}
		list = append(list, spec)
	}
	return list
}

// ControlOptions describes the values that a control's menu or form takes.
func ControlOptions(action string) []chat.Option {
	if c := declared().actions[action]; c != nil {
		return describe([]*command{c})[0].Options
	}
	return nil
}

// Name returns the path of a request's command, or the action of its control, if that
// is a declared one. Otherwise it is empty, so the set of names is fit for a metric's label.
func Name(req chat.Request) string {
	if action := parseControlID(req.Control).action; declared().actions[action] != nil {
		return action
	}
	if declared().byPath[req.Command] != nil {
		return req.Command
	}
	return ""
}

// Private predicts whether a command's reply will be private, for a front end that
// must say so before the reply is ready.
func Private(req chat.Request) bool {
	c := declared().byPath[req.Command]
	r := &request{Request: req}
	return c != nil && (c.private || optSecret.of(r) || optHidden.of(r) || r.has(optTier))
}
