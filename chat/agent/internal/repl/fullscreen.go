package repl

import (
	"io"
	"strings"

	"github.com/charmbracelet/x/vt"
)

// A fullScreen shows a program such as an editor, whose output has no lines.
type fullScreen struct {
	screen  *vt.Emulator
	pending []byte
}

func newFullScreen() *fullScreen {
	f := &fullScreen{screen: vt.NewEmulator(columns, rows)}
	f.screen.SetScrollbackSize(1)
	go func() { _, _ = io.Copy(io.Discard, f.screen) }() // or a query blocks Write
	return f
}

func (f *fullScreen) flush() {
	_, _ = f.screen.Write(f.pending)
	f.pending = f.pending[:0]
}

func (f *fullScreen) close() {
	if answers, ok := f.screen.InputPipe().(io.Closer); ok {
		_ = answers.Close()
	}
}

// text returns the rows, with each run of equal ones, such as blanks, as one.
func (f *fullScreen) text() string {
	var text strings.Builder
	previous := ""
	for row := range strings.SplitSeq(f.screen.String(), "\n") {
		if row = strings.TrimRight(row, " "); row != previous || len(row) > 1 {
			text.WriteString(row + "\n")
		}
		previous = row
	}
	return text.String()
}
