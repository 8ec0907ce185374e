package commands

import (
	"slices"
	"strings"

	"github.com/adjutant-bot/adjutant/internal/names"
	"github.com/adjutant-bot/adjutant/internal/view"
	"github.com/adjutant-bot/adjutant/rules/sta"
)

var optEdition = integer("edition", "Which edition of Star Trek Adventures to play: 1 (default) or 2", 1, len(sta.Editions()))

// whenOpposed stands for a command's path, in lacks that apply to any roll that turns out to be opposed.
const whenOpposed = "when opposed"

// A lack is something that Discord offers at every table, but that one edition does not have.
type lack struct {
	paths []string
	// options is empty for the whole command. value narrows them to one choice.
	options []string
	value   string
	instead string
	example string
}

var damagePaths = []string{"damage", "odds damage"}

// lacks is the only place where commands differ by edition. The rest is asked of the rules.
var lacks = map[*sta.Edition][]lack{
	sta.First(): {
		{
			paths: []string{"ranged"}, options: []string{"vs-control", "vs-security", "vs-focus", "vs-dice"},
			instead: "A shot is not opposed: give the target's `cover` in Challenge Dice, or raise `diff`.",
		},
		{paths: []string{"stress rest"}, instead: "Stress refills when the scene ends, or sooner with `/stress heal`.", example: "/stress heal"},
	},
	sta.Second(): {
		{
			paths: []string{whenOpposed}, options: []string{"diff", "vs-diff"},
			instead: "In an opposed roll, the defender's successes are the Difficulty, so leave it out.",
		},
		{paths: []string{"melee"}, options: []string{"vs-diff"}, instead: "The defender's successes are the attacker's Difficulty, so leave it out."},
		{
			paths: damagePaths, options: []string{"dice", "security", "vicious"}, example: "/damage weapon:phaser 2 resistance:1",
			instead: "There are no Challenge Dice: name a `weapon`, or give its severity as `weapon:3`.",
		},
		{
			paths: damagePaths, options: []string{"cover"}, example: "/ranged control:10 security:3 weapon:phaser 2 cover:1 vs-control:9 vs-security:2",
			instead: "Cover does not lessen a hit. It makes the shot an opposed roll.",
		},
		{paths: []string{"ranged"}, options: []string{"charge"}, value: string(sta.ChargeVicious), instead: "Choose `area`, `intense` or `piercing`."},
		{
			paths: []string{"extended start"}, options: []string{"magnitude"}, example: "/extended start name:Seal the breach work:12",
			instead: "An extended task is done when its track is full, so set `work` alone.",
		},
		{
			paths: []string{"table set"}, options: []string{"opposed"}, example: "/table set edition:1 opposed:momentum",
			instead: "The defender's successes set the Difficulty, so there is nothing to compare.",
		},
	},
}

// rules returns the table's edition, or the one that this request switches it to.
func (r *request) rules() *sta.Edition {
	if e, ok := sta.EditionNumbered(optEdition.of(r)); ok {
		return e
	}
	return r.Table.Rules()
}

// refuseLacks refuses whatever was typed at a path that the edition does not have.
func (r *request) refuseLacks(path string) error {
	edition := view.WordsOf(r.rules()).Edition
	for _, l := range lacks[r.rules()] {
		if !slices.Contains(l.paths, path) {
			continue
		}
		if len(l.options) == 0 {
			return refuse("%s has no `/%s`. %s", edition, path, l.instead).try(l.example)
		}
		for _, arg := range r.Args {
			if slices.Contains(l.options, arg.Name) && (l.value == "" || names.Compare(arg.Value, l.value) != names.Unlike) {
				return refuse("%s has no `%s` here. %s", edition, strings.TrimSuffix(arg.Name+":"+l.value, ":"), l.instead).try(l.example)
			}
		}
	}
	return nil
}

// lacksOption reports whether the edition does without an option.
func (r *request) lacksOption(path string, o declaration) bool {
	return slices.ContainsFunc(lacks[r.rules()], func(l lack) bool {
		return slices.Contains(l.paths, path) && slices.Contains(l.options, o.declare().Name)
	})
}
