package bot

import (
	"context"
	"time"
)

// maxRunningPerChannel is how many of a channel's interactions can be in Engine.Handle at once.
// A table takes one change at a time, so any more would only fill the store's queue
// and its connections, ahead of other tables.
const maxRunningPerChannel = 4

// A channelQueue holds one channel's interactions in flight. workload.mu guards every field but slots.
type channelQueue struct {
	channelID string
	tickets   int
	// slots is a semaphore, with a value for each interaction that is in Engine.Handle.
	slots chan struct{}
	// lastClick holds, by message, the done channel of the newest click on it.
	lastClick map[string]chan struct{}
}

// A ticket is an interaction's place in the workload. That of a shed interaction has only an id.
type ticket struct {
	id, sender string
	queue      *channelQueue

	// A click is handled only once the reply to the previous click on its message has been sent.
	// Otherwise an older state of a card could be posted last. previousClick is that click's
	// done channel, which closes when its ticket is released.
	messageID           string
	previousClick, done chan struct{}
}

func newChannelQueue(channelID string) *channelQueue {
	return &channelQueue{channelID: channelID, slots: make(chan struct{}, maxRunningPerChannel)}
}

func (q *channelQueue) join(in *interaction) ticket {
	q.tickets++
	t := ticket{id: in.ID, sender: in.senderID(), queue: q}
	if in.Message != nil {
		if q.lastClick == nil {
			q.lastClick = map[string]chan struct{}{}
		}
		t.messageID = in.Message.ID
		t.previousClick, t.done = q.lastClick[t.messageID], make(chan struct{})
		q.lastClick[t.messageID] = t.done
	}
	return t
}

func (q *channelQueue) leave(t ticket) {
	q.tickets--
	if t.done == nil {
		return
	}
	close(t.done)
	if q.lastClick[t.messageID] == t.done {
		delete(q.lastClick, t.messageID)
	}
}

// acquireSlot waits for any previous click, and then for one of the channel's slots. It returns
// false if the deadline passes or ctx ends first. Otherwise the caller must call releaseSlot.
func (t ticket) acquireSlot(ctx context.Context, deadline time.Time) bool {
	if t.previousClick == nil {
		select {
		case t.queue.slots <- struct{}{}:
			return true // Most interactions never wait, and need no timer.
		default:
		}
	}
	ctx, cancel := context.WithDeadline(ctx, deadline)
	defer cancel()
	if t.previousClick != nil {
		select {
		case <-t.previousClick:
		case <-ctx.Done():
			return false
		}
	}
	select {
	case t.queue.slots <- struct{}{}:
		return true
	case <-ctx.Done():
		return false
	}
}

func (t ticket) releaseSlot() { <-t.queue.slots }
