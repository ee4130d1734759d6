package line

import "golang.org/x/sys/windows"

func flushInput(fd int, hideEcho bool) error {
	console := windows.Handle(fd)
	var mode uint32
	if err := windows.GetConsoleMode(console, &mode); err != nil {
		return err
	}
	if hideEcho {
		if err := windows.SetConsoleMode(console, mode&^windows.ENABLE_ECHO_INPUT); err != nil {
			return err
		}
	}
	return windows.FlushConsoleInputBuffer(console)
}

// truncationSize returns 0: a console has no fixed size of line to check against.
func truncationSize(int) int64 { return 0 }
