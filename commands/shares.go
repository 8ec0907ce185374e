package commands

import (
	"context"
	"errors"
	"time"

	"github.com/adjutant-bot/adjutant/internal/fair"
	"github.com/adjutant-bot/adjutant/internal/store"
	"github.com/adjutant-bot/adjutant/internal/view/refuse"
)

// What one person may have of a process. docs/limits.md states these.
const (
	// A person's further requests wait for these to finish.
	changesAtOnce  = 16
	looksAtOnce    = 2
	picturesAtOnce = 1

	// storageRation is how much they may add to the database in storagePeriod. Small changes are free.
	storageRation = 24 << 20
	storagePeriod = time.Hour
	// heavyRation is how long their heavy work may take in heavyPeriod.
	heavyRation = time.Minute
	heavyPeriod = 10 * time.Minute
)

// filesAtOnce bounds the attached files that are in memory, whoever's they are.
const filesAtOnce = 3

// shares keeps any one person from using up what everyone needs.
//
// Nearly all work is light, and waits for nobody else's. Heavy work, which moves more than store.LightBytes,
// runs one piece at a time, so that it takes one core and one large table's worth of memory.
// Each person has one place in its queue.
type shares struct {
	changes, looks, pictures *fair.Gate

	heavyQueue *fair.Gate
	heavyLane  fair.Room
	heavyTime  *fair.Ration[time.Duration]

	fileQueue *fair.Gate
	files     fair.Room

	storage *fair.Ration[int64]
}

func newShares() shares {
	return shares{
		changes: fair.NewGate(changesAtOnce), looks: fair.NewGate(looksAtOnce), pictures: fair.NewGate(picturesAtOnce),
		heavyQueue: fair.NewGate(1), heavyLane: fair.NewRoom(1), heavyTime: fair.NewRation(heavyRation, heavyPeriod),
		fileQueue: fair.NewGate(1), files: fair.NewRoom(filesAtOnce),
		storage: fair.NewRation[int64](storageRation, storagePeriod),
	}
}

// A weight says whether a transaction is held to store.LightBytes.
type weight int

const (
	light weight = iota
	heavy
)

// lightOrHeavy tries some work as light, and then as heavy if it turns out to be.
func (s shares) lightOrHeavy(ctx context.Context, person string, work func(weight) error) error {
	if err := work(light); !errors.Is(err, store.ErrHeavy) {
		return err
	}
	return s.doHeavy(ctx, person, func() error { return work(heavy) })
}

// doHeavy does some work in its turn, or returns the refusal of it.
func (s shares) doHeavy(ctx context.Context, person string, work func() error) error {
	return inTurn(ctx, person, s.heavyQueue, s.heavyLane, func() error {
		if wait := s.heavyTime.Wait(person); wait > 0 {
			return refuse.TooMuchWork(wait)
		}
		began := time.Now()
		defer func() { s.heavyTime.Spend(person, time.Since(began)) }()
		return work()
	})
}

// withFile does work that holds an attached file in memory, in its turn, or returns the refusal of it.
func (s shares) withFile(ctx context.Context, person string, work func() error) error {
	return inTurn(ctx, person, s.fileQueue, s.files, work)
}

// inTurn has work wait behind the person's own, and then for room.
func inTurn(ctx context.Context, person string, own *fair.Gate, room fair.Room, work func() error) error {
	if !enter(ctx, own, person) {
		return refuse.ErrOwnQueue
	}
	defer own.Leave(person)
	waiting, cancel := patience(ctx)
	defer cancel()
	if room.Enter(waiting) != nil {
		return refuse.ErrQueueTooLong
	}
	defer room.Leave()
	return work()
}

// patience returns the context for waiting in a queue: half of the time that is left, so that the work itself has the rest.
func patience(ctx context.Context) (context.Context, context.CancelFunc) {
	if deadline, ok := ctx.Deadline(); ok {
		return context.WithTimeout(ctx, time.Until(deadline)/2)
	}
	return ctx, func() {}
}

// enter waits for a person's turn at a Gate, and reports whether it came in time.
func enter(ctx context.Context, gate *fair.Gate, person string) bool {
	waiting, cancel := patience(ctx)
	defer cancel()
	return gate.Enter(waiting, person) == nil
}

// requireStorage refuses a person who has used up their ration of it.
func (s shares) requireStorage(person string) error {
	if wait := s.storage.Wait(person); wait > 0 {
		return refuse.TooMuchStored(storageRation, wait)
	}
	return nil
}

// turnedAway reports whether an error is a refusal from shares, and no fault.
func turnedAway(err error) bool {
	_, refused := errors.AsType[refuse.Refusal](err)
	return refused
}
