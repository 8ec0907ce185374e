package erasure

import (
	"cmp"
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/adjutant-bot/adjutant/internal/chat"
	"github.com/adjutant-bot/adjutant/internal/store"
	"github.com/adjutant-bot/adjutant/internal/tabledb"
	"github.com/adjutant-bot/adjutant/internal/view"
)

// nobody stands in for a removed person's ID on a card. An empty one would let any player decide for them.
const nobody = "removed"

// knownNames are a person's ID, and each display name that they have had at a table.
type knownNames struct {
	id    string
	names []string
}

// namesOf leaves out a name that another person or their sheet also has. It could
// not be told from theirs, and taking someone's name would be a way to strike it from the log.
func namesOf(person string, tx *store.Tx, docs *tabledb.Documents) (knownNames, error) {
	authors, authorsErr := tx.Authors()
	people, peopleErr := tx.People()
	theirs, others := map[string]bool{}, map[string]bool{"": true}
	note := func(id, name string) {
		if id == person {
			theirs[name] = true
		} else {
			others[name] = true
		}
	}
	for _, a := range authors {
		note(a.ID, a.Name)
	}
	for _, p := range people {
		note(p.ID, p.Name)
	}
	for _, s := range docs.Outlines() {
		others[s.Name] = others[s.Name] || s.Owner != person
	}
	names := slices.DeleteFunc(slices.Sorted(maps.Keys(theirs)), func(name string) bool { return others[name] })
	return knownNames{person, names}, cmp.Or(authorsErr, peopleErr)
}

// redactor returns the edit that takes the names out of an event. It looks for them only in the forms
// in which Adjutant writes a person's name, so that one such as "Success" takes no other word with it.
func (k knownNames) redactor() func(*store.Event) bool {
	inSummary := []string{view.Mention(k.id), view.Someone}
	inCard := []string{member("player", k.id), member("player", nobody)}
	for _, name := range k.names {
		inSummary = append(inSummary,
			view.Bold(name), view.Bold(view.Someone),
			" "+chat.Escape(name)+"'s", " someone's")
		inCard = append(inCard,
			member("name", name), member("name", view.Someone),
			member("by", name), member("by", view.Someone),
			// A card from database version 1 has its history in Markdown.
			inString(view.Bold(name)), view.Bold(view.Someone),
			`"`+inString(chat.Escape(name))+" re-rolled", `"`+view.Someone+" re-rolled")
	}
	summaries, cards, words := strings.NewReplacer(inSummary...), strings.NewReplacer(inCard...), k.asWords()
	return func(e *store.Event) bool {
		e.Summary, e.Card = summaries.Replace(e.Summary), cards.Replace(e.Card)
		if e.Imported() { // which has lost those forms
			e.Summary = words.ReplaceAllString(e.Summary, "${1}"+view.Someone+"${2}")
		}
		return true
	}
}

// asWords matches the ID or any of the names as whole words, with what stands on either side.
func (k knownNames) asWords() *regexp.Regexp {
	alternatives := []string{regexp.QuoteMeta(chat.Escape(k.id))}
	for _, name := range k.names {
		alternatives = append(alternatives, regexp.QuoteMeta(chat.Escape(name)))
	}
	return regexp.MustCompile(`(^|[^\pL\pN])(?:` + strings.Join(alternatives, "|") + `)($|[^\pL\pN])`)
}

// member returns one of a JSON object's, as it is stored.
func member(name, value string) string { return `"` + name + `":"` + inString(value) + `"` }

// inString returns text as a JSON string spells it, without the quotation marks.
func inString(text string) string {
	quoted, _ := json.Marshal(text) // A string always can be.
	return string(quoted[1 : len(quoted)-1])
}
