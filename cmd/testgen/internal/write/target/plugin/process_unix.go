//go:build unix

package plugin

import (
	"os/exec"
	"syscall"
)

// isolate has cmd start a process group, and returns what kills that group.
func isolate(cmd *exec.Cmd) (kill func() error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return func() error { return syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL) }
}
