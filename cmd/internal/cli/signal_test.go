//go:build unix

package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/spf13/cobra"
)

// blockIn names where the test binary, run as a command, blocks on standard error.
const blockIn = "CLI_TEST_BLOCK_IN"

func TestMain(m *testing.M) {
	where := os.Getenv(blockIn)
	if where == "" {
		os.Exit(m.Run())
	}
	flood := strings.Repeat("a", 4<<20)
	cleanupLimit = time.Hour
	if where == "command" {
		cleanupLimit = time.Millisecond
	}
	os.Exit(Execute(&cobra.Command{RunE: func(*cobra.Command, []string) error {
		if where == "command" {
			fmt.Fprint(os.Stderr, flood)
		}
		return errors.New(flood)
	}}))
}

func TestSignalEndsABlockedProcess(t *testing.T) {
	for _, where := range []string{"command", "error"} {
		t.Run(where, func(t *testing.T) {
			ctx, cancel := context.WithTimeout(t.Context(), 30*time.Second)
			defer cancel()
			cmd := exec.CommandContext(ctx, os.Args[0])
			cmd.Env = append(os.Environ(), blockIn+"="+where)
			stderr, err := cmd.StderrPipe()
			if err != nil {
				t.Fatal(err)
			}
			if err := cmd.Start(); err != nil {
				t.Fatal(err)
			}
			if _, err := stderr.Read(make([]byte, 1)); err != nil {
				t.Error(err)
			}
			if err := cmd.Process.Signal(syscall.SIGTERM); err != nil {
				t.Error(err)
			}
			if err := cmd.Wait(); cmd.ProcessState.ExitCode() != 128+int(syscall.SIGTERM) {
				t.Errorf("it ended with %v", err)
			}
		})
	}
}
