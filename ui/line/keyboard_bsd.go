//go:build darwin || dragonfly || freebsd || netbsd || openbsd

package line

import "golang.org/x/sys/unix"

const getModes, setModesAndFlush = unix.TIOCGETA, unix.TIOCSETAF
