package commands_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/adjutant-bot/adjutant/internal/console"
	"github.com/adjutant-bot/adjutant/internal/store"
	"github.com/adjutant-bot/adjutant/internal/testdb"
	"github.com/adjutant-bot/adjutant/rules"
	"github.com/adjutant-bot/adjutant/rules/sta"
)

var update = flag.Bool("update", false, "rewrite the recorded cards and the generated docs")

func openStore(tb testing.TB, url string) *store.Store {
	tb.Helper()
	st, err := store.Open(tb.Context(), url)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(func() { _ = st.Close() })
	return st
}

func seeded() rules.Source { return rules.Seeded([32]byte{}) }

// eachFile runs a test on the text of every file that matches a pattern.
func eachFile(t *testing.T, pattern string, test func(t *testing.T, path, text string)) {
	paths, _ := filepath.Glob(pattern)
	if len(paths) == 0 {
		t.Fatalf("nothing matches %s", pattern)
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			test(t, path, string(text))
		})
	}
}

// An answer is one line of "play --json".
type answer struct {
	OK, Private bool
	Text        string
	Pools       sta.Pools
}

// TestScripts plays conversations. Each is lines for the terminal, which must succeed,
// and indented lines that test the answer above them:
//
//	= JSON   the answer has these fields, with these values
//	~ text   its card says this
//	- text   its card does not say this
//	! text   it is a private refusal that says this, and the pools are unchanged
func TestScripts(t *testing.T) {
	eachFile(t, "testdata/scripts/*.txt", func(t *testing.T, path, text string) {
		testdb.Each(t, func(t *testing.T, url string) { play(t, openStore(t, url), path, text) })
	})
}

func play(t *testing.T, st *store.Store, path, text string) {
	var out bytes.Buffer
	session := console.New(st, seeded(), &out, console.Options{JSON: true})
	var last, earlier answer
	lines := append(strings.Split(text, "\n"), "")
	for i, line := range lines[:len(lines)-1] {
		check, indented := strings.CutPrefix(line, "  ")
		if indented {
			if !holds(t, check, out.Bytes(), last, earlier) {
				t.Errorf("%s:%d: want %s\ngot %s", path, i+1, check, &out)
			}
			continue
		}
		if strings.HasPrefix(line, "in ") {
			last = answer{} // a refusal at a new table leaves it empty
		}
		out.Reset()
		ok, err := session.Do(t.Context(), line)
		if err != nil || !ok && !strings.HasPrefix(lines[i+1], "  !") {
			t.Fatalf("%s:%d: %s\n%s%v", path, i+1, line, &out, err)
		}
		if out.Len() > 0 {
			earlier, last = last, parse[answer](t, out.Bytes())
		}
	}
}

func holds(t *testing.T, check string, raw []byte, last, earlier answer) bool {
	switch want := check[2:]; check[0] {
	case '=':
		return includes(parse[any](t, raw), parse[any](t, []byte(want)))
	case '~':
		return strings.Contains(last.Text, want)
	case '-':
		return !strings.Contains(last.Text, want)
	case '!':
		return !last.OK && last.Private && last.Pools == earlier.Pools && strings.Contains(last.Text, want)
	}
	return false
}

func parse[T any](t *testing.T, raw []byte) (value T) {
	t.Helper()
	if err := json.Unmarshal(raw, &value); err != nil {
		t.Fatalf("%s: %v", raw, err)
	}
	return value
}

// includes reports whether got is want, but for fields that want leaves out.
func includes(got, want any) bool {
	switch want := want.(type) {
	case map[string]any:
		got, ok := got.(map[string]any)
		for name, value := range want {
			ok = ok && includes(got[name], value)
		}
		return ok
	case []any:
		got, ok := got.([]any)
		ok = ok && len(got) == len(want)
		for i := range want {
			ok = ok && includes(got[i], want[i])
		}
		return ok
	case float64:
		got, ok := got.(float64)
		return ok && math.Abs(got-want) < 1e-9
	}
	return got == want
}

// TestCards holds whole cards to their recorded wording.
func TestCards(t *testing.T) { eachFile(t, "testdata/cards/*.txt", replay) }

// TestTutorials holds the manual's episodes to what really happens.
func TestTutorials(t *testing.T) { eachFile(t, "../docs/tutorial*.md", replay) }

// replay runs the "> " lines of a text, and checks that the cards beneath them are what they print.
func replay(t *testing.T, path, text string) {
	var out, played bytes.Buffer
	session := console.New(openStore(t, testdb.SQLite(t)), seeded(), &out, console.Options{Width: 100})
	for line := range strings.Lines(text) {
		if strings.HasPrefix(line, "┃") {
			continue
		}
		played.WriteString(line)
		if typed, ok := strings.CutPrefix(line, "> "); ok {
			// The manual's paths start at the root of the repository.
			if ok, err := session.Do(t.Context(), strings.Replace(typed, "file:commands/", "file:", 1)); !ok {
				t.Fatalf("%s%s%v", line, &out, err)
			}
			card := strings.TrimSuffix(out.String(), "\n")
			if strings.HasSuffix(path, ".md") {
				card, _, _ = strings.Cut(card, "┃\n") // the manual leaves out the terminal's list of controls
			}
			played.WriteString(card)
			out.Reset()
		}
	}
	golden(t, path, played.String())
}

func golden(t *testing.T, path, got string) {
	t.Helper()
	if *update {
		if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(path)
	if diff := cmp.Diff(string(want), got); diff != "" || err != nil {
		t.Errorf("%s is out of date; if the change is meant, run: go test ./commands -update\n%v\n%s", path, err, diff)
	}
}
