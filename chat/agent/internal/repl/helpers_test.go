//go:build linux && itest

package repl

import (
	"context"
	"strings"
	"testing"

	"daehwa/chat"
	"daehwa/chat/agent/internal/driver"
	"daehwa/chat/internal/chattest"
)

// A program is a running one, and what it said between turns.
type program struct {
	driver.Session
	t    testing.TB
	late *chattest.Writer
}

func launch(t testing.TB, options Options) *program {
	t.Helper()
	t.Setenv("HOME", t.TempDir())
	p := &program{t: t, late: new(chattest.Writer)}
	ctx, cancel := context.WithTimeout(t.Context(), chattest.Patience)
	defer cancel()
	var err error
	if p.Session, err = Driver(options)(ctx, p.late.Note); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(p.Stop)
	return p
}

func run(t testing.TB, command ...string) *program {
	t.Helper()
	return launch(t, Options{Command: command})
}

func (p *program) turn(w *chattest.Writer, message string) error {
	ctx, cancel := context.WithTimeout(p.t.Context(), chattest.Patience)
	defer cancel()
	return p.Respond(ctx, w, chat.Request{Text: message})
}

// want checks a reply, which must not be a guess.
func (p *program) want(message, reply string) *chattest.Writer {
	p.t.Helper()
	w := new(chattest.Writer)
	if err := p.turn(w, message); err != nil || w.Reply() != reply || strings.Contains(w.Notes(), "guess") {
		p.t.Fatalf("%.200q gave %.300q, error %v, notes %q; want %.300q", message, w.Reply(), err, w.Notes(), reply)
	}
	return w
}

// interrupt cancels a turn once it has shown sign.
func (p *program) interrupt(message, sign string) *chattest.Writer {
	p.t.Helper()
	ctx, cancel := context.WithCancel(p.t.Context())
	defer cancel()
	w, result := new(chattest.Writer), make(chan error, 1)
	go func() { result <- p.Respond(ctx, w, chat.Request{Text: message}) }()
	w.See(p.t, sign)
	cancel()
	if err := <-result; err == nil {
		p.t.Fatalf("%q was not interrupted", message)
	}
	return w
}

func bash(t *testing.T) *program { return run(t, "bash", "--norc") }
