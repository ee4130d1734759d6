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
	previous, p := s.current, &process{started: make(chan struct{}), gone: make(chan struct{}), stop: stop}
	s.current = p
	s.running.Go(func() {
		defer stop()
		defer panics.Recover(func(error) {}) // only note can panic here, so the panic cannot be reported
		if previous != nil {
			<-previous.gone
		}
		s.runProcess(ctx, p)
		select {
		case <-ctx.Done():
		case <-time.After(reportDelay):
			s.reportEnd(p)
		}
	})
}

// runProcess runs one process until it ends, ctx does, or the driver panics.
func (s *supervisor) runProcess(ctx context.Context, p *process) {
	defer func() {
		close(p.gone)
		if !closed(p.started) {
			close(p.started)
		}
	}()
	defer panics.Recover(func(err error) { p.err = fmt.Errorf("%s was stopped: %w", s.name, err) })
	session, err := s.start(ctx, s.note)
	if err != nil {
		p.err = err
		return
	}
	defer session.Stop()
	p.session = session
	close(p.started)
	select {
	case <-session.Done():
		p.err = session.Err()
	case <-ctx.Done():
		p.err = fmt.Errorf("%s was stopped", s.name)
	}
}

// ended reports whether the process is gone or going.
func (p *process) ended() bool {
	return closed(p.started) && (p.session == nil || closed(p.session.Done()))
}

// reportEnd tells of a process's end between turns.
func (s *supervisor) reportEnd(p *process) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !p.reported && !s.inTurn {
		p.reported = true
		s.note(fmt.Sprintf("%v. The next message starts it again.", p.err))
	}
}
