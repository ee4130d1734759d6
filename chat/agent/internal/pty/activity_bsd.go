//go:build unix && !linux

package pty

import "golang.org/x/sys/unix"

const (
	// MaxLine is the longest line, in bytes, that a canonical terminal keeps whole.
	MaxLine    = 1023
	getTermios = unix.TIOCGETA
)

func flushInput(fd int) {
	const readQueue = 1
	_ = unix.IoctlSetPointerInt(fd, unix.TIOCFLUSH, readQueue)
}

// Activity returns [Unknown]: only Linux tells.
func (*Terminal) Activity() Activity { return Unknown }
