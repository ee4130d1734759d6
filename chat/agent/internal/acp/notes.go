package acp

import (
	"context"
	"strings"
	"sync"
	"time"

	"daehwa/chat"
	"daehwa/chat/internal/panics"
)

// gatherTime is how long chunks of text are gathered into one note.
const gatherTime = 500 * time.Millisecond

// A noteWriter is the ReplyWriter between turns: it makes notes, and has nobody to ask.
type noteWriter struct {
	note  func(text string)
	abort func(error) // takes a panic

	mu   sync.Mutex
	text strings.Builder
}

func (a *noteWriter) Write(p []byte) (int, error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.text.Len() == 0 {
		time.AfterFunc(gatherTime, func() {
			defer panics.Recover(a.abort)
			a.flush()
		})
	}
	return a.text.Write(p)
}

func (a *noteWriter) flush() {
	a.mu.Lock()
	defer a.mu.Unlock()
	if text := strings.TrimSpace(a.text.String()); text != "" {
		a.note(text)
	}
	a.text.Reset()
}

func (a *noteWriter) Note(text string) {
	a.flush()
	a.note(text)
}

func (*noteWriter) Status(string) {}

func (*noteWriter) Ask(_ context.Context, q chat.Question) (chat.Answer, error) { return q.Assume() }
