package bot

import "sync"

const (
	// maxInFlight is how many interactions can be waiting or running, and the next two are
	// how many of them can come from one person and from one channel. The excess is shed.
	maxInFlight           = 512
	maxInFlightPerPerson  = 384
	maxInFlightPerChannel = 128
	// maxBusyReplies is how many replies to shed interactions can be in flight. Past that, an
	// interaction is dropped, and Discord says that the bot did not respond.
	maxBusyReplies = 256
	// minRememberedIDs is how many answered interactions, at least, are recognised as duplicates.
	minRememberedIDs = 2048
)

// An admission says what is to be done with an interaction that has arrived.
type admission int

const (
	admitted     admission = iota // handled by the Engine
	shed                          // over a limit, and answered with busyReply
	dropped                       // over maxBusyReplies too, and not answered
	duplicate                     // in flight, or lately answered
	shuttingDown                  // arrived after drain
	unknownType                   // not answerable
)

// A workload bounds the interactions in flight, and remembers the IDs of those lately answered.
// The IDs only spare Discord a second answer: it is the Engine that prevents a second effect.
type workload struct {
	unreleased sync.WaitGroup

	mu       sync.Mutex
	draining bool
	// inFlight holds the IDs of admitted and shed interactions, and busyReplies counts the shed ones.
	inFlight    map[string]struct{}
	busyReplies int
	// recent and older hold answered IDs. When recent is full it replaces older, which bounds them both.
	recent, older map[string]struct{}
	// queues holds, by ID, each channel that has interactions in flight.
	queues map[string]*channelQueue
	// admittedFrom counts, by ID, the admitted interactions of each person who has any.
	admittedFrom map[string]int
}

func newWorkload() *workload {
	return &workload{inFlight: map[string]struct{}{}, queues: map[string]*channelQueue{}, admittedFrom: map[string]int{}}
}

// admit decides what to do with an interaction, and never blocks. If it returns admitted
// or shed, the caller must release the ticket.
func (w *workload) admit(in *interaction) (ticket, admission) {
	w.mu.Lock()
	defer w.mu.Unlock()
	queue, sender := w.queues[in.channelID()], in.senderID()
	full := len(w.inFlight)-w.busyReplies >= maxInFlight ||
		w.admittedFrom[sender] >= maxInFlightPerPerson ||
		queue != nil && queue.tickets >= maxInFlightPerChannel
	switch {
	case w.draining:
		return ticket{}, shuttingDown
	case w.isDuplicate(in.ID):
		return ticket{}, duplicate
	case full && w.busyReplies >= maxBusyReplies:
		return ticket{}, dropped
	}
	w.unreleased.Add(1)
	w.inFlight[in.ID] = struct{}{}
	if full {
		w.busyReplies++
		return ticket{id: in.ID}, shed
	}
	if queue == nil {
		queue = newChannelQueue(in.channelID())
		w.queues[queue.channelID] = queue
	}
	w.admittedFrom[sender]++
	return queue.join(in), admitted
}

func (w *workload) isDuplicate(id string) bool {
	for _, known := range [...]map[string]struct{}{w.inFlight, w.recent, w.older} {
		if _, ok := known[id]; ok {
			return true
		}
	}
	return false
}

// release gives a ticket back. An interaction that went unanswered may be admitted again.
func (w *workload) release(t ticket, answered bool) {
	if t.previousClick != nil {
		<-t.previousClick // A click that gave up waiting must not let the next one overtake.
	}
	defer w.unreleased.Done()
	w.mu.Lock()
	defer w.mu.Unlock()
	if t.queue == nil {
		w.busyReplies--
	} else {
		w.leave(t)
	}
	delete(w.inFlight, t.id)
	if answered {
		w.remember(t.id)
	}
}

func (w *workload) leave(t ticket) {
	if t.queue.leave(t); t.queue.tickets == 0 {
		delete(w.queues, t.queue.channelID)
	}
	if w.admittedFrom[t.sender]--; w.admittedFrom[t.sender] == 0 {
		delete(w.admittedFrom, t.sender)
	}
}

func (w *workload) remember(id string) {
	if w.recent == nil || len(w.recent) == minRememberedIDs {
		w.older, w.recent = w.recent, make(map[string]struct{}, minRememberedIDs)
	}
	w.recent[id] = struct{}{}
}

// drain makes admit return shuttingDown from now on, and waits until every ticket is released.
func (w *workload) drain() {
	w.mu.Lock()
	w.draining = true
	w.mu.Unlock()
	w.unreleased.Wait()
}
