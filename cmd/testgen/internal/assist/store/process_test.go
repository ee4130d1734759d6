package store

import (
	"bufio"
	"database/sql"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strconv"
	"testing"
)

const answersEach = 10

// TestMain also plays another run, which says when it is ready and goes on when its input ends.
func TestMain(m *testing.M) {
	pause := func() {
		fmt.Println("ready")
		_, _ = io.Copy(io.Discard, os.Stdin)
	}
	s := New(".")
	switch os.Getenv("STORE_TEST_ROLE") {
	case "writer":
		pause()
		for i := range answersEach {
			s.KeepAnswer(Model(strconv.Itoa(os.Getpid())), Request{byte(i)}, "mine")
		}
	case "victim":
		fill(s)
		s.write(func(tx *sql.Tx) error {
			// The blob outgrows SQLite's cache, so the file itself is half written.
			_, err := tx.Exec(`DELETE FROM answers; INSERT INTO embeddings VALUES ('', '', zeroblob(8000000))`)
			pause()
			return err
		})
	default:
		m.Run()
		return
	}
	if err := s.Err(); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// startOtherRun returns when the run is ready. It goes on when its input is closed.
func startOtherRun(t *testing.T, role, dir string) (*exec.Cmd, io.Closer) {
	self, err := os.Executable()
	must(t, err)
	cmd := exec.CommandContext(t.Context(), self)
	cmd.Dir, cmd.Env, cmd.Stderr = dir, append(os.Environ(), "STORE_TEST_ROLE="+role), os.Stderr
	in, err := cmd.StdinPipe()
	must(t, err)
	out, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())
	_, err = bufio.NewReader(out).ReadString('\n')
	must(t, err)
	return cmd, in
}

func TestRunsAtOnceLoseNothing(t *testing.T) {
	const runs = 4
	dir, gates := t.TempDir(), map[*exec.Cmd]io.Closer{}
	for range runs {
		cmd, gate := startOtherRun(t, "writer", dir)
		gates[cmd] = gate
	}
	for _, gate := range gates {
		must(t, gate.Close())
	}
	for cmd := range gates {
		must(t, cmd.Wait())
	}
	checkQuery(t, open(t, dir), `SELECT count(*) FROM answers`, strconv.Itoa(runs*answersEach))
}

func TestAKillInMidWriteLosesNothing(t *testing.T) {
	dir := t.TempDir()
	cmd, _ := startOtherRun(t, "victim", dir)
	must(t, cmd.Process.Kill())
	_ = cmd.Wait()
	s := open(t, dir)
	if info, err := os.Stat(s.path); err != nil || info.Size() < 1e6 {
		t.Fatal("the write had not reached the file", err)
	}
	s.KeepAnswer(tiny, Request{2}, "later")
	checkQuery(t, s, `PRAGMA integrity_check`, "ok")
	checkQuery(t, s, `SELECT count(*) FROM answers`, "2")
	checkQuery(t, s, `SELECT count(*) FROM embeddings`, "1")
}
