package repl

import (
	"io"
	"strings"

	"daehwa/chat/agent/internal/proc"
)

// A reply joins lines, with no line feed behind the last.
type reply struct {
	to         io.Writer
	showStatus func(string) // or nil
	lineEnded  bool         // a line feed is due before more text
	lastStatus string
	tail       proc.Tail
}

func (r *reply) lines(lines []string) {
	if len(lines) > 0 {
		r.part(strings.Join(lines, "\n"))
		r.lineEnded = true
	}
}

// part adds the start of a line.
func (r *reply) part(text string) {
	if r.lineEnded {
		text = "\n" + text
	}
	r.lineEnded, r.lastStatus = false, ""
	_, _ = io.WriteString(&r.tail, text)
	_, _ = io.WriteString(r.to, text) // a writer that fails also ends the turn's context
}

// status shows the unfinished line, such as a progress bar.
func (r *reply) status(text string) {
	if r.showStatus != nil && text != r.lastStatus {
		r.lastStatus = text
		r.showStatus(text)
	}
}
