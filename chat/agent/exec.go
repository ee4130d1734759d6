package agent

import (
	"context"
	"sync"

	"daehwa/chat"
	"daehwa/chat/agent/internal/driver"
	"daehwa/chat/agent/internal/oneshot"
	"daehwa/chat/agent/internal/proc"
)

// An execResponder runs one process a turn. A new conversation gets a new
// oneshot.Responder, and with it a new session.
type execResponder struct {
	options oneshot.Options

	mu      sync.Mutex
	current *oneshot.Responder
	kept    string // the session that has had every finished turn
	resumed bool   // the conversation is a saved one, and has had no turn since
	closed  bool
}

func newExec(options oneshot.Options, earlier *Earlier) *execResponder {
	e := &execResponder{options: options, resumed: earlier != nil}
	if earlier != nil && options.SessionArgs != nil {
		options.Session, e.kept = earlier.Session, earlier.Session
	}
	e.current = oneshot.New(options)
	return e
}

func (e *execResponder) Respond(ctx context.Context, w chat.ReplyWriter, r chat.Request) error {
	e.mu.Lock()
	current, kept, resumed := e.current, e.kept, e.resumed
	e.mu.Unlock()
	switch name := proc.Name(e.options.Command[0]); {
	case !resumed || len(r.History) == 0: // there is nothing to restore
	case kept != "":
		w.Note(name + " resumes its session.")
	default:
		w.Note(name + " is given the conversation so far.")
		if current.Session() != "" { // without a session, every prompt holds the history anyway
			r.Text = driver.Replay(w, r, e.options.ContextBytes)
		}
	}
	if err := current.Respond(ctx, w, r); err != nil {
		return err
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	e.kept, e.resumed = current.Session(), false
	return nil
}

func (e *execResponder) session() string {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.kept
}

func (e *execResponder) reset(context.Context) error {
	e.mu.Lock()
	defer e.mu.Unlock()
	if !e.closed {
		e.current, e.kept, e.resumed = oneshot.New(e.options), "", false
	}
	return nil
}

func (e *execResponder) close() error {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.closed = true
	return e.current.Close()
}
