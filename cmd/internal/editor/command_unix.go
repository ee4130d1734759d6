//go:build unix

package editor

import (
	"context"
	"os/exec"
	"strings"
	"syscall"
)

const (
	fallback       = "vi"
	statusNotFound = 127
)

// command gives the path as an argument, so that the shell does not read it.
// Signals must reach the editor, so the shell execs it. A shell that has a list
// of commands to run cannot, and traps Ctrl+C instead.
func command(ctx context.Context, editor, path string) *exec.Cmd {
	start := "exec env "
	if strings.ContainsAny(editor, ";&|\n") {
		start = "trap : INT; "
	}
	cmd := exec.CommandContext(ctx, "/bin/sh", "-c", start+editor+` "$@"`, editor, path)
	cmd.Cancel = func() error { return cmd.Process.Signal(syscall.SIGTERM) }
	return cmd
}
