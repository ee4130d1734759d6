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

// truncationSize returns the size from which a line may have lost its end, or 0. In
// canonical mode a terminal drops what does not fit, and tells no one. The size
// is short of a full line, so that a few erasures do not hide the cut.
func truncationSize(fd int) int64 {
	if modes, err := unix.IoctlGetTermios(fd, getModes); err == nil && modes.Lflag&unix.ICANON == 0 {
		return 0
	}
	return nearlyFullLine
}
