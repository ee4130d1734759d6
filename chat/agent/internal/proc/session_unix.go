//go:build unix

package proc

import (
	"os"
	"os/exec"
	"syscall"
	"time"
)

// termGrace is how long processes have to end by themselves.
const termGrace = 400 * time.Millisecond

func detach(cmd *exec.Cmd) {
	if cmd.SysProcAttr == nil {
		cmd.SysProcAttr = new(syscall.SysProcAttr)
	}
	cmd.SysProcAttr.Setsid = true
}

// endSession ends leader and all that it started.
func endSession(leader *os.Process) { endFamily(newFamily(leader.Pid)) }

// endFamily asks the processes to end, and after termGrace kills them.
func endFamily(family family) {
	signal := func(signals ...syscall.Signal) (anyAlive bool) {
		groups := family.groups()
		for _, group := range groups {
			for _, s := range signals {
				_ = syscall.Kill(-group, s) // it may just have ended
			}
		}
		return len(groups) > 0
	}
	const poll = 10 * time.Millisecond
	alive := signal(syscall.SIGHUP, syscall.SIGTERM, syscall.SIGCONT)
	for deadline := time.Now().Add(termGrace); alive && time.Now().Before(deadline); alive = signal() {
		time.Sleep(poll)
	}
	for deadline := time.Now().Add(killWait / 2); alive && time.Now().Before(deadline); time.Sleep(poll) {
		alive = signal(syscall.SIGKILL)
	}
}
