package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

// maxBatchTime bounds how long the first change of a batch waits for the rest.
// It is short, so that one batch's replies go out while the next is being worked on.
const maxBatchTime = 4 * time.Millisecond

// A batcher is SQLite's one writer. It runs the changes that are waiting, one after
// another, in a single transaction, so that they share the cost of one sync to disk.
// Durability is the same as for a commit each: none is acknowledged before that sync.
type batcher struct {
	db   *sql.DB
	path string
	jobs chan *job
	// stop asks the loop to end, and stopped says that it has.
	stop    func()
	stopped chan struct{}
	// logWanted asks for the write-ahead log to be emptied after a commit. It is cleared once that is done.
	logWanted atomic.Bool

	// The rest belong to the loop.
	conn       *sql.Conn
	statements map[string]*sql.Stmt
}

type job struct {
	tx *Tx
	fn func(*Tx) error
	// claimed is set by whichever comes first: the loop, to run the job, or its caller, to give up on it.
	claimed atomic.Bool
	err     error
	done    chan struct{}
}

func newBatcher(db *sql.DB, path string) *batcher {
	stop := make(chan struct{})
	b := &batcher{
		db: db, path: path, jobs: make(chan *job, 256),
		stop: sync.OnceFunc(func() { close(stop) }), stopped: make(chan struct{}),
	}
	go func() {
		defer close(b.stopped)
		defer b.disconnect()
		for {
			select {
			case first := <-b.jobs:
				b.commit(first)
			case <-stop:
				return
			}
		}
	}()
	return b
}

func (b *batcher) close() error {
	b.stop()
	<-b.stopped
	return b.db.Close()
}

// submit runs fn on a new Tx in the next batch, and returns once that is on disk.
func (b *batcher) submit(ctx context.Context, tx *Tx, fn func(*Tx) error) error {
	tx.db, tx.writable = b, true
	j := &job{tx: tx, fn: fn, done: make(chan struct{})}
	timeout := time.NewTimer(waitLimit)
	defer timeout.Stop()
	var reason error
	for queue := b.jobs; reason == nil; {
		select {
		case queue <- j:
			queue = nil
		case <-j.done:
			return j.err
		case <-timeout.C:
			reason = errBusy
		case <-ctx.Done():
			reason = ctx.Err()
		case <-b.stopped:
			reason = errClosed
		}
	}
	if j.claimed.CompareAndSwap(false, true) {
		return reason
	}
	<-j.done // The job has started and may commit, so wait for its result.
	return j.err
}

// commit runs first, and whatever else arrives meanwhile, as one transaction.
func (b *batcher) commit(first *job) {
	err := b.lock(first)
	var batch []*job
	began := time.Now()
	for j := first; j != nil; j = b.next(err == nil && time.Since(began) < maxBatchTime) {
		if !j.claimed.CompareAndSwap(false, true) {
			continue
		}
		batch = append(batch, j)
		if err != nil {
			break
		}
		// A job that fails before writing fails alone. Otherwise it spoils the transaction.
		if j.err = j.tx.run(j.fn); j.tx.broken != nil || j.tx.wrote && j.err != nil {
			err = errors.Join(j.tx.broken, j.err)
		}
	}
	if err == nil {
		if _, err = b.exec(`COMMIT`); sqliteCode(err) == codes.SQLITE_IOERR_FSYNC {
			err = errors.Join(ErrUnsure, err) // it was written, and may survive
		}
	}
	switch {
	case err != nil && !isBusy(err):
		b.disconnect() // which rolls back, whatever state the failure left
	case err != nil:
		_, _ = b.exec(`ROLLBACK`)
	default:
		b.tendLog()
	}
	for _, j := range batch {
		if j.err == nil {
			j.err = err
		}
		close(j.done)
	}
}

// lock begins the transaction. While another process has the database, it retries until j's caller gives up.
func (b *batcher) lock(j *job) error {
	for {
		if _, err := b.exec(`BEGIN IMMEDIATE`); !isBusy(err) || j.claimed.Load() {
			return err
		}
	}
}

func sqliteCode(err error) int {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		return failure.Code()
	}
	return codes.SQLITE_OK
}

func isBusy(err error) bool { return sqliteCode(err)&0xff == codes.SQLITE_BUSY }

// next returns a job that is already waiting, if more are wanted.
func (b *batcher) next(wanted bool) *job {
	if wanted {
		select {
		case j := <-b.jobs:
			return j
		default:
		}
	}
	return nil
}

// statement prepares each text once: parsing would cost more than running it.
func (b *batcher) statement(query string) (stmt *sql.Stmt, err error) {
	if b.conn == nil {
		if b.conn, err = b.db.Conn(context.Background()); err != nil {
			return nil, err
		}
		b.statements = map[string]*sql.Stmt{}
	}
	if stmt = b.statements[query]; stmt != nil {
		return stmt, nil
	}
	if stmt, err = b.conn.PrepareContext(context.Background(), query); err == nil {
		b.statements[query] = stmt
	}
	return stmt, err
}

func (b *batcher) exec(query string, args ...any) (sql.Result, error) {
	stmt, err := b.statement(query) //nolint:sqlclosecheck // kept until disconnect
	if err != nil {
		return nil, err
	}
	return stmt.Exec(args...)
}

func (b *batcher) query(each func(*sql.Rows) error, query string, args ...any) error {
	stmt, err := b.statement(query) //nolint:sqlclosecheck // kept until disconnect
	if err != nil {
		return err
	}
	rows, err := stmt.Query(args...)
	if err != nil {
		return err
	}
	return readRows(rows, each)
}

// disconnect closes the connection for good, so that the next batch starts afresh.
func (b *batcher) disconnect() {
	if b.conn == nil {
		return
	}
	for _, stmt := range b.statements {
		_ = stmt.Close()
	}
	_ = b.conn.Raw(func(any) error { return driver.ErrBadConn })
	b.conn = nil
}
