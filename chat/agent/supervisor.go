package agent

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"daehwa/chat"
	"daehwa/chat/agent/internal/driver"
)

// A supervisor is a Responder that keeps one process for a conversation: it
// starts it, stops it when idle, and brings it back with its context.
type supervisor struct {
	name          string
	start         driver.Start
	forget        func()                 // makes the next start a new conversation
	isCommand     func(text string) bool // optional
	sessionID     func() string          // optional; to be called in a turn
	note          func(string)
	isREPL        bool
	contextBytes  int
	idle          time.Duration // none unless positive
	questionsIdle bool          // an unanswered question counts as idle time

	ctx     context.Context
	end     context.CancelFunc
	running sync.WaitGroup

	mu             sync.Mutex
	current        *process
	kept           string // the session that has had every finished turn
	inTurn         bool
	idleTimer      *time.Timer
	idleGeneration int // grows with each disarmIdle, so that a timer which fires late does nothing
}

func (s *supervisor) begin(ctx context.Context, earlier *Earlier) {
	s.ctx, s.end = context.WithCancel(ctx)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.launch()
	s.current.hasHistory = earlier == nil
	if earlier != nil {
		s.kept = earlier.Session
	}
	s.armIdle()
}

func (s *supervisor) close() error {
	s.mu.Lock()
	s.end()
	s.disarmIdle()
	s.mu.Unlock()
	s.running.Wait()
	return nil
}

func (s *supervisor) Respond(ctx context.Context, w chat.ReplyWriter, r chat.Request) (err error) {
	p, err := s.beginTurn()
	if err != nil {
		return err
	}
	defer func() { err = s.endTurn(ctx, p, err) }()
	if !closed(p.started) {
		w.Status("starting " + s.name)
		select {
		case <-p.started:
			w.Status("")
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
	if p.ended() {
		<-p.gone
		return p.err
	}
	// The agent would not see a command that follows a replay, so that waits for a later message.
	isCommand := s.isCommand != nil && s.isCommand(r.Text)
	restores := !p.hasHistory && (p.session.Resumed() || !isCommand)
	if restores {
		r.Text = s.restore(p, w, r)
	}
	err = p.session.Respond(ctx, askingWriter{w, s}, r)
	if restores && (err == nil || errors.Is(err, chat.ErrStopped)) {
		p.hasHistory = true
	}
	if p.hasHistory && s.sessionID != nil {
		s.keepSession(s.sessionID())
	}
	return err
}

// restore returns the first message for a process that took another's place.
func (s *supervisor) restore(p *process, w chat.ReplyWriter, r chat.Request) string {
	switch {
	case len(r.History) == 0:
	case s.isREPL:
		w.Note(s.name + " was started again, so its earlier state is lost. No command was repeated.")
		p.hasHistory = true
	case p.session.Resumed():
		w.Note(s.name + " was started again, and resumed its session.")
		p.hasHistory = true
	default:
		w.Note(s.name + " was started again, and is given the conversation so far.")
		return driver.Replay(w, r, s.contextBytes)
	}
	return r.Text
}

// beginTurn replaces a process whose end has been reported. If it has ended
// unreported, the turn fails instead: its message was written for that process.
func (s *supervisor) beginTurn() (*process, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.ctx.Err() != nil {
		return nil, context.Cause(s.ctx)
	}
	if s.current.reported {
		s.launch()
	}
	s.inTurn = true
	s.disarmIdle()
	return s.current, nil
}

// endTurn reports a process that has ended, and returns the turn's error.
func (s *supervisor) endTurn(ctx context.Context, p *process, err error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.inTurn = false
	if p.ended() && !p.reported && s.ctx.Err() == nil {
		p.reported = true
		if err == nil || ctx.Err() != nil { // then the turn's error does not tell of it
			s.note(s.name + " has ended. The next message starts it again.")
		}
	}
	s.armIdle()
	if err != nil && p.idled { // whatever error the stop has caused
		return fmt.Errorf("%s was stopped, as its question had no answer within %v", s.name, s.idle)
	}
	return err
}
