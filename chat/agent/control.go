package agent

import (
	"context"
	"fmt"

	"daehwa/chat/agent/internal/driver"
)

// awaitSession waits for a process, and first starts one if none is running.
func (s *supervisor) awaitSession(ctx context.Context) (driver.Session, error) {
	p := s.ensureProcess()
	select {
	case <-p.started:
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
	if p.session == nil {
		return nil, p.err
	}
	return p.session, nil
}

func (s *supervisor) ready(ctx context.Context) error {
	_, err := s.awaitSession(ctx)
	return err
}

func (s *supervisor) set(ctx context.Context, id, value string) error {
	started, err := s.awaitSession(ctx)
	if err != nil {
		return err
	}
	session, ok := started.(driver.Configurable)
	if !ok {
		return fmt.Errorf("%s has no settings", s.name)
	}
	return session.Set(ctx, id, value)
}

// ensureProcess returns the current process, and first replaces one that has ended. It
// replaces none during a turn, which must report that end, or after close.
func (s *supervisor) ensureProcess() *process {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.inTurn || s.ctx.Err() != nil {
		return s.current
	}
	if p := s.current; p.reported || p.ended() {
		p.reported = true
		s.launch()
	}
	s.armIdle()
	return s.current
}

// reset replaces the process with one that knows nothing of the conversation.
func (s *supervisor) reset(context.Context) error {
	s.mu.Lock()
	p := s.current
	p.reported = true
	s.mu.Unlock()
	p.stop()
	<-p.gone
	s.forget()
	s.keepSession("")
	s.ensureProcess()
	return nil
}

func (s *supervisor) keepSession(session string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.kept = session
}

func (s *supervisor) keptSession() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.kept
}
