// Package store keeps what a project's providers have said, in SQLite.
package store

import (
	"context"
	"database/sql"
	_ "embed" // for schema
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// Where the store is in a project.
const (
	Folder = ".testgen"
	File   = "store.db"
)

const (
	version = 2 // version 1 has the same tables, and others that are left as they are
	// A writer takes its lock at once, and waits for another's: one that began by
	// reading could not wait. The default journal also works on a network drive.
	options = "_txlock=immediate&_pragma=busy_timeout(30000)"
)

//go:embed schema.sql
var schema string

var errNewer = errors.New("a newer testgen made it")

// A Store never fails a run. After an error it writes no more, and [Store.Err]
// says why. It is safe for concurrent use, also by several processes. A nil
// Store keeps nothing.
type Store struct {
	path string

	mu  sync.Mutex
	db  *sql.DB // nil until it is needed, and if it cannot be read
	err error
}

// New returns the store of a project's folder. Its file is made on first use.
func New(dir string) *Store { return &Store{path: filepath.Join(dir, Folder, File)} }

// Close releases the file. All that was saved is on disk already.
func (s *Store) Close() {
	if s != nil {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.release()
	}
}

// Err returns the first error, with its remedy.
func (s *Store) Err() error {
	if s == nil {
		return nil
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.err == nil {
		return nil
	}
	remedy := "check that its folder can be written to"
	if errors.Is(s.err, errNewer) {
		remedy = "use that testgen"
	} else if e, ok := errors.AsType[*sqlite.Error](s.err); ok {
		switch e.Code() & 0xff {
		case sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_ERROR:
			remedy = "move it away to start a new one"
		case sqlite3.SQLITE_BUSY:
			remedy = "close the program that holds it"
		}
	}
	return fmt.Errorf("%s is left as it is, and this run is not kept: %w; %s", s.path, s.err, remedy)
}

// read runs f on one snapshot. A store that cannot be written to is still read.
func (s *Store) read(f func(*sql.Tx) error) { s.use(sql.TxOptions{ReadOnly: true}, f) }

// write keeps all that f does, or none of it.
func (s *Store) write(f func(*sql.Tx) error) { s.use(sql.TxOptions{}, f) }

func (s *Store) use(mode sql.TxOptions, f func(*sql.Tx) error) {
	if s == nil {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.db == nil && s.err == nil {
		if s.err = s.open(); s.err != nil {
			s.release()
		}
	}
	if s.db == nil || s.err != nil && !mode.ReadOnly {
		return
	}
	err := s.transact(mode, f)
	if s.err == nil {
		s.err = err
	}
	if err != nil && mode.ReadOnly {
		s.release()
	}
}

func (s *Store) transact(mode sql.TxOptions, f func(*sql.Tx) error) error {
	// An interrupt does not cancel it: what a provider has said is worth keeping.
	tx, err := s.db.BeginTx(context.Background(), &mode)
	if err != nil {
		return err
	}
	if err := f(tx); err != nil {
		_ = tx.Rollback() // SQLite may have done so already
		return err
	}
	return tx.Commit()
}

func (s *Store) release() {
	if s.db != nil {
		_ = s.db.Close() // no transaction is open
		s.db = nil
	}
}

func (s *Store) open() error {
	path, err := filepath.Abs(s.path)
	if err != nil {
		return err
	}
	if err := makeFolder(filepath.Dir(path)); err != nil {
		return err
	}
	uri := url.URL{Scheme: "file", Path: filepath.ToSlash(path), RawQuery: options}
	if !strings.HasPrefix(uri.Path, "/") { // a drive's letter
		uri.Path = "/" + uri.Path
	}
	if s.db, err = sql.Open("sqlite", uri.String()); err != nil {
		return err
	}
	if blank, err := isBlank(s.db.QueryRow); err != nil || !blank {
		return err
	}
	return s.transact(sql.TxOptions{}, func(tx *sql.Tx) error {
		blank, err := isBlank(tx.QueryRow) // another run may have been first
		if blank {
			_, err = tx.Exec(schema)
		}
		return err
	})
}

// isBlank reports a database without a schema. One with a newer schema is an error.
func isBlank(query func(string, ...any) *sql.Row) (bool, error) {
	var found, tables int
	err := query(`SELECT user_version, (SELECT count(*) FROM sqlite_schema) FROM pragma_user_version`).Scan(&found, &tables)
	if err == nil && found > version {
		err = fmt.Errorf("%w, with version %d", errNewer, found)
	}
	return err == nil && tables == 0, err
}

// makeFolder makes one that Git ignores.
func makeFolder(dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	ignore := filepath.Join(dir, ".gitignore")
	if info, err := os.Stat(ignore); err != nil || info.Size() == 0 {
		_ = os.WriteFile(ignore, []byte("*\n"), 0o644) // a read-only store is of use without it
	}
	return nil
}
