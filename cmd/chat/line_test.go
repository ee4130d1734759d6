//go:build unix

package main

import (
	"os"
	"strings"
	"syscall"
	"testing"
	"time"

	"daehwa/cmd/internal/ptytest"
)

func TestSignalsEndLineModeWhileItsOutputIsBlocked(t *testing.T) {
	t.Parallel()
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP} {
		t.Run(signal.String(), func(t *testing.T) {
			t.Parallel()
			r, w, err := os.Pipe()
			if err != nil {
				t.Fatal(err)
			}
			defer r.Close()
			cmd := chatCommand()
			cmd.Stdin, cmd.Stdout = strings.NewReader(strings.Repeat("a", 1<<20)), w // more than a pipe holds
			p := ptytest.Start(t, cmd, 80, 24)
			_ = w.Close()
			if _, err := r.Read(make([]byte, 1)); err != nil {
				t.Fatal(err)
			}
			sent := time.Now()
			if err := cmd.Process.Signal(signal); err != nil {
				t.Fatal(err)
			}
			p.WantExit(128 + int(signal))
			// The exit that is forced after 10 s has the same status, but leaves the Backend open.
			if took := time.Since(sent); took > 8*time.Second {
				t.Errorf("it took %v to end", took)
			}
		})
	}
}
