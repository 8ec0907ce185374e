package store

import (
	"context"
	"database/sql"
	"os"
	"strconv"
	"time"
)

// This file keeps SQLite's files no larger than they need be.

// allowShrinking puts a database in the mode in which reclaim can shrink it, which takes one rewrite of the whole file.
// If that fails, as it does on a disk with no room for a copy, freed space is only reused, and the next start tries again.
func allowShrinking(ctx context.Context, readers, writers *sql.DB) {
	var mode int
	if err := readers.QueryRowContext(ctx, `SELECT auto_vacuum FROM pragma_auto_vacuum, (SELECT count(*) FROM sqlite_master)`).Scan(&mode); err == nil && mode == 0 {
		_, _ = writers.ExecContext(ctx, `PRAGMA auto_vacuum = INCREMENTAL; VACUUM; PRAGMA wal_checkpoint(TRUNCATE)`)
	}
}

func (w *sqliteWriter) reclaim(ctx context.Context) error {
	w.reclaiming.Lock()
	defer w.reclaiming.Unlock()
	const pagesInStep = 256
	for freed := pagesInStep; freed == pagesInStep; {
		freed = 0
		err := w.submit(ctx, &Tx{}, func(tx *Tx) error {
			tx.wrote = true
			return tx.query(func(*sql.Rows) error {
				freed++ // it returns an empty row for each page
				return nil
			}, `PRAGMA incremental_vacuum(`+strconv.Itoa(pagesInStep)+`)`)
		})
		if err != nil {
			return err
		}
	}
	return w.emptyLog(ctx)
}

// emptyLog has the write-ahead log emptied, since deleted pages also lie there.
// If a reader stays in the way, as a backup may, later writes overwrite them.
func (w *sqliteWriter) emptyLog(ctx context.Context) error {
	const tries, pause = 20, 50 * time.Millisecond
	defer w.logWanted.Store(false)
	for range tries {
		w.logWanted.Store(true)
		err := w.submit(ctx, &Tx{}, func(*Tx) error { return nil })
		if err != nil || !w.logWanted.Load() {
			return err
		}
		time.Sleep(pause)
	}
	return nil
}

// maxLogFile is twice the length at which SQLite starts its write-ahead log afresh. It cannot
// do that while anyone is reading, so a steady stream of readers would let the log grow for ever.
const maxLogFile = 32 << 20

// tendLog follows a commit. It empties the write-ahead log if that is wanted or too long, and if readers soon make way.
func (b *batcher) tendLog() {
	if file, err := os.Stat(b.path + "-wal"); err != nil || file.Size() <= maxLogFile && !b.logWanted.Load() {
		return
	}
	var blocked, frames, copied int
	_, _ = b.exec(`PRAGMA busy_timeout = 15`)
	err := b.query(func(rows *sql.Rows) error { return rows.Scan(&blocked, &frames, &copied) }, `PRAGMA wal_checkpoint(TRUNCATE)`)
	_, _ = b.exec(`PRAGMA busy_timeout = ` + busyTimeout)
	if err == nil && blocked == 0 {
		b.logWanted.Store(false)
	}
}
