package proc

import (
	"os"
	"os/exec"
	"syscall"
)

func detach(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP}
}

// endSession ends the process alone. Its children see their pipes close.
func endSession(leader *os.Process) { _ = leader.Kill() }
