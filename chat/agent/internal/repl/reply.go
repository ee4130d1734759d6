package repl

import (
	"io"
	"strings"

	"daehwa/chat/agent/internal/proc"
)

// A reply passes output on, with no line feed behind the last line.
type reply struct {
	to          io.Writer
	showStatus  func(string) // or nil
	lineFeedDue bool         // a line feed is due before more text
	lastStatus  string
	tail        proc.Tail
}

func (r *reply) write(text string) {
	if text == "" {
		return
	}
	due := r.lineFeedDue
	text, r.lineFeedDue = strings.CutSuffix(text, "\n")
	if due {
		text = "\n" + text
	}
	r.lastStatus = ""
	_, _ = io.WriteString(&r.tail, text)
	_, _ = io.WriteString(r.to, text) // a writer that fails also ends the turn's context
}

// end writes the last of one command's output. The next command's begins on a new line.
func (r *reply) end(text string) {
	r.write(text)
	r.lineFeedDue = r.lineFeedDue || text != ""
}

// status shows the unfinished line, such as a progress bar.
func (r *reply) status(text string) {
	if r.showStatus != nil && text != r.lastStatus {
		r.lastStatus = text
		r.showStatus(text)
	}
}
