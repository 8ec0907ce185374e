package commands

import (
	"cmp"
	"slices"
	"strings"

	"github.com/adjutant-bot/adjutant/internal/chat"
	"github.com/adjutant-bot/adjutant/internal/game"
	"github.com/adjutant-bot/adjutant/internal/store"
	"github.com/adjutant-bot/adjutant/internal/view"
	"github.com/adjutant-bot/adjutant/rules"
	"github.com/adjutant-bot/adjutant/rules/sta"
)

// A request is one interaction in progress: what was asked, the table's books,
// and what the journal will say of it.
type request struct {
	chat.Request
	*game.Books

	engine  *Engine
	command *command
	control controlID
	tx      *store.Tx
	dice    checkedDice
	// before is the pools as the request found them.
	before sta.Pools

	// A handler that changes anything sets summary, through record.
	summary string
	kind    store.Kind
	// shown is the card that the reply shows, and posted is the same card if it is new.
	shown, posted *game.Card
}

// route finds the command or control that was used.
func (r *request) route() (err error) {
	if r.Control == "" {
		r.command, err = r.engine.catalog.command(r.Command)
		return err
	}
	r.control = parseControlID(r.Control)
	if r.command = r.engine.catalog.actions[r.control.action]; r.command == nil {
		return refuse("This control is not one that this version of Adjutant knows. Run the command again for a fresh card.")
	}
	return nil
}

// bind checks every argument against its option, so that handlers can trust them.
func (r *request) bind() error {
	options := r.command.params()
	args := make([]chat.Arg, 0, len(r.Args))
	for _, arg := range r.Args {
		if arg.Name == "" && r.Control != "" && len(options) > 0 {
			arg.Name = options[0].Name // a menu's pick
		}
		i := slices.IndexFunc(options, func(p param) bool { return p.Name == arg.Name })
		switch {
		case i < 0:
			return unknownOption(arg, options)
		case slices.ContainsFunc(args, func(a chat.Arg) bool { return a.Name == arg.Name }):
			return refuse("`%s` is given twice.", arg.Name)
		}
		if err := options[i].check(arg); err != nil {
			return err
		}
		args = append(args, arg)
	}
	r.Args = args
	for _, p := range options {
		if p.Required && !r.has(p) {
			return missing(p)
		}
	}
	return nil
}

func unknownOption(arg chat.Arg, options []param) error {
	known := namesOf(options, func(p param) string { return p.Name })
	switch {
	case len(options) == 0:
		return refuse("This takes no options, but was given %s.", quoted(cmp.Or(arg.Name, arg.Value)))
	case arg.Name == "":
		return refuse("%s needs an option's name before it: %s.", quoted(arg.Value), either(known))
	}
	return unknown("option", arg.Name, known)
}

func (r *request) open(tx *store.Tx) (err error) {
	r.tx, r.kind = tx, store.Change
	if r.Books, err = game.Open(tx); err == nil {
		r.before = r.Table.Pools
	}
	return err
}

// record sets the journal's one line of Markdown for this request.
func (r *request) record(summary string) {
	r.summary = view.Join(" · ", summary, view.Moved(r.before, r.Table.Pools))
}

// announce records a change, and tells the table of it.
func (r *request) announce(title, text string) chat.Reply {
	first, _, _ := strings.Cut(text, "\n")
	r.record(view.Join(": ", title, first))
	e := chat.Embed{Author: r.name(), Title: title, Description: text}
	if r.before != r.Table.Pools {
		e.Fields = view.PoolFields(r.before, r.Table.Pools)
	}
	return chat.Reply{Embed: e}
}

// name returns the sender's name, as plain text.
func (r *request) name() string { return r.From.ShortName() }

func (r *request) isGM() bool { return r.Table.IsGM(r.From) }

func (r *request) pictures() bool { return *cmp.Or(r.Table.Pictures, &r.engine.pictures) }

// checkedDice catches a face that its die does not have, which only the terminal's
// "dice" line can give.
type checkedDice struct {
	rules.Source
	err error
}

func (d *checkedDice) Roll(sides int) int {
	face := d.Source.Roll(sides)
	if face >= 1 && face <= sides {
		return face
	}
	if d.err == nil {
		d.err = refuse("The `dice` line gave %d for a d%d.", face, sides)
	}
	return 1
}
