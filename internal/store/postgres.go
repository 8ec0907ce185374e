package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"hash/maphash"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
)

const postgresConnections = 10

// A postgresWriter gives each change a transaction of its own, which locks its table's row.
type postgresWriter struct {
	db *sql.DB
	// A channel's changes wait for one of these, chosen by hash, before they take a connection.
	// If they waited on the row's lock, a busy table would hold every connection.
	channelLocks [512]chan struct{}
	seed         maphash.Seed
}

func connectPostgres(url string) (*sql.DB, error) {
	config, err := pgx.ParseConfig(url)
	if err != nil {
		// Its error may quote a password that it could not recognise as one.
		return nil, errors.New("the PostgreSQL URL is not valid: it should look like " +
			"postgres://user:password@host:5432/database, " +
			"with any symbols in the password percent-encoded")
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = 5 * time.Second
	}
	// Nothing may outlast a transaction, since PgBouncer hands the connection to someone else.
	// So no statement is named, and no setting or lock is the session's.
	config.DefaultQueryExecMode = pgx.QueryExecModeCacheDescribe
	db := stdlib.OpenDB(*config)
	db.SetMaxOpenConns(postgresConnections)
	db.SetMaxIdleConns(postgresConnections)
	db.SetConnMaxIdleTime(5 * time.Minute)
	return db, nil
}

func openPostgres(ctx context.Context, url string) (*Store, error) {
	db, err := connectPostgres(url)
	if err != nil {
		return nil, err
	}
	if err := migratePostgres(ctx, db); err != nil {
		return nil, errors.Join(fmt.Errorf("open the PostgreSQL database: %w", err), db.Close())
	}
	w := &postgresWriter{db: db, seed: maphash.MakeSeed()}
	for i := range w.channelLocks {
		w.channelLocks[i] = make(chan struct{}, 1)
	}
	return &Store{readers: db, writer: w}, nil
}

// migratePostgres lets one process at a time migrate, by holding a lock in a transaction of its own meanwhile.
func migratePostgres(ctx context.Context, db *sql.DB) error {
	if v, err := version(ctx, db, goose.DialectPostgres); err != nil || v == latestVersion() {
		return err
	}
	holder, err := db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = holder.Rollback() }()
	if _, err := holder.ExecContext(ctx, `SELECT pg_advisory_xact_lock($1)`, lock.DefaultLockID); err != nil {
		return err
	}
	return migrate(ctx, db, db, goose.DialectPostgres)
}

// Unreachable reports whether an error from Open says that PostgreSQL is down or still starting, so that waiting may mend it.
func Unreachable(err error) bool {
	const cannotConnectNow = "57P03"
	if refused, ok := errors.AsType[*pgconn.PgError](err); ok {
		return refused.Code == cannotConnectNow
	}
	_, ok := errors.AsType[*pgconn.ConnectError](err)
	return ok
}

func (w *postgresWriter) close() error { return w.db.Close() }

// reclaim leaves the work to autovacuum.
func (w *postgresWriter) reclaim(context.Context) error { return nil }

func (w *postgresWriter) update(ctx context.Context, scope Scope, fn func(*Tx) error) error {
	channelLock := w.channelLocks[maphash.String(w.seed, scope.Channel)%uint64(len(w.channelLocks))]
	select {
	case channelLock <- struct{}{}:
		defer func() { <-channelLock }()
	case <-time.After(waitLimit):
		return errBusy
	case <-ctx.Done():
		return ctx.Err()
	}
	return untilLocked(func() error { return w.try(ctx, scope, fn) })
}

// try is one transaction.
func (w *postgresWriter) try(ctx context.Context, scope Scope, fn func(*Tx) error) error {
	sqlTx, err := begin(ctx, w.db, &sql.TxOptions{Isolation: sql.LevelReadCommitted})
	if err != nil {
		return err
	}
	defer sqlTx.end()
	tx := &Tx{db: sqlTx, scope: scope, writable: true}
	if err := tx.lockTables(); err != nil {
		return err
	}
	if err := errors.Join(tx.run(fn), sqlTx.ctx.Err()); err != nil || !tx.wrote {
		return err
	}
	return commit(sqlTx)
}

// lockTable also limits how long the transaction may sit idle, so that a replica which vanishes cannot keep the lock.
const lockTable = `INSERT INTO tables (id) VALUES ($1) ON CONFLICT (id) DO UPDATE SET seq = tables.seq
	RETURNING ` + rowColumns + `, set_config('idle_in_transaction_session_timeout', '10s', true)`

// lockTables locks the tables that the Scope's channels play at.
// Every change takes its locks at once and in order of ID, and never that of a channel which only links
// to a table. So whoever holds a table can rewrite the links to it, and nobody waits in a circle.
func (tx *Tx) lockTables() error {
	locked, err := tx.homes()
	if err != nil {
		return err
	}
	tx.rows = nil // they were read without the locks
	for _, table := range locked {
		if _, err := tx.readRow(table, lockTable, new(string)); err != nil {
			return err
		}
	}
	tx.checkLocked = onlyAmong(locked)
	return nil
}

func commit(sqlTx *watchedTx) error {
	err := sqlTx.commit()
	// Only a plain error from the server says that it did not commit. A fatal one may follow a commit.
	refused, ok := errors.AsType[*pgconn.PgError](err)
	if err == nil || ok && refused.SeverityUnlocalized == "ERROR" || errors.Is(err, pgx.ErrTxCommitRollback) {
		return err
	}
	return errors.Join(ErrUnsure, err)
}
