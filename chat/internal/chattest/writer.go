// Package chattest holds what the tests of every Responder share.
package chattest

import (
	"context"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"daehwa/chat"
)

// Patience bounds every wait, so that a hang fails the test.
const Patience = 90 * time.Second

// A Writer is a ReplyWriter that keeps all it is given.
type Writer struct {
	// Answer settles questions. Without it, they take their defaults.
	Answer func(context.Context, chat.Question) (chat.Answer, error)

	mu        sync.Mutex
	reply     strings.Builder
	status    string
	notes     []string
	questions []chat.Question
	events    []chat.Event
	changed   chan struct{}
}

// Typing returns an Answer function that types input at every question.
func Typing(input string) func(context.Context, chat.Question) (chat.Answer, error) {
	return func(_ context.Context, q chat.Question) (chat.Answer, error) { return q.Parse(input) }
}

func (w *Writer) update(change func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	change()
	if w.changed != nil {
		close(w.changed)
		w.changed = nil
	}
}

func (w *Writer) Write(p []byte) (int, error) {
	w.update(func() { w.reply.Write(p) })
	return len(p), nil
}

// Status implements chat.ReplyWriter.
func (w *Writer) Status(text string) { w.update(func() { w.status = text }) }

// Note implements chat.ReplyWriter.
func (w *Writer) Note(text string) { w.update(func() { w.notes = append(w.notes, text) }) }

// WriteEvent implements chat.EventWriter.
func (w *Writer) WriteEvent(e chat.Event) {
	w.update(func() {
		if at := slices.IndexFunc(w.events, func(old chat.Event) bool { return old.Key() == e.Key() }); at >= 0 {
			w.events[at] = e
		} else {
			w.events = append(w.events, e)
		}
	})
}

// Events returns the latest of each event, in the order that they began.
func (w *Writer) Events() []chat.Event {
	w.mu.Lock()
	defer w.mu.Unlock()
	return slices.Clone(w.events)
}

// Ask implements chat.ReplyWriter.
func (w *Writer) Ask(ctx context.Context, q chat.Question) (chat.Answer, error) {
	w.update(func() { w.questions = append(w.questions, q) })
	if w.Answer == nil {
		return q.Assume()
	}
	return w.Answer(ctx, q)
}

// Reply returns what was written.
func (w *Writer) Reply() string {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.reply.String()
}

// Notes returns them all, a line each.
func (w *Writer) Notes() string {
	w.mu.Lock()
	defer w.mu.Unlock()
	return strings.Join(w.notes, "\n")
}

// Questions returns those asked.
func (w *Writer) Questions() []chat.Question {
	w.mu.Lock()
	defer w.mu.Unlock()
	return slices.Clone(w.questions)
}

// See waits until the reply, a note, an event's line or the status holds text.
func (w *Writer) See(t testing.TB, text string) {
	t.Helper()
	for timeout := time.After(Patience); ; {
		w.mu.Lock()
		lines := append([]string{w.reply.String(), w.status}, w.notes...)
		for _, e := range w.events {
			lines = append(lines, e.String())
		}
		seen := strings.Join(lines, "\n")
		if w.changed == nil {
			w.changed = make(chan struct{})
		}
		changed := w.changed
		w.mu.Unlock()
		if strings.Contains(seen, text) {
			return
		}
		select {
		case <-changed:
		case <-timeout:
			t.Fatalf("waited in vain for %q in:\n%.2000s", text, seen)
		}
	}
}
