// Package pty runs a program on a pseudo-terminal, and tells when it waits for input.
package pty

import (
	"context"
	"errors"
	"io"
	"os"
	"runtime"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"daehwa/chat/agent/internal/proc"
)

// Forever makes Read wait until there is output.
const Forever time.Duration = -1

// A Terminal is a program and the terminal that it runs on. Read is for one
// goroutine at a time; there is none behind it, so once Read has returned
// nothing, all that the program had written has been seen.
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

// Read returns the next output, as whole UTF-8 characters, or nothing if there is
// none within wait, or sooner. After the last output of a process that has
// ended, it returns io.EOF. The bytes last until the next call.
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

// wholeCharacters replaces bytes that are not UTF-8, which a parser would take
// for control codes.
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

// environment is ours, for a UTF-8 terminal with no pager, with extra on top.
func environment(extra []string) []string {
	var env []string
	for _, pair := range os.Environ() {
		if name, _, _ := strings.Cut(pair, "="); name != "COLUMNS" && name != "LINES" && !slices.Contains(extra, name) {
			env = append(env, pair)
		}
	}
	env = append(env, "TERM=xterm-256color")
	for _, pager := range []string{"", "GIT_", "MAN", "GH_", "PSQL_", "SYSTEMD_", "AWS_", "BAT_"} {
		env = append(env, pager+"PAGER=cat")
	}
	isName := func(pair string) bool { return !strings.Contains(pair, "=") }
	return slices.DeleteFunc(slices.Concat(env, utf8Locale(), extra), isName)
}

// utf8Locale overrides a locale in which readline takes Hangul for editing keys.
func utf8Locale() []string {
	locale := "C.UTF-8"
	if runtime.GOOS == "darwin" {
		locale = "en_US.UTF-8"
	}
	for _, name := range []string{"LC_ALL", "LC_CTYPE", "LANG"} {
		switch value := strings.ToLower(os.Getenv(name)); {
		case value == "":
		case (strings.Contains(value, "utf-8") || strings.Contains(value, "utf8")) && installed(os.Getenv(name)):
			return nil
		case name == "LC_ALL":
			return []string{"LC_ALL=" + locale}
		default:
			return []string{"LC_CTYPE=" + locale}
		}
	}
	return []string{"LC_CTYPE=" + locale}
}

// installed reports false for a locale that glibc surely lacks, as in a container.
func installed(locale string) bool {
	const dir = "/usr/lib/locale/"
	exists := func(name string) bool {
		_, err := os.Stat(dir + name)
		return err == nil
	}
	language, _, _ := strings.Cut(locale, ".")
	return !exists("C.utf8") || exists("locale-archive") || exists(language+".utf8") || exists(locale)
}
