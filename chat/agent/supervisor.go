package agent

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"daehwa/chat"
	"daehwa/chat/agent/internal/driver"
	"daehwa/chat/internal/panics"
)

// reportDelay lets a turn that is about to begin report a death, so that it is
// not told twice.
const reportDelay = 100 * time.Millisecond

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

	mu        sync.Mutex
	current   *life
	kept      string // the session that has had every finished turn
	inTurn    bool
	idleTimer *time.Timer
	idleCount int // tells a timer that fires late from the present one
}

// A life is one process, from its start to its end.
type life struct {
	started chan struct{} // closed once session or err is set
	over    chan struct{} // closed once it is gone, with err saying why
	stop    context.CancelFunc
	session driver.Session
	err     error

	// These need the supervisor's lock, or the turn.
	reported bool // the user knows of its end
	idled    bool // it was stopped for being idle
	informed bool // it has the conversation so far
}

func closed(c <-chan struct{}) bool {
	select {
	case <-c:
		return true
	default:
		return false
	}
}

func (s *supervisor) open(ctx context.Context, earlier *Earlier) {
	s.ctx, s.end = context.WithCancel(ctx)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.launch()
	if s.current.informed = earlier == nil; earlier != nil {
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

// launch needs the lock.
func (s *supervisor) launch() {
	ctx, stop := context.WithCancel(s.ctx)
	previous, l := s.current, &life{started: make(chan struct{}), over: make(chan struct{}), stop: stop}
	s.current = l
	s.running.Go(func() {
		defer stop()
		defer panics.Recover(func(error) {}) // only note is left to panic, and there is no other way to tell
		if previous != nil {
			<-previous.over
		}
		s.live(ctx, l)
		select {
		case <-ctx.Done():
		case <-time.After(reportDelay):
			s.report(l)
		}
	})
}

// live runs one process to its end, which a panic in the driver also is.
func (s *supervisor) live(ctx context.Context, l *life) {
	defer func() {
		close(l.over)
		if !closed(l.started) {
			close(l.started)
		}
	}()
	defer panics.Recover(func(err error) { l.err = fmt.Errorf("%s was stopped: %w", s.name, err) })
	session, err := s.start(ctx, s.note)
	if err != nil {
		l.err = err
		return
	}
	defer session.Stop()
	l.session = session
	close(l.started)
	select {
	case <-session.Done():
		l.err = session.Err()
	case <-ctx.Done():
		l.err = fmt.Errorf("%s was stopped", s.name)
	}
}

// ended reports whether the process is gone or going.
func (l *life) ended() bool {
	return closed(l.started) && (l.session == nil || closed(l.session.Done()))
}

func (s *supervisor) report(l *life) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !l.reported && !s.inTurn {
		l.reported = true
		s.note(fmt.Sprintf("%v. The next message starts it again.", l.err))
	}
}

func (s *supervisor) Respond(ctx context.Context, w chat.ReplyWriter, r chat.Request) (err error) {
	l, err := s.beginTurn()
	if err != nil {
		return err
	}
	defer func() { err = s.endTurn(ctx, l, err) }()
	if !closed(l.started) {
		w.Status("starting " + s.name)
		select {
		case <-l.started:
			w.Status("")
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
	if l.ended() {
		<-l.over
		return l.err
	}
	// Behind the conversation so far, a command would be mere text.
	restores := !l.informed && (l.session.Resumed() || s.isCommand == nil || !s.isCommand(r.Text))
	if restores {
		r.Text = s.restore(l, w, r)
	}
	err = l.session.Respond(ctx, askingWriter{w, s}, r)
	if restores && (err == nil || errors.Is(err, chat.ErrStopped)) {
		l.informed = true
	}
	if l.informed && s.sessionID != nil {
		s.keep(s.sessionID())
	}
	return err
}

// restore returns the first message for a process that took another's place.
func (s *supervisor) restore(l *life, w chat.ReplyWriter, r chat.Request) string {
	switch {
	case len(r.History) == 0:
	case s.isREPL:
		w.Note(s.name + " was started again, so its earlier state is lost. No command was repeated.")
		l.informed = true
	case l.session.Resumed():
		w.Note(s.name + " was started again, and resumed its session.")
		l.informed = true
	default:
		w.Note(s.name + " was started again, and is given the conversation so far.")
		return driver.Replay(w, r, s.contextBytes)
	}
	return r.Text
}

// beginTurn replaces a process whose end the user knows of. Any other end fails
// the turn, whose message was written for the old process.
func (s *supervisor) beginTurn() (*life, error) {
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

func (s *supervisor) endTurn(ctx context.Context, l *life, err error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.inTurn = false
	if l.ended() && !l.reported && s.ctx.Err() == nil {
		l.reported = true
		if err == nil || ctx.Err() != nil { // so no error shows it
			s.note(s.name + " has ended. The next message starts it again.")
		}
	}
	s.armIdle()
	if err != nil && l.idled { // however the process took it
		return fmt.Errorf("%s was stopped, as its question had no answer within %v", s.name, s.idle)
	}
	return err
}
