//go:build darwin || dragonfly || freebsd || netbsd || openbsd

package line

import "golang.org/x/sys/unix"

const getModes, setModesAndFlush = unix.TIOCGETA, unix.TIOCSETAF

const nearlyFullLine = 1000 // the terminal keeps 1024 bytes
