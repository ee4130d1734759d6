package store

import (
	"database/sql"
	"encoding/json"

	"daehwa/cmd/testgen/internal/ir"
)

const now = `strftime('%Y-%m-%dT%H:%M:%SZ')`

// A Generation is one conversion whose scripts were written.
type Generation struct {
	Sheets, Targets, Written    []string
	Cases, Skipped, Unconverted int
	Matches                     []ir.Match // each once
}

// RecordGeneration adds to the log.
func (s *Store) RecordGeneration(g Generation) {
	s.write(func(tx *sql.Tx) error {
		var id int64
		err := tx.QueryRow(`INSERT INTO generations VALUES (NULL, `+now+`, ?, ?, ?, ?, ?, ?) RETURNING id`,
			list(g.Sheets), list(g.Targets), list(g.Written), g.Cases, g.Skipped, g.Unconverted).Scan(&id)
		if err != nil {
			return err
		}
		const each = `SELECT value->>'phrase', value->>'signal', value->>'how' FROM json_each(?)`
		matches := list(g.Matches)
		if _, err := tx.Exec(`INSERT OR IGNORE INTO matches (phrase, signal, how) `+each, matches); err != nil {
			return err
		}
		_, err = tx.Exec(`INSERT INTO uses SELECT ?, id FROM matches WHERE (phrase, signal, how) IN (`+each+`)`, id, matches)
		return err
	})
}

// RecordApproval adds to the history. The approvals in force are in a text file.
func (s *Store) RecordApproval(text, meaning string) {
	s.write(func(tx *sql.Tx) error {
		_, err := tx.Exec(`INSERT INTO approvals VALUES (NULL, `+now+`, ?, ?)`, text, meaning)
		return err
	})
}

// list returns a JSON array.
func list[T string | ir.Match](items []T) string {
	text, _ := json.Marshal(append([]T{}, items...)) // strings cannot fail
	return string(text)
}
