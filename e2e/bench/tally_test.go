package bench

import (
	"fmt"
	"strings"
	"sync/atomic"
)

// A kind is a sort of interaction.
type kind int

const (
	rolls       kind = iota // a command that rolls dice
	changes                 // any other command that changes the table
	clicks                  // a button, menu or form that changes a card
	reads                   // a command that changes nothing, or a button that opens a form
	completions             // autocomplete
	kinds
)

var kindNames = [kinds]string{"rolls", "other changes", "clicks", "reads", "autocomplete"}

// A tally counts the interactions that were answered, by kind.
type tally [kinds]atomic.Int64

// counts is a tally at one moment.
type counts [kinds]int64

func (t *tally) read() (c counts) {
	for k := range c {
		c[k] = t[k].Load()
	}
	return c
}

// saved is how many should be in the journal.
func (c counts) saved() int64 { return c[rolls] + c[changes] + c[clicks] }

func (c counts) total() int64 { return c.saved() + c[reads] + c[completions] }

// sharesSince words each kind's share of what came after an earlier moment.
func (c counts) sharesSince(earlier counts) string {
	var shares []string
	for k, name := range kindNames {
		share := float64(c[k]-earlier[k]) / float64(c.total()-earlier.total())
		shares = append(shares, fmt.Sprintf("%.0f%% %s", 100*share, name))
	}
	return strings.Join(shares, ", ")
}
