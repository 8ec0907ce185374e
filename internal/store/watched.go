package store

import (
	"context"
	"database/sql"
	"errors"
	"time"
)

var readOnly = &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true}

// A watchedTx is a transaction that is cancelled if the database takes longer than waitLimit over any one step.
// A limit on the whole would fail a large import that is making progress.
type watchedTx struct {
	tx       *sql.Tx
	ctx      context.Context
	cancel   context.CancelFunc
	watchdog *time.Timer
}

// begin starts a transaction, which the caller must end.
func begin(ctx context.Context, db *sql.DB, opts *sql.TxOptions) (t *watchedTx, err error) {
	t = new(watchedTx)
	t.ctx, t.cancel = context.WithCancel(ctx)
	t.watchdog = time.AfterFunc(waitLimit, t.cancel)
	defer t.watchdog.Stop()
	if t.tx, err = db.BeginTx(t.ctx, opts); err != nil {
		t.cancel()
		return nil, errors.Join(errBusy, err)
	}
	return t, nil
}

// watch times one step. Its caller stops the Timer when the step is over.
func (t *watchedTx) watch() *time.Timer {
	t.watchdog.Reset(waitLimit)
	return t.watchdog
}

func (t *watchedTx) exec(query string, args ...any) (sql.Result, error) {
	defer t.watch().Stop()
	return t.tx.ExecContext(t.ctx, query, args...)
}

func (t *watchedTx) query(each func(*sql.Rows) error, query string, args ...any) error {
	defer t.watch().Stop()
	rows, err := t.tx.QueryContext(t.ctx, query, args...)
	if err != nil {
		return err
	}
	return readRows(rows, each)
}

func (t *watchedTx) commit() error {
	defer t.watch().Stop()
	return t.tx.Commit()
}

// end rolls back whatever has not been committed.
func (t *watchedTx) end() {
	defer t.cancel()
	defer t.watch().Stop()
	_ = t.tx.Rollback()
}
