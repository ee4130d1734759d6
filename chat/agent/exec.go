package agent

import (
	"context"
	"sync"

	"daehwa/chat"
	"daehwa/chat/agent/internal/oneshot"
)

// An execResponder runs one process a turn. A new conversation gets a new
// oneshot.Responder, and with it a new session.
type execResponder struct {
	options oneshot.Options

	mu      sync.Mutex
	current *oneshot.Responder
	closed  bool
}

func newExec(options oneshot.Options) *execResponder {
	return &execResponder{options: options, current: oneshot.New(options)}
}

func (e *execResponder) Respond(ctx context.Context, w chat.ReplyWriter, r chat.Request) error {
	e.mu.Lock()
	current := e.current
	e.mu.Unlock()
	return current.Respond(ctx, w, r)
}

func (e *execResponder) reset(context.Context) error {
	e.mu.Lock()
	defer e.mu.Unlock()
	if !e.closed {
		e.current = oneshot.New(e.options)
	}
	return nil
}

func (e *execResponder) close() error {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.closed = true
	return e.current.Close()
}
