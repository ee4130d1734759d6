package store

import (
	"bytes"
	"database/sql"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"daehwa/chat/llm"
)

const (
	fixture       = "../../../../../testdata/testgen/store-v"
	tiny    Model = "ollama:tiny"
)

func open(t *testing.T, dir string) *Store {
	s := New(dir)
	t.Cleanup(s.Close)
	return s
}

// fill saves what the fixtures hold.
func fill(s *Store) {
	s.KeepAnswer(tiny, Request{1}, `{"convertible":false,"lines":[]}`)
	s.KeepEmbeddings(tiny, []string{"차속"}, [][]float32{{0.5, -2}})
}

func checkQuery(t *testing.T, s *Store, query, want string) {
	t.Helper()
	var got string
	s.read(func(tx *sql.Tx) error { return tx.QueryRow(query).Scan(&got) })
	if got != want || s.Err() != nil {
		t.Errorf("%s gave %q, want %q; error %v", query, got, want, s.Err())
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestEachVersionIsReadAndAddedTo(t *testing.T) {
	first, second, fresh := t.TempDir(), t.TempDir(), filepath.Join(t.TempDir(), "새 100% #1")
	must(t, os.CopyFS(filepath.Join(first, Folder), os.DirFS(fixture+"1")))
	must(t, os.CopyFS(filepath.Join(second, Folder), os.DirFS(fixture+"2")))
	fill(open(t, fresh))
	checkQuery(t, open(t, first), `SELECT text || '=' || meaning FROM approvals`, "속도계=ESC.VehSpd")
	for _, dir := range []string{first, second, fresh} {
		s := open(t, dir)
		if answer, _ := s.Answer(tiny, Request{1}); !strings.Contains(answer, "convertible") {
			t.Errorf("the answer is %q", answer)
		}
		if got := s.Embeddings(tiny, []string{"차속", "other"}); !reflect.DeepEqual(got, map[string][]float32{"차속": {0.5, -2}}) {
			t.Errorf("the embeddings are %v", got)
		}
		if _, found := s.Answer("ollama:other", Request{1}); found || len(s.Embeddings("ollama:other", []string{"차속"})) > 0 {
			t.Error("one model got another's")
		}
		s.KeepAnswer(tiny, Request{2}, "new")
		checkQuery(t, s, `SELECT count(*) FROM answers`, "2")
		if ignore, _ := os.ReadFile(filepath.Join(dir, Folder, ".gitignore")); string(ignore) != "*\n" {
			t.Errorf(".gitignore holds %q", ignore)
		}
	}
}

func TestTheFirstAnswerStands(t *testing.T) {
	dir := t.TempDir()
	open(t, dir).KeepAnswer(tiny, Request{}, "first")
	if got := open(t, dir).KeepAnswer(tiny, Request{}, "second"); got != "first" {
		t.Errorf("the later run uses %q", got)
	}
}

func TestAnUnusableStoreIsLeftAlone(t *testing.T) {
	sound, err := os.ReadFile(filepath.Join(fixture+"2", File))
	must(t, err)
	const page, versionAt = 4096, 63
	newer := bytes.Clone(sound)
	newer[versionAt]++
	for name, c := range map[string]struct {
		content []byte
		remedy  string
	}{
		"newer":       {newer, "with version 3; use that testgen"},
		"no database": {[]byte("someone's notes"), "move it away"},
		"cut":         {sound[:page+100], "move it away"},
		"overwritten": {append(bytes.Clone(sound[:page]), bytes.Repeat([]byte{0xff}, len(sound)-page)...), "move it away"},
	} {
		s := open(t, t.TempDir())
		must(t, os.Mkdir(filepath.Dir(s.path), 0o755))
		must(t, os.WriteFile(s.path, c.content, 0o644))
		fill(s)
		if got := s.KeepAnswer(tiny, Request{1}, "mine"); got != "mine" || s.Err() == nil || !strings.Contains(s.Err().Error(), c.remedy) {
			t.Errorf("%s: answer %q, error %v", name, got, s.Err())
		}
		s.Close()
		if after, _ := os.ReadFile(s.path); !bytes.Equal(after, c.content) {
			t.Errorf("%s: the file was changed", name)
		}
	}
}

func TestAReadOnlyStoreIsStillRead(t *testing.T) {
	s := open(t, t.TempDir())
	fill(s)
	s.db.SetMaxOpenConns(1)
	_, err := s.db.Exec(`PRAGMA query_only = true`) // a file's mode does not stop root
	must(t, err)
	fill(s)
	if _, found := s.Answer(tiny, Request{1}); !found || s.Err() == nil {
		t.Errorf("found %v, error %v", found, s.Err())
	}
}

func TestAModelWithoutANameIsKnownByItsAddress(t *testing.T) {
	a := ModelOf(llm.Config{Type: llm.LlamaCpp, BaseURL: "http://me:secret@127.0.0.1:1"})
	b := ModelOf(llm.Config{Type: llm.LlamaCpp, BaseURL: "http://me:secret@127.0.0.1:2"})
	if a == b || strings.Contains(string(a), "secret") {
		t.Errorf("they are %s and %s", a, b)
	}
}
