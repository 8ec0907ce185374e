// Package jsonpatch records how to turn one JSON value into another, in space that follows the size of their difference.
//
// It is not RFC 7386, which repeats a whole list to drop its last entry. The JSON of a Patch is stored, so its keys never change.
package jsonpatch

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
)

// A Patch changes one JSON value. The zero Patch changes nothing.
type Patch struct {
	// Value, if it is set, replaces the whole.
	Value json.RawMessage `json:"value,omitempty"`

	// Members patches an object's, by name. Dropped lists those that it is to lose.
	Members map[string]Patch `json:"members,omitempty"`
	Dropped []string         `json:"dropped,omitempty"`

	// Keep, if it is set, cuts a list to that many entries. Any other change to a list replaces it.
	Keep int `json:"keep,omitempty"`
}

type (
	object = map[string]json.RawMessage
	list   = []json.RawMessage
)

// smallValue is the size below which a value is replaced whole.
const smallValue = 64

// Between returns the Patch that turns from into to. Both must be valid JSON, but from may be empty.
func Between(from, to json.RawMessage) Patch {
	if len(from) > 0 && len(to) >= smallValue && from[0] == to[0] {
		if from, to, ok := decodeBoth[object](from, to); ok {
			return betweenObjects(from, to)
		}
		if from, to, ok := decodeBoth[list](from, to); ok && startsWith(from, to) {
			return Patch{Keep: len(to)}
		}
	}
	return Patch{Value: to}
}

func decodeBoth[T object | list](a, b json.RawMessage) (first, second T, ok bool) {
	ok = json.Unmarshal(a, &first) == nil && json.Unmarshal(b, &second) == nil
	return first, second, ok
}

func betweenObjects(from, to object) Patch {
	patch := Patch{Members: map[string]Patch{}}
	for name, value := range to {
		if !bytes.Equal(from[name], value) {
			patch.Members[name] = Between(from[name], value)
		}
	}
	for name := range from {
		if to[name] == nil {
			patch.Dropped = append(patch.Dropped, name)
		}
	}
	slices.Sort(patch.Dropped)
	return patch
}

func startsWith(whole, start list) bool {
	same := func(a, b json.RawMessage) bool { return bytes.Equal(a, b) }
	return len(start) > 0 && len(start) <= len(whole) && slices.EqualFunc(whole[:len(start)], start, same)
}

// Apply returns the patched value. An object's members may come in a new order, and any that the Patch does not name stay as they are.
func (p Patch) Apply(value json.RawMessage) (json.RawMessage, error) {
	switch {
	case p.Value != nil:
		return p.Value, nil
	case p.Keep > 0:
		return p.applyToList(value)
	case len(p.Members) > 0 || len(p.Dropped) > 0:
		return p.applyToObject(value)
	}
	return value, nil
}

func (p Patch) applyToList(value json.RawMessage) (json.RawMessage, error) {
	var entries list
	if err := json.Unmarshal(value, &entries); err != nil {
		return nil, err
	}
	return json.Marshal(entries[:min(p.Keep, len(entries))])
}

func (p Patch) applyToObject(value json.RawMessage) (_ json.RawMessage, err error) {
	var members object
	if err := json.Unmarshal(value, &members); err != nil {
		return nil, err
	}
	if members == nil {
		return nil, errors.New("a patch for an object was applied to null")
	}
	for name, patch := range p.Members {
		if members[name], err = patch.Apply(members[name]); err != nil {
			return nil, err
		}
	}
	for _, name := range p.Dropped {
		delete(members, name)
	}
	return json.Marshal(members)
}
