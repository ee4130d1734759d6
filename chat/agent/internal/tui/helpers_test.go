package tui

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"daehwa/chat"
	"daehwa/chat/agent/internal/driver"
	"daehwa/chat/agent/internal/pty"
	"daehwa/chat/internal/chattest"
)

// A user talks to one session.
type user struct {
	*testing.T
	driver.Session
	late *chattest.Writer // what came between turns
}

func begin(t *testing.T, start driver.Start) user {
	t.Helper()
	if pty.Supported != nil {
		t.Skip(pty.Supported)
	}
	late := new(chattest.Writer)
	s, err := start(boundedContext(t), late.Note)
	if err != nil {
		t.Fatalf("%v\n%s", err, late.Notes())
	}
	t.Cleanup(s.Stop)
	return user{t, s, late}
}

func boundedContext(t *testing.T) context.Context {
	ctx, cancel := context.WithTimeout(t.Context(), chattest.Patience)
	t.Cleanup(cancel)
	return ctx
}

// try sends text, and types answer at every question.
func (u user) try(text, answer string) (*chattest.Writer, error) {
	w := &chattest.Writer{Answer: chattest.Typing(answer)}
	return w, u.Respond(boundedContext(u.T), w, chat.Request{Text: text})
}

// expect is try for a turn that must give exactly reply.
func (u user) expect(text, answer, reply string) *chattest.Writer {
	u.Helper()
	w, err := u.try(text, answer)
	if got := w.Reply(); err != nil || got != reply {
		u.Fatalf("sent %.80q: got %v and %d bytes, want %d\n got %.900q\nwant %.900q\nnotes: %.3000s", text, err, len(got), len(reply), got, reply, w.Notes())
	}
	return w
}

// fail is try for a turn whose error must hold cause.
func (u user) fail(text, answer, cause string) *chattest.Writer {
	u.Helper()
	w, err := u.try(text, answer)
	if err == nil || !strings.Contains(err.Error(), cause) {
		u.Fatalf("sent %.80q: got %v, want an error with %q\nreply: %.200q\nnotes: %s", text, err, cause, w.Reply(), w.Notes())
	}
	return w
}

// during sends text, calls act once cue is shown, and returns how the turn ended.
func (u user) during(text, cue string, act func(cancel func())) error {
	u.Helper()
	ctx, cancel := context.WithCancel(boundedContext(u.T))
	defer cancel()
	w, ended := &chattest.Writer{Answer: chattest.Typing("1")}, make(chan error, 1)
	go func() { ended <- u.Respond(ctx, w, chat.Request{Text: text}) }()
	w.See(u, cue)
	act(cancel)
	return <-ended
}

func (u user) cancelAt(text, cue string) {
	u.Helper()
	if err := u.during(text, cue, func(cancel func()) { cancel() }); !errors.Is(err, context.Canceled) {
		u.Fatalf("got %v, want the turn cancelled", err)
	}
}

func (u user) ended() bool {
	select {
	case <-u.Done():
		return true
	default:
		return false
	}
}

func numbered(count int) string {
	lines := make([]string, count)
	for i := range lines {
		lines[i] = fmt.Sprint("줄 ", i+1)
	}
	return strings.Join(lines, "\n")
}

func repeated(count int) string { return strings.Repeat("같은 줄\n", count) + "끝" }

func contains(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("want %.200q in:\n%.2000s", part, text)
		}
	}
}

func (u user) cancelAtQuestion(text string) {
	u.Helper()
	ctx, cancel := context.WithCancel(boundedContext(u.T))
	defer cancel()
	w := &chattest.Writer{Answer: func(_ context.Context, q chat.Question) (chat.Answer, error) {
		cancel()
		return q.Parse("1") // too late
	}}
	if err := u.Respond(ctx, w, chat.Request{Text: text}); !errors.Is(err, context.Canceled) {
		u.Fatalf("got %v, want the turn cancelled", err)
	}
}
