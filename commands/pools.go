package commands

import (
	"fmt"
	"strings"

	"github.com/adjutant-bot/adjutant/internal/chat"
	"github.com/adjutant-bot/adjutant/internal/view"
	"github.com/adjutant-bot/adjutant/rules/sta"
)

// A pool is Momentum or Threat, as its command sees it.
type pool struct {
	name  string
	limit int
	in    func(*sta.Pools) *int
	// gmOnly is who may add and spend, as in command. Only the GM ever sets a pool.
	gmOnly string
}

var (
	momentumPool = pool{"Momentum", sta.MaxMomentum, func(p *sta.Pools) *int { return &p.Momentum }, ""}
	threatPool   = pool{"Threat", sta.MaxThreat, func(p *sta.Pools) *int { return &p.Threat }, "change Threat directly"}

	optAmount = integer("amount", "How much (default 1)", 1, sta.MaxThreat)
)

func momentumCommand() *command { return momentumPool.command("See or change the group's Momentum") }
func threatCommand() *command   { return threatPool.command("See or change the GM's Threat") }

func (p pool) command(help string) *command {
	name := strings.ToLower(p.name)
	value := integer("amount", "The new total", 0, p.limit).required()
	return &command{name: name, help: help, subcommands: []*command{
		{
			name: "add", help: "Add " + p.name, examples: []string{"/" + name + " add", "/" + name + " add amount:2"},
			options: []declaration{optAmount}, gmOnly: p.gmOnly,
			run: func(r *request) (chat.Reply, error) { return p.add(r, optAmount.or(r, 1)) },
		},
		{
			name: "spend", help: "Spend " + p.name, examples: []string{"/" + name + " spend", "/" + name + " spend amount:2"},
			options: []declaration{optAmount}, gmOnly: p.gmOnly,
			run: func(r *request) (chat.Reply, error) { return p.spend(r, optAmount.or(r, 1)) },
		},
		{
			name: "set", help: "Set " + p.name + " to a number", examples: []string{"/" + name + " set amount:4"},
			options: []declaration{value}, gmOnly: "set " + p.name,
			run: func(r *request) (chat.Reply, error) {
				*p.in(&r.Table.Pools) = value.of(r)
				return p.moved(r, fmt.Sprintf("%s set to %d", p.name, value.of(r)), ""), nil
			},
		},
		{
			name: "show", help: "Show both pools", examples: []string{"/" + name + " show"}, reads: true,
			run: func(r *request) (chat.Reply, error) {
				return chat.Reply{Embed: chat.Embed{Title: "Pools", Fields: view.PoolFields(r.before, r.before)}}, nil
			},
		},
	}}
}

func (p pool) add(r *request, amount int) (chat.Reply, error) {
	have := p.in(&r.Table.Pools)
	fits := min(amount, p.limit-*have)
	*have += fits
	return p.moved(r, fmt.Sprintf("%d %s added", fits, p.name),
		view.When(fits < amount, fmt.Sprintf("%s stops at %d, so %d did not fit.", p.name, p.limit, amount-fits))), nil
}

func (p pool) spend(r *request, amount int) (chat.Reply, error) {
	have := p.in(&r.Table.Pools)
	if amount > *have {
		return chat.Reply{}, refuse("You cannot spend %d %s: the pool has %d.", amount, p.name, *have).try("/" + strings.ToLower(p.name) + " show")
	}
	*have -= amount
	return p.moved(r, fmt.Sprintf("%d %s spent", amount, p.name), ""), nil
}

// moved announces a change to the pool, and shows both pools even if neither moved.
func (pool) moved(r *request, title, text string) chat.Reply {
	reply := r.announce(title, text)
	reply.Embed.Fields = view.PoolFields(r.before, r.Table.Pools)
	return reply
}
