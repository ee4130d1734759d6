package agent

import (
	"context"
	"fmt"
	"time"

	"daehwa/chat/agent/internal/driver"
	"daehwa/chat/internal/panics"
)

// reportDelay lets a turn that is about to begin report a death, so that it is
// not told twice.
const reportDelay = 100 * time.Millisecond

// A process is one run of the program.
type process struct {
	started chan struct{} // closed once session or err is set
	gone    chan struct{} // closed once it is gone, with err saying why
	stop    context.CancelFunc
	session driver.Session
	err     error

	// These need the supervisor's lock, except that a turn has hasHistory to itself.
	reported   bool // the user knows of its end
	idled      bool // it was stopped for being idle
	hasHistory bool // it has the conversation so far
}

func closed(c <-chan struct{}) bool {
	select {
	case <-c:
		return true
	default:
		return false
	}
}

// launch starts a process in the background, once the current one is gone. It needs the lock.
func (s *supervisor) launch() {
	ctx, stop := context.WithCancel(s.ctx)
	previous, l := s.current, &process{started: make(chan struct{}), gone: make(chan struct{}), stop: stop}
	s.current = l
	s.running.Go(func() {
		defer stop()
		defer panics.Recover(func(error) {}) // only note can panic here, so the panic cannot be reported
		if previous != nil {
			<-previous.gone
		}
		s.runProcess(ctx, l)
		select {
		case <-ctx.Done():
		case <-time.After(reportDelay):
			s.reportEnd(l)
		}
	})
}

// runProcess runs one process until it ends, ctx does, or the driver panics.
func (s *supervisor) runProcess(ctx context.Context, l *process) {
	defer func() {
		close(l.gone)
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
func (l *process) ended() bool {
	return closed(l.started) && (l.session == nil || closed(l.session.Done()))
}

// reportEnd tells of a process's end between turns.
func (s *supervisor) reportEnd(l *process) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !l.reported && !s.inTurn {
		l.reported = true
		s.note(fmt.Sprintf("%v. The next message starts it again.", l.err))
	}
}
