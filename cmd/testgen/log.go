package main

import (
	"fmt"
	"os"
	"strings"
	"sync"
	"time"
	"unicode"

	"daehwa/cmd/internal/cli"
)

// A stderrLog is a project.Log. On a terminal, progress is one line that changes.
type stderrLog struct {
	mu         sync.Mutex
	isTerminal bool
	due        time.Time // when progress is next shown
	showing    bool
}

func newLog() *stderrLog {
	const patience = time.Second // a short run shows none
	return &stderrLog{isTerminal: cli.CanDraw(os.Stderr), due: time.Now().Add(patience)}
}

func (l *stderrLog) Line(text string) {
	l.clear()
	fmt.Fprintln(os.Stderr, printable(text))
}

func (l *stderrLog) Progress(stage string, done, total int) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if time.Now().Before(l.due) {
		return
	}
	text := printable(fmt.Sprintf("%s: %d/%d", stage, done, total))
	if l.isTerminal {
		l.due, l.showing = time.Now().Add(100*time.Millisecond), true
		fmt.Fprint(os.Stderr, "\r\x1b[K"+text)
	} else {
		l.due = time.Now().Add(time.Second)
		fmt.Fprintln(os.Stderr, text)
	}
}

// clear removes the progress line.
func (l *stderrLog) clear() {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.showing {
		l.showing = false
		fmt.Fprint(os.Stderr, "\r\x1b[K")
	}
}

// printable keeps a cell's text to one line, and from commanding the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) || r == '\u2028' || r == '\u2029' {
			return ' '
		}
		return r
	}, text)
}
