package store

import (
	"crypto/sha256"
	"database/sql"
	"encoding/binary"
	"errors"
	"fmt"

	"daehwa/chat/llm"
)

// A Model names whose answers or embeddings these are.
type Model string

// ModelOf tells a model without a name by its address, which may hold a password.
func ModelOf(c llm.Config) Model {
	if c.Model == "" {
		return Model(fmt.Sprintf("%s@%.8x", c.Type, sha256.Sum256([]byte(c.BaseURL))))
	}
	return Model(string(c.Type) + ":" + c.Model)
}

// A Request is the SHA-256 of what a model was asked.
type Request [sha256.Size]byte

const selectAnswer = `SELECT answer FROM answers WHERE model = ? AND request = ?`

// Answer returns what a model has said to a request.
func (s *Store) Answer(m Model, r Request) (answer string, found bool) {
	s.read(func(tx *sql.Tx) error {
		err := tx.QueryRow(selectAnswer, m, r[:]).Scan(&answer)
		if found = err == nil; errors.Is(err, sql.ErrNoRows) {
			return nil
		}
		return err
	})
	return answer, found
}

// KeepAnswer returns the answer that later runs will get: this one, unless
// another run has kept its own meanwhile.
func (s *Store) KeepAnswer(m Model, r Request, answer string) string {
	s.write(func(tx *sql.Tx) error {
		if _, err := tx.Exec(`INSERT OR IGNORE INTO answers VALUES (?, ?, ?)`, m, r[:], answer); err != nil {
			return err
		}
		return tx.QueryRow(selectAnswer, m, r[:]).Scan(&answer)
	})
	return answer
}

// Embeddings returns the vectors of those texts that have one.
func (s *Store) Embeddings(m Model, texts []string) map[string][]float32 {
	vectors := map[string][]float32{}
	s.read(func(tx *sql.Tx) error {
		query, err := tx.Prepare(`SELECT vector FROM embeddings WHERE model = ? AND text = ?`)
		if err != nil {
			return err
		}
		defer query.Close()
		for _, text := range texts {
			var blob []byte
			if err := query.QueryRow(m, text).Scan(&blob); errors.Is(err, sql.ErrNoRows) {
				continue
			} else if err != nil {
				return err
			}
			vectors[text] = make([]float32, len(blob)/4)
			if _, err := binary.Decode(blob, binary.LittleEndian, vectors[text]); err != nil {
				return err
			}
		}
		return nil
	})
	return vectors
}

// KeepEmbeddings keeps a vector for each text that has none yet.
func (s *Store) KeepEmbeddings(m Model, texts []string, vectors [][]float32) {
	s.write(func(tx *sql.Tx) error {
		insert, err := tx.Prepare(`INSERT OR IGNORE INTO embeddings VALUES (?, ?, ?)`)
		if err != nil {
			return err
		}
		defer insert.Close()
		for i, text := range texts {
			blob, err := binary.Append([]byte{}, binary.LittleEndian, vectors[i])
			if err == nil {
				_, err = insert.Exec(m, text, blob)
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}
