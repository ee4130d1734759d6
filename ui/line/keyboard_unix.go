//go:build unix

package line

import "golang.org/x/sys/unix"

func flushInput(fd int, hideEcho bool) error {
	modes, err := unix.IoctlGetTermios(fd, getModes)
	if err != nil {
		return err
	}
	if hideEcho {
		modes.Lflag = modes.Lflag&^unix.ECHO | unix.ECHONL
	}
	return unix.IoctlSetTermios(fd, setModesAndFlush, modes)
}
