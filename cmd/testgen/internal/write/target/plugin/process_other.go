//go:build !unix

package plugin

import "os/exec"

// isolate returns what kills cmd. Its children are left with closed pipes.
func isolate(cmd *exec.Cmd) (kill func() error) {
	return func() error { return cmd.Process.Kill() }
}
