package plugin

import (
	"bytes"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"daehwa/cmd/testgen/internal/write/target/script"
)

// A meter stops a plugin that floods one of its streams.
type meter struct {
	name         string
	count, limit int
	alive        func()
	stop         func(cause error)
}

func (m *meter) admit(p []byte) error {
	m.alive()
	if m.count += len(p); m.count <= m.limit {
		return nil
	}
	err := fmt.Errorf("it wrote more than %d MiB on %s and was stopped; look for an endless loop", m.limit>>20, m.name)
	m.stop(err)
	return err
}

// A codeWriter collects standard output.
type codeWriter struct {
	meter
	chunks [][]byte // one growing slice would take several times the limit
}

func (w *codeWriter) Write(p []byte) (int, error) {
	if err := w.admit(p); err != nil {
		return 0, err
	}
	if last := len(w.chunks) - 1; last >= 0 && len(w.chunks[last]) < 4<<10 {
		w.chunks[last] = append(w.chunks[last], p...)
	} else {
		w.chunks = append(w.chunks, bytes.Clone(p))
	}
	return len(p), nil
}

var progressLine = regexp.MustCompile(`^\[PROGRESS\] *(\d{1,9}) */ *(\d{1,9})\b`)

// maxShown keeps a flood of lines off the terminal.
const maxShown = 10_000

// A logWriter reads standard error line by line.
type logWriter struct {
	meter
	maxLine  int // longer lines are cut
	log      func(line string)
	progress func(done, total int)

	shown   int
	line    []byte
	last    string // the last line that was logged
	failure string // the first [ERROR] line
}

func (w *logWriter) Write(p []byte) (int, error) {
	if err := w.admit(p); err != nil {
		return 0, err
	}
	for part := range bytes.Lines(p) {
		w.line = append(w.line, part[:min(len(part), w.maxLine-len(w.line))]...)
		if part[len(part)-1] == '\n' {
			w.flush()
		}
	}
	return len(p), nil
}

func (w *logWriter) flush() {
	line := script.Plain(string(w.line))
	w.line = w.line[:0]
	if line == "" || w.reportProgress(line) {
		return
	}
	if w.last = line; w.failure == "" && strings.HasPrefix(line, "[ERROR]") {
		w.failure = line
	}
	switch w.shown++; {
	case w.log == nil:
	case w.shown <= maxShown:
		w.log(line)
	case w.shown == maxShown+1:
		w.log(fmt.Sprintf("the plugin wrote over %d lines; the rest are not shown", maxShown))
	}
}

func (w *logWriter) reportProgress(line string) bool {
	match := progressLine.FindStringSubmatch(line)
	if match == nil {
		return false
	}
	done, _ := strconv.Atoi(match[1])
	total, _ := strconv.Atoi(match[2])
	if w.progress != nil && total > 0 {
		w.progress(min(done, total), total)
	}
	return true
}
