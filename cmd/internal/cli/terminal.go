package cli

import (
	"os"

	"golang.org/x/term"
)

// IsTerminal reports whether f is a terminal.
func IsTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

// CanDraw reports whether f is a terminal whose cursor can be moved.
func CanDraw(f *os.File) bool { return IsTerminal(f) && os.Getenv("TERM") != "dumb" }

// HasScreen reports whether the standard streams can carry a full screen, and
// not only lines.
func HasScreen() bool { return IsTerminal(os.Stdin) && CanDraw(os.Stdout) }
