//go:build unix

package term

import (
	"fmt"
	"os"
	"os/signal"
	"time"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/sys/unix"
)

// foregroundPoll is how often a job that runs in the background looks whether
// it still does: a shell's fg sends it no signal.
const foregroundPoll = 100 * time.Millisecond

// followJobControl gives the terminal back when the process is told to stop,
// and takes it again once the process goes on in the foreground.
func (t *terminal) followJobControl() {
	signals := make(chan os.Signal, 2)
	signal.Notify(signals, unix.SIGTSTP, unix.SIGCONT)
	t.spawn(func() {
		defer signal.Stop(signals)
		for poll := (<-chan time.Time)(nil); ; {
			var sig os.Signal
			select {
			case sig = <-signals:
			case <-poll:
			case <-t.done:
				return
			}
			poll = nil
			var err error
			switch {
			case sig == unix.SIGTSTP:
				err = t.stop(signals)
			case inForeground():
				err = t.takeAgain()
			default:
				t.dropFrames()
				poll = time.After(foregroundPoll)
			}
			if err != nil {
				t.post(tcell.NewEventError(fmt.Errorf("cannot take the terminal again: %w", err)))
			}
		}
	})
}

// stop restores the terminal and stops the process. Go cannot give SIGTSTP its default
// action again, so it sends SIGSTOP.
func (t *terminal) stop(signals <-chan os.Signal) error {
	if err := t.Suspend(); err != nil {
		return err
	}
	if len(signals) > 0 { // it was stopped meanwhile, for touching a terminal that the shell had taken
		return nil
	}
	return unix.Kill(os.Getpid(), unix.SIGSTOP)
}

// takeAgain first undoes the modes, since a SIGSTOP gave no chance to.
func (t *terminal) takeAgain() error {
	t.handover.Lock()
	defer t.handover.Unlock()
	if t.lent {
		return nil
	}
	if err := t.Suspend(); err != nil {
		return err
	}
	return t.Resume()
}

func inForeground() bool {
	tty, err := unix.Open("/dev/tty", unix.O_RDONLY|unix.O_CLOEXEC, 0)
	if err != nil {
		return true // for Resume to report
	}
	defer unix.Close(tty)
	foreground, err := unix.IoctlGetInt(tty, unix.TIOCGPGRP)
	own, _ := unix.Getpgid(0)
	return err != nil || foreground == own
}
