package commands

import (
	"context"
	"slices"
	"strings"

	"github.com/adjutant-bot/adjutant/internal/chat"
	"github.com/adjutant-bot/adjutant/internal/names"
	"github.com/adjutant-bot/adjutant/internal/store"
)

// Suggest completes one option of a command that is still being typed.
// Any argument may be missing or malformed.
func (e *Engine) Suggest(ctx context.Context, req chat.Request, option string) ([]chat.Choice, error) {
	r := &request{Request: req, engine: e}
	if r.route() != nil {
		return nil, nil //nolint:nilerr // an unknown command has no suggestions
	}
	params := r.command.params()
	i := slices.IndexFunc(params, func(p param) bool { return p.Name == option })
	if i < 0 || params[i].suggest == nil {
		return nil, nil
	}
	var choices []chat.Choice
	err := e.store.View(ctx, req.Channel, func(tx *store.Tx) (err error) {
		if err = r.open(tx); err == nil {
			choices, err = params[i].suggest(r)
		}
		return err
	})
	for _, arg := range req.Args {
		if typed := strings.TrimSpace(arg.Value); arg.Name == option && typed != "" {
			choices = narrow(choices, typed)
		}
	}
	return chat.FitChoices(choices), err
}

// narrow keeps the choices that typed could mean, the closest first. A number is a
// value in its own right, so nothing is offered that would replace it.
func narrow(choices []chat.Choice, typed string) []chat.Choice {
	if isNumber(typed) {
		return nil
	}
	closeness := func(c chat.Choice) names.Closeness { return names.CompareWeapon(typed, c.Value) }
	choices = slices.DeleteFunc(choices, func(c chat.Choice) bool { return closeness(c) == names.Unlike })
	slices.SortStableFunc(choices, func(a, b chat.Choice) int { return int(closeness(b) - closeness(a)) })
	return choices
}

func plainChoices(values []string) []chat.Choice {
	choices := make([]chat.Choice, len(values))
	for i, v := range values {
		choices[i] = chat.Choice{Label: v, Value: v}
	}
	return choices
}
