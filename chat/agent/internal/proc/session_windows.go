package proc

import (
	"os"
	"os/exec"
	"syscall"
)

func detach(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP}
}

// A watchdog does nothing on Windows.
type watchdog struct{}

func startWatchdog(*exec.Cmd) watchdog { return watchdog{} }

func (watchdog) watch(int) {}
func (watchdog) dismiss()  {}

// endSession ends the process alone. Its children see their pipes close.
func endSession(leader *os.Process) { _ = leader.Kill() }
