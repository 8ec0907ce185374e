package commands

import (
	"github.com/adjutant-bot/adjutant/internal/chat"
	"github.com/adjutant-bot/adjutant/internal/view"
)

var optHelpCommand = text("command", "The command to explain", 40).required()

func helpCommand() *command {
	return &command{name: "help", help: "List the commands, with examples", examples: []string{"/help"}, reads: true, private: true, run: showHelp}
}

func helpAction() *command {
	return &command{name: "help", help: "Explain one command", options: []declaration{optHelpCommand}, reads: true, run: explainCommand}
}

func showHelp(r *request) (chat.Reply, error) {
	var lines []string
	for _, c := range r.engine.catalog.top {
		shown := c
		if len(c.subcommands) > 0 {
			shown = c.subcommands[0]
		}
		lines = append(lines, "**/"+c.name+"** "+c.help, view.When(shown.examples[0] != "/"+c.name, chat.Code(shown.examples[0])))
	}
	return r.helpPage(chat.Embed{
		Title:       "Adjutant keeps the rules and the books",
		Description: view.Lines(lines...),
		Footer:      "Each channel is its own table. An unofficial fan tool.",
	}), nil
}

func explainCommand(r *request) (chat.Reply, error) {
	top := r.engine.catalog.top
	c, err := pickFrom("command", optHelpCommand.of(r), top, namesOf(top, func(c *command) string { return c.name }))
	if err != nil {
		return chat.Reply{}, err
	}
	e := chat.Embed{Title: "/" + c.name, Description: view.When(len(c.subcommands) > 0, c.help)}
	for path, leaf := range c.leaves {
		lines := []string{leaf.help + view.When(leaf.gmOnly != "", " (GM only)")}
		for _, example := range leaf.examples {
			lines = append(lines, chat.Code(example))
		}
		if leaf != c {
			e.Fields = append(e.Fields, chat.Section("/"+path, lines...)...)
			continue
		}
		e.Description, lines = view.Lines(lines...), nil
		for _, p := range c.params() {
			lines = append(lines, "**"+p.Name+"** "+p.Help)
		}
		e.Fields = chat.Section("Options", lines...)
	}
	return r.helpPage(e), nil
}

func (r *request) helpPage(e chat.Embed) chat.Reply {
	var choices []chat.Choice
	for _, c := range r.engine.catalog.top {
		choices = append(choices, chat.Choice{Label: "/" + c.name, Value: c.name, Detail: c.help})
	}
	menu := controlID{action: "help"}.menu("More about a command…", choices)
	return chat.Reply{Private: true, Update: r.OnPrivate, Embed: e, Controls: []chat.Control{menu}}
}
