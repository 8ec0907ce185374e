package commands

import (
	"slices"

	"github.com/adjutant-bot/adjutant/internal/names"
)

// pick returns the one name that typed stands for.
func pick(what, typed string, known []string) (string, error) {
	switch found := names.Match(typed, known); len(found) {
	case 0:
		return "", unknown(what, typed, known)
	case 1:
		return found[0], nil
	default:
		return "", ambiguous(typed, found)
	}
}

// pickFrom returns the one item that typed stands for. known has their names, in order.
func pickFrom[T any](what, typed string, items []T, known []string) (item T, err error) {
	name, err := pick(what, typed, known)
	if err != nil {
		return item, err
	}
	return items[slices.Index(known, name)], nil
}

func namesOf[T any](items []T, name func(T) string) []string {
	list := make([]string, len(items))
	for i, item := range items {
		list[i] = name(item)
	}
	return list
}
