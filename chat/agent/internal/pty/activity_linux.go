package pty

import (
	"fmt"
	"os"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"

	"daehwa/chat/agent/internal/proc"
)

const (
	// MaxLine is the longest line, in bytes, that a canonical terminal keeps whole.
	MaxLine    = 4095
	getTermios = unix.TCGETS
)

func flushInput(fd int) { _ = unix.IoctlSetInt(fd, unix.TCFLSH, unix.TCIFLUSH) }

// Activity looks at the system call in which each thread of the foreground job sleeps.
func (t *Terminal) Activity() Activity {
	var unread, foreground int
	control(t.slave, func(fd int) { // poll also delivers input that is still on its way
		unread, _ = unix.Poll([]unix.PollFd{{Fd: int32(fd), Events: unix.POLLIN}}, 0)
	})
	control(t.master, func(fd int) { foreground, _ = unix.IoctlGetInt(fd, unix.TIOCGPGRP) })
	if unread != 0 {
		return Busy
	}
	if _, err := os.Stat("/proc/thread-self/children"); err != nil {
		return Unknown
	}
	best, othersWork := Busy, false
	for pending := []int{t.ID()}; len(pending) > 0; pending = pending[1:] {
		pid := pending[0]
		stat, err := proc.ReadStat(pid)
		if err != nil || stat.State == 'Z' {
			continue
		}
		threads, _ := os.ReadDir(fmt.Sprintf("/proc/%d/task", pid))
		activity, awaitsChild := Busy, false
		for _, entry := range threads {
			th := thread{dir: fmt.Sprintf("/proc/%d/task/%s/", pid, entry.Name()), tty: t.slave.Name()}
			pending = append(pending, th.children()...)
			if stat.Group != foreground {
				continue
			}
			a, awaits := th.activity()
			if entry.Name() != strconv.Itoa(pid) {
				a = min(a, Listening) // a reader thread says nothing of the main one
			}
			activity, awaitsChild = max(activity, a), awaitsChild || awaits
		}
		best = max(best, activity)
		// Another stage of a pipeline may still write. A child of the process that reads is only its helper.
		works := stat.Group == foreground && activity == Busy && !awaitsChild
		othersWork = othersWork || works && !t.reads(stat.Parent)
	}
	if othersWork {
		return min(best, Listening)
	}
	return best
}

// reads reports whether a process waits for the terminal alone.
func (t *Terminal) reads(pid int) bool {
	a, _ := thread{dir: fmt.Sprintf("/proc/%d/", pid), tty: t.slave.Name()}.activity()
	return a == Reading
}

func (th thread) children() (pids []int) {
	list, _ := os.ReadFile(th.dir + "children")
	for field := range strings.FieldsSeq(string(list)) {
		if pid, err := strconv.Atoi(field); err == nil {
			pids = append(pids, pid)
		}
	}
	return pids
}
