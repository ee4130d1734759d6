package line

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"strings"

	"daehwa/ui/internal/layout"
)

// indent starts every line of a message but its first, so that no text can
// pass for a label.
const indent = "  "

// An output is standard output and standard error, kept in order.
type output struct {
	stdout  *bufio.Writer
	stderr  io.Writer
	shared  bool // both are terminals
	merged  bool // both are one file, as after 2>&1
	midLine bool // stdout's last line is unfinished
	asking  bool // stderr's last line is a prompt
}

func newOutput(ctx context.Context, stdout, stderr io.Writer) *output {
	return &output{
		stdout: bufio.NewWriter(&abandoningWriter{ctx: ctx, w: stdout}),
		stderr: &abandoningWriter{ctx: ctx, w: stderr},
		shared: isTerminal(stdout) && isTerminal(stderr),
		merged: sameFile(stdout, stderr),
	}
}

func sameFile(a, b io.Writer) bool {
	stat := func(w io.Writer) (info os.FileInfo) {
		if file, ok := w.(*os.File); ok {
			info, _ = file.Stat()
		}
		return info
	}
	return os.SameFile(stat(a), stat(b))
}

func (o *output) write(text string) {
	if text != "" {
		_, _ = o.stdout.WriteString(text) // flush reports it
		o.midLine = !strings.HasSuffix(text, "\n")
	}
}

func (o *output) endLine() {
	if o.midLine {
		o.write("\n")
	}
}

// sawEnter records that the terminal's echo has ended the line.
func (o *output) sawEnter() {
	o.asking = false
	o.midLine = o.midLine && !o.shared
}

func (o *output) flush() error {
	if err := o.stdout.Flush(); err != nil {
		return fmt.Errorf("cannot write the output: %w", err)
	}
	return nil
}

// report writes a labelled line to standard error.
func (o *output) report(label, text string) {
	o.toStderr(label + ": " + strings.ReplaceAll(sanitize(strings.TrimRight(text, "\n")), "\n", "\n"+indent) + "\n")
}

func (o *output) prompt(text string) {
	o.toStderr(text)
	o.asking = true
}

func (o *output) toStderr(text string) {
	if o.shared || o.merged {
		o.endLine()
	}
	if o.asking {
		text, o.asking = "\n"+text, false
	}
	_ = o.stdout.Flush()                  // the next flush reports it
	_, _ = io.WriteString(o.stderr, text) // there is nowhere left to report it
}

// sanitize replaces what a terminal would obey, except line breaks and tabs.
func sanitize(text string) string {
	return strings.Map(func(r rune) rune {
		if r == '\n' || r == '\t' {
			return r
		}
		return layout.Visible(r)
	}, strings.ReplaceAll(text, "\r\n", "\n"))
}

// A sanitizer sanitizes a reply chunk by chunk, wherever it is cut.
type sanitizer struct{ heldCR bool }

func (s *sanitizer) sanitize(chunk string) string {
	if s.heldCR {
		chunk = "\r" + chunk
	}
	chunk, s.heldCR = strings.CutSuffix(chunk, "\r")
	return sanitize(chunk)
}
