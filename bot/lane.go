package bot

import (
	"context"
	"time"
)

// seats is how many of a channel's interactions can be with the Engine at once. A
// table takes one change at a time, so any more would only fill the store's queue
// and its connections, ahead of other tables.
const seats = 4

// A lane is one channel's work in hand. The workload's lock guards all but seated.
type lane struct {
	channel string
	tickets int
	// seated holds a value for each seat that is taken.
	seated chan struct{}
	// lastClick holds, by message, the done channel of the newest click on it.
	lastClick map[string]chan struct{}
}

// A ticket is an interaction's place in the workload. One that is being shed has only an id.
type ticket struct {
	id   string
	lane *lane

	// Clicks on one message form a chain, and each is handled only once the one ahead
	// has been delivered. Otherwise an older state of a card could be posted last.
	message     string
	ahead, done chan struct{}
}

func newLane(channel string) *lane {
	return &lane{channel: channel, seated: make(chan struct{}, seats)}
}

func (l *lane) join(in *interaction) ticket {
	l.tickets++
	t := ticket{id: in.ID, lane: l}
	if in.Message != nil {
		if l.lastClick == nil {
			l.lastClick = map[string]chan struct{}{}
		}
		t.message, t.ahead, t.done = in.Message.ID, l.lastClick[in.Message.ID], make(chan struct{})
		l.lastClick[t.message] = t.done
	}
	return t
}

func (l *lane) leave(t ticket) {
	l.tickets--
	if t.done == nil {
		return
	}
	close(t.done)
	if l.lastClick[t.message] == t.done {
		delete(l.lastClick, t.message)
	}
}

// sit waits for the ticket's turn at the Engine, and reports whether it came by the
// deadline. If so, the caller must rise.
func (t ticket) sit(ctx context.Context, deadline time.Time) bool {
	if t.ahead == nil {
		select {
		case t.lane.seated <- struct{}{}:
			return true // Most interactions never wait, and need no timer.
		default:
		}
	}
	ctx, cancel := context.WithDeadline(ctx, deadline)
	defer cancel()
	if t.ahead != nil {
		select {
		case <-t.ahead:
		case <-ctx.Done():
			return false
		}
	}
	select {
	case t.lane.seated <- struct{}{}:
		return true
	case <-ctx.Done():
		return false
	}
}

func (t ticket) rise() { <-t.lane.seated }
