package fair

import (
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

// remembered is how many people's spending a Ration keeps. Whoever spent longest ago is forgiven first.
const remembered = 10_000

// A Ration is an amount that each person may spend, and that comes back at a steady rate.
// Work is paid for once its cost is known, so the last piece may overdraw it.
type Ration[Amount ~int64] struct {
	amount Amount
	period time.Duration

	mu sync.Mutex
	// fullAt holds when each person will have all of it again.
	fullAt *simplelru.LRU[string, time.Time]
}

// NewRation returns a Ration whose whole amount comes back in a period.
func NewRation[Amount ~int64](amount Amount, period time.Duration) *Ration[Amount] {
	fullAt, _ := simplelru.NewLRU[string, time.Time](remembered, nil) // It fails only for a size below 1.
	return &Ration[Amount]{amount: amount, period: period, fullAt: fullAt}
}

// Spend takes an amount from a person's share. One that is not positive takes nothing.
func (r *Ration[Amount]) Spend(person string, spent Amount) {
	if spent <= 0 {
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	fullAt, _ := r.fullAt.Peek(person)
	if now := time.Now(); fullAt.Before(now) {
		fullAt = now
	}
	share := float64(spent) / float64(r.amount)
	r.fullAt.Add(person, fullAt.Add(time.Duration(share*float64(r.period))))
}

// Wait returns how long it will be until a person who has overdrawn has something to spend again. It is 0 for anyone else.
func (r *Ration[Amount]) Wait(person string) time.Duration {
	r.mu.Lock()
	defer r.mu.Unlock()
	fullAt, known := r.fullAt.Peek(person)
	if !known {
		return 0
	}
	return max(0, time.Until(fullAt)-r.period)
}
