package main

import (
	"context"
	"time"

	"go.uber.org/zap"
)

const pruneInterval = time.Hour

type journal interface {
	Prune(ctx context.Context, before time.Time) (removed int64, err error)
}

// keepPruned removes entries over days old, now and then at each interval, until
// ctx ends. A failure is left to the next round, as the games go on without it.
func keepPruned(ctx context.Context, j journal, days int, log *zap.Logger) {
	for rounds := time.Tick(pruneInterval); ; {
		removed, err := j.Prune(ctx, time.Now().AddDate(0, 0, -days))
		if removed > 0 {
			log.Info("pruned the journal", zap.Int64("entries", removed), zap.Int("days_kept", days))
		}
		if err != nil && ctx.Err() == nil {
			log.Warn("could not prune the journal", zap.Error(err), zap.Duration("retry_in", pruneInterval))
		}
		select {
		case <-ctx.Done():
			return
		case <-rounds:
		}
	}
}
