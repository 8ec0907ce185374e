package jsonpatch_test

import (
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/adjutant-bot/adjutant/internal/jsonpatch"
)

var padding = `"` + strings.Repeat("x", 100) + `"`

// stored returns the Patch between two values, as a database holds it. In either, PAD stands for a long string.
func stored(t *testing.T, from, to string) string {
	t.Helper()
	encoded, err := json.Marshal(jsonpatch.Between(padded(from), padded(to)))
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(encoded), padding, "PAD")
}

func padded(text string) []byte { return []byte(strings.ReplaceAll(text, "PAD", padding)) }

func TestAPatchHoldsOnlyTheDifference(t *testing.T) {
	for _, c := range []struct{ from, to, want string }{
		{`{"a":PAD,"n":1}`, `{"a":PAD,"n":1}`, `{}`},
		{`{"a":PAD,"n":1}`, `{"a":PAD,"n":2}`, `{"members":{"n":{"value":2}}}`},
		{`{"a":PAD,"n":1}`, `{"a":PAD,"n":null}`, `{"members":{"n":{"value":null}}}`},
		{`{"a":PAD,"n":1}`, `{"a":PAD}`, `{"dropped":["n"]}`},
		{`{"in":{"a":PAD}}`, `{"in":{"a":PAD,"n":1}}`, `{"members":{"in":{"members":{"n":{"value":1}}}}}`},
		{`[PAD,PAD,3]`, `[PAD,PAD]`, `{"keep":2}`},
		{`[1,PAD]`, `[2,PAD]`, `{"value":[2,PAD]}`},
		{`[PAD]`, `{"a":PAD}`, `{"value":{"a":PAD}}`},
		{``, `{"a":PAD}`, `{"value":{"a":PAD}}`},
	} {
		if got := stored(t, c.from, c.to); got != c.want {
			t.Errorf("from %s to %s: got %s, want %s", c.from, c.to, got, c.want)
		}
	}
}

func TestAStoredPatchTurnsOneValueIntoTheOther(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		original := randomValue(random, 3)
		from, _ := json.Marshal(original)
		to, _ := json.Marshal(altered(random, original))

		var patch jsonpatch.Patch
		if err := json.Unmarshal(padded(stored(t, string(from), string(to))), &patch); err != nil {
			t.Fatal(err)
		}
		got, err := patch.Apply(from)
		if diff := cmp.Diff(string(to), string(got)); diff != "" || err != nil {
			t.Fatalf("from %s: %v\n%s", from, err, diff)
		}
	}
}

func TestAPatchForAnotherShapeIsAnError(t *testing.T) {
	forObject := jsonpatch.Patch{Dropped: []string{"n"}}
	for value, patch := range map[string]jsonpatch.Patch{`null`: forObject, `[1]`: forObject, `{"n":1}`: {Keep: 1}} {
		if got, err := patch.Apply([]byte(value)); err == nil {
			t.Errorf("%+v made %s of %s", patch, got, value)
		}
	}
}

func randomValue(random *rand.Rand, depth int) any {
	leaves := []any{nil, true, 0, 7, "", "<Zoë>", strings.Repeat("long ", 20)}
	switch shape := random.IntN(4); {
	case depth == 0 || shape == 0:
		return leaves[random.IntN(len(leaves))]
	case shape == 1:
		list := make([]any, random.IntN(5))
		for i := range list {
			list[i] = randomValue(random, depth-1)
		}
		return list
	}
	object := map[string]any{}
	for _, name := range strings.Fields("a b c d e")[:random.IntN(6)] {
		object[name] = randomValue(random, depth-1)
	}
	return object
}

// altered returns a value that shares most of its parts with another.
func altered(random *rand.Rand, value any) any {
	if random.IntN(8) == 0 {
		return randomValue(random, 2)
	}
	switch value := value.(type) {
	case []any:
		return value[:random.IntN(len(value)+1)]
	case map[string]any:
		object := map[string]any{}
		for _, name := range strings.Fields("a b c d e") {
			if member, had := value[name]; had != (random.IntN(8) == 0) {
				object[name] = altered(random, member)
			}
		}
		return object
	}
	return value
}
