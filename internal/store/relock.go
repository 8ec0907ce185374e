package store

import (
	"errors"
	"slices"
)

// A writer has to read a channel's link to know which table to lock, and the link can move meanwhile.
// The change then starts again.

var errMoved = errors.New("a table or a link changed before the transaction had locked it")

// onlyAmong returns a Tx's checkLocked function for the tables that its writer holds.
func onlyAmong(held []string) func(table string) error {
	return func(table string) error {
		if !slices.Contains(held, table) {
			return errMoved
		}
		return nil
	}
}

// untilLocked calls try again for as long as it meets errMoved, within reason.
func untilLocked(try func() error) error {
	const maxTries = 8
	for range maxTries {
		if err := try(); !errors.Is(err, errMoved) {
			return err
		}
	}
	return errBusy
}
