package bot

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"go.uber.org/zap"
)

const (
	firstPause   = 500 * time.Millisecond
	longestPause = time.Minute
)

// persist calls attempt until it succeeds or ctx ends, which give nil, or until it
// returns a fatalError. The pauses double, and start afresh only after an attempt
// that lasted, so a link that drops as soon as it opens is backed off from too.
func persist(ctx context.Context, log *zap.Logger, attempt func() error) error {
	for pause := firstPause; ; pause = min(2*pause, longestPause) {
		began := time.Now()
		err := attempt()
		if err == nil || ctx.Err() != nil {
			return nil //nolint:nilerr // Whatever was interrupted, stopping is what was asked for.
		}
		if fatal, ok := errors.AsType[fatalError](err); ok {
			return fatal
		}
		if time.Since(began) > longestPause {
			pause = firstPause
		}
		wait := max(jitter(pause), retryAfter(err))
		log.Warn("no connection to Discord", zap.Error(err), zap.Duration("retry_in", wait.Round(time.Millisecond)))
		if !sleep(ctx, wait) {
			return nil
		}
	}
}

// jitter returns between half of d and d, so that clients do not retry in step.
func jitter(d time.Duration) time.Duration {
	return d - rand.N(d/2)
}

// sleep waits for d, and reports whether ctx outlasted it.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}
