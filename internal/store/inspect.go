package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/pressly/goose/v3"
)

// A Status describes a database.
type Status struct {
	Engine string
	// Exists is false for a SQLite file that has yet to be created.
	Exists bool
	// Version is the database's, and Latest this release's.
	Version, Latest int64
}

// Inspect describes a database, and checks a SQLite file for damage. It creates and changes nothing.
func Inspect(ctx context.Context, url string) (s Status, err error) {
	s = Status{Engine: "SQLite", Exists: true, Latest: latestVersion()}
	dialect := goose.DialectSQLite3
	var db *sql.DB
	if IsPostgres(url) {
		s.Engine, dialect = "PostgreSQL", goose.DialectPostgres
		db, err = connectPostgres(url)
	} else {
		db, err = connectSQLite(url, readSettings, 1)
	}
	if err != nil {
		return s, err
	}
	defer func() { err = errors.Join(err, db.Close()) }()

	if dialect == goose.DialectSQLite3 {
		if _, err := os.Stat(url); errors.Is(err, fs.ErrNotExist) {
			s.Exists = false
			return s, nil
		}
		var verdict string
		if err := db.QueryRowContext(ctx, `PRAGMA quick_check(1)`).Scan(&verdict); err != nil {
			return s, err
		}
		if verdict != "ok" {
			return s, fmt.Errorf("the database is damaged: %s", verdict)
		}
	}
	s.Version, err = version(ctx, db, dialect)
	return s, err
}
