package bot

import "sync"

const (
	// capacity is how many interactions can be in hand, and channelShare how many of
	// them can come from one channel. The excess is shed.
	capacity     = 512
	channelShare = 128
	// shedCapacity is how many notices of shedding can be on their way. Past that, an
	// interaction is dropped, and Discord says that the bot did not respond.
	shedCapacity = 256
	// remembered is how many answered interactions are recalled, at the least.
	remembered = 2048
)

// A verdict is what is to be done with an interaction.
type verdict int

const (
	admitted verdict = iota
	shed
	dropped
	duplicate
	closing
	unreadable
)

// A workload bounds the interactions in hand, and recalls those lately answered. That
// only spares Discord a second answer: the Engine is what prevents a second effect.
type workload struct {
	running sync.WaitGroup

	mu       sync.Mutex
	draining bool
	// inHand holds the admitted and the shed, and shedding counts the latter.
	inHand   map[string]struct{}
	shedding int
	// recent replaces older when it is full, which bounds them both.
	recent, older map[string]struct{}
	// lanes holds the channels that have work in hand.
	lanes map[string]*lane
}

func newWorkload() *workload {
	return &workload{inHand: map[string]struct{}{}, lanes: map[string]*lane{}}
}

// admit never blocks. If the verdict is admitted or shed, the caller must release the ticket.
func (w *workload) admit(in *interaction) (ticket, verdict) {
	w.mu.Lock()
	defer w.mu.Unlock()
	l := w.lanes[in.channel()]
	full := len(w.inHand)-w.shedding >= capacity || l != nil && l.tickets >= channelShare
	switch {
	case w.draining:
		return ticket{}, closing
	case w.knows(in.ID):
		return ticket{}, duplicate
	case full && w.shedding >= shedCapacity:
		return ticket{}, dropped
	}
	w.running.Add(1)
	w.inHand[in.ID] = struct{}{}
	if full {
		w.shedding++
		return ticket{id: in.ID}, shed
	}
	if l == nil {
		l = newLane(in.channel())
		w.lanes[l.channel] = l
	}
	return l.join(in), admitted
}

func (w *workload) knows(id string) bool {
	for _, known := range [...]map[string]struct{}{w.inHand, w.recent, w.older} {
		if _, ok := known[id]; ok {
			return true
		}
	}
	return false
}

// release gives a ticket back. An interaction that went unanswered may be admitted again.
func (w *workload) release(t ticket, answered bool) {
	if t.ahead != nil {
		<-t.ahead // A click that gave up waiting must not let the next one overtake.
	}
	defer w.running.Done()
	w.mu.Lock()
	defer w.mu.Unlock()
	if t.lane == nil {
		w.shedding--
	} else if t.lane.leave(t); t.lane.tickets == 0 {
		delete(w.lanes, t.lane.channel)
	}
	delete(w.inHand, t.id)
	if answered {
		w.remember(t.id)
	}
}

func (w *workload) remember(id string) {
	if w.recent == nil || len(w.recent) == remembered {
		w.older, w.recent = w.recent, make(map[string]struct{}, remembered)
	}
	w.recent[id] = struct{}{}
}

// drain admits no more, and waits until every ticket is released.
func (w *workload) drain() {
	w.mu.Lock()
	w.draining = true
	w.mu.Unlock()
	w.running.Wait()
}
