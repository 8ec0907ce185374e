// Package store keeps each table's documents and journal in a SQL database.
//
// It knows nothing of the games: a document is JSON under a [Key]. All access is
// through a [Tx] on one table, whose writes reach the database together with the
// [Event] that explains them, or not at all.
package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"

	"github.com/pressly/goose/v3"
	_ "modernc.org/sqlite" // the driver
)

//go:embed migrations/*.sql
var migrations embed.FS

// A Store is an open database. It is safe for concurrent use.
type Store struct {
	// SQLite has one writer at a time, so writers queue for one connection
	// and do not poll for the file's lock. Readers never wait for them.
	writers, readers *sql.DB
}

// Open opens the SQLite file at path, creating and migrating it as needed.
func Open(ctx context.Context, path string) (*Store, error) {
	path, err := filepath.Abs(path)
	if err == nil {
		err = os.MkdirAll(filepath.Dir(path), 0o700)
	}
	if err != nil {
		return nil, fmt.Errorf("create the database's folder: %w", err)
	}
	dsn := "file:" + (&url.URL{Path: filepath.ToSlash(path)}).EscapedPath() + "?_pragma=busy_timeout(2000)"
	s := new(Store)
	if s.writers, err = sql.Open("sqlite", dsn+"&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_txlock=immediate"); err != nil {
		return nil, err
	}
	s.writers.SetMaxOpenConns(1)
	if s.readers, err = sql.Open("sqlite", dsn+"&_pragma=query_only(1)"); err != nil {
		return nil, errors.Join(err, s.writers.Close())
	}
	s.readers.SetMaxOpenConns(2)
	if err := s.migrate(ctx); err != nil {
		return nil, errors.Join(fmt.Errorf("open the database %s: %w", path, err), s.Close())
	}
	return s, nil
}

func (s *Store) migrate(ctx context.Context) error {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(goose.DialectSQLite3, s.writers, files)
	if err != nil {
		return err
	}
	_, err = provider.Up(ctx)
	return err
}

// Close waits for the work in hand, then closes the database.
func (s *Store) Close() error { return errors.Join(s.readers.Close(), s.writers.Close()) }

// Update runs fn with the channel's table locked. When it returns nil, whatever fn
// passed to [Tx.Append] is on disk.
func (s *Store) Update(ctx context.Context, channel string, fn func(*Tx) error) error {
	return transact(ctx, s.writers, channel, true, fn)
}

// View runs fn on a snapshot of the channel's table, and writes nothing.
func (s *Store) View(ctx context.Context, channel string, fn func(*Tx) error) error {
	return transact(ctx, s.readers, channel, false, fn)
}

func transact(ctx context.Context, db *sql.DB, channel string, lock bool, fn func(*Tx) error) error {
	sqlTx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer func() { _ = sqlTx.Rollback() }()
	tx, err := begin(ctx, sqlTx, channel, lock)
	if err != nil {
		return err
	}
	if err := fn(tx); err != nil {
		return err
	}
	return sqlTx.Commit()
}
