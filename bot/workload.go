package bot

import "sync"

// remembered is how many answered interactions are recalled, at the least.
const remembered = 2048

// A workload tracks the interactions in hand and those lately answered. It only
// spares Discord a second answer: the Engine is what prevents a second effect.
type workload struct {
	running sync.WaitGroup

	mu       sync.Mutex
	draining bool
	inHand   map[string]struct{}
	// recent replaces older when it is full, which bounds them both.
	recent, older map[string]struct{}
}

// start runs job in the background, unless drain has been called.
func (w *workload) start(job func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if !w.draining {
		w.running.Go(job)
	}
}

// drain refuses further jobs and waits for those that have started.
func (w *workload) drain() {
	w.mu.Lock()
	w.draining = true
	w.mu.Unlock()
	w.running.Wait()
}

// claim reports whether the interaction is new. If so, the caller must release it.
func (w *workload) claim(id string) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, known := range [...]map[string]struct{}{w.inHand, w.recent, w.older} {
		if _, ok := known[id]; ok {
			return false
		}
	}
	if w.inHand == nil {
		w.inHand = map[string]struct{}{}
	}
	w.inHand[id] = struct{}{}
	return true
}

// release ends a claim. An interaction that went unanswered may be claimed again.
func (w *workload) release(id string, answered bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	delete(w.inHand, id)
	if !answered {
		return
	}
	if w.recent == nil || len(w.recent) == remembered {
		w.older, w.recent = w.recent, make(map[string]struct{}, remembered)
	}
	w.recent[id] = struct{}{}
}
