package monitor

import (
	"context"
	"sync"
	"time"

	"go.uber.org/zap"
)

const (
	// pingTimeout is about as long as a player's command can wait.
	pingTimeout = 2 * time.Second
	// verdictLife is how long one ping answers for.
	verdictLife = time.Second
)

// A probe checks the database on demand. However many ask, it has one ping in
// flight at most, and rests between them.
type probe struct {
	db  Database
	log *zap.Logger

	mu      sync.Mutex
	down    bool
	expires time.Time
}

// up reports whether the database can be written to, and logs each change in that.
func (p *probe) up() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	if time.Now().Before(p.expires) {
		return !p.down
	}

	// The verdict is shared, so one caller that hangs up must not cut the ping short.
	ctx, cancel := context.WithTimeout(context.Background(), pingTimeout)
	defer cancel()
	err := p.db.Ping(ctx)
	switch {
	case err != nil && !p.down:
		p.log.Warn("the database cannot be written to", zap.Error(err))
	case err == nil && p.down:
		p.log.Info("the database can be written to again")
	}
	p.down, p.expires = err != nil, time.Now().Add(verdictLife)
	return !p.down
}
