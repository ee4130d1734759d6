// Package pty runs a program on a pseudo-terminal, and tells when it waits for input.
package pty

import (
	"context"
	"errors"
	"io"
	"os"
	"time"
	"unicode/utf8"

	"daehwa/chat/agent/internal/proc"
)

// Forever makes Read wait until there is output.
const Forever time.Duration = -1

// A Terminal is a program and the terminal that it runs on. Read is for one
// goroutine at a time. Nothing reads ahead, so once Read has returned no
// bytes, all that the program had written has been seen.
type Terminal struct {
	*proc.Process
	master, slave *os.File
	exited        context.Context
	buf           []byte
	unfinished    []byte // the start of a character
}

// Modes are the terminal's, as the program has set them.
type Modes struct {
	Canonical bool // the kernel edits a line, and cuts it at MaxLine
	Echo      bool
}

// An Activity is what the foreground job is doing.
type Activity uint8

// The activities, from least to most sure that a reply is over.
const (
	Busy      Activity = iota // it will not read now, or has input still to read
	Unknown                   // the system does not tell
	Listening                 // it waits for input, and for something else too
	Reading                   // it waits for input alone
)

// Read returns the next output, as whole UTF-8 characters, or nothing if none
// comes within wait. It may return nothing sooner. After the last output of a process
// that has ended, it returns io.EOF. The bytes last until the next call.
func (t *Terminal) Read(ctx context.Context, wait time.Duration) ([]byte, error) {
	var deadline time.Time
	if wait != Forever {
		deadline = time.Now().Add(wait)
	}
	_ = t.master.SetReadDeadline(deadline) // a closed file fails below
	wake := func() { _ = t.master.SetReadDeadline(time.Now()) }
	defer context.AfterFunc(ctx, wake)()
	defer context.AfterFunc(t.exited, wake)()
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}

	held := copy(t.buf, t.unfinished)
	n, err := t.master.Read(t.buf[held:])
	if errors.Is(err, os.ErrDeadlineExceeded) {
		exited := t.exited.Err() != nil
		if n = t.readNow(t.buf[held:]); n == 0 && !exited {
			return nil, nil
		}
	}
	if n == 0 {
		<-t.Done()
		return nil, io.EOF
	}
	return t.wholeCharacters(t.buf[:held+n]), nil
}

// wholeCharacters holds back a character that p only begins. It replaces bytes that
// are not UTF-8, which a parser would take for control codes.
func (t *Terminal) wholeCharacters(p []byte) []byte {
	end := len(p)
	for start := end - 1; start >= max(len(p)-utf8.UTFMax, 0); start-- {
		if utf8.RuneStart(p[start]) {
			if !utf8.FullRune(p[start:]) {
				end = start
			}
			break
		}
	}
	t.unfinished = append(t.unfinished[:0], p[end:]...)
	if utf8.Valid(p[:end]) {
		return p[:end]
	}
	return []byte(string([]rune(string(p[:end]))))
}

// Write types p. It blocks while the program does not read, until Stop or
// DiscardInput, so a long text needs another goroutine to Read its echo.
func (t *Terminal) Write(p []byte) (int, error) { return t.master.Write(p) }

// Stop ends the program and frees the terminal.
func (t *Terminal) Stop() {
	t.Process.Stop()
	_, _ = t.master.Close(), t.slave.Close()
}
