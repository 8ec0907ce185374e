// Package fair shares a process out among those who ask things of it: a Gate bounds what each
// does at once, and a Ration what each does over time.
package fair

import (
	"context"
	"sync"
)

// A Gate lets a few of each person's requests through at once, and has the rest wait in order.
type Gate struct {
	width int

	mu sync.Mutex
	// queues holds only those who have a request inside or waiting.
	queues map[string]*queue
}

type queue struct {
	inside   Room
	requests int
}

// NewGate returns a Gate that lets width of each person's requests through.
func NewGate(width int) *Gate { return &Gate{width: width, queues: map[string]*queue{}} }

// Enter waits for a person's turn, or for ctx to end. After a nil error, the caller must Leave.
func (g *Gate) Enter(ctx context.Context, person string) error {
	err := g.join(person).inside.Enter(ctx)
	if err != nil {
		g.quit(person)
	}
	return err
}

// Leave lets the person's next request in.
func (g *Gate) Leave(person string) { g.quit(person).inside.Leave() }

func (g *Gate) join(person string) *queue {
	g.mu.Lock()
	defer g.mu.Unlock()
	q := g.queues[person]
	if q == nil {
		q = &queue{inside: NewRoom(g.width)}
		g.queues[person] = q
	}
	q.requests++
	return q
}

func (g *Gate) quit(person string) *queue {
	g.mu.Lock()
	defer g.mu.Unlock()
	q := g.queues[person]
	if q.requests--; q.requests == 0 {
		delete(g.queues, person)
	}
	return q
}

// A Room holds a few requests at once, whoever's they are, and has the rest wait in order.
type Room chan struct{}

// NewRoom returns a Room for size requests.
func NewRoom(size int) Room { return make(Room, size) }

// Enter waits for a place, or for ctx to end. After a nil error, the caller must Leave.
func (r Room) Enter(ctx context.Context) error {
	select {
	case r <- struct{}{}:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// Leave gives the place up.
func (r Room) Leave() { <-r }
