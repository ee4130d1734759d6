package agent

import (
	"context"
	"fmt"

	"daehwa/chat/agent/internal/driver"
)

// started waits for a process, and first starts one if none is running.
func (s *supervisor) started(ctx context.Context) (driver.Session, error) {
	l := s.revive()
	select {
	case <-l.started:
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
	if l.session == nil {
		return nil, l.err
	}
	return l.session, nil
}

func (s *supervisor) ready(ctx context.Context) error {
	_, err := s.started(ctx)
	return err
}

// set changes a setting.
func (s *supervisor) set(ctx context.Context, id, value string) error {
	started, err := s.started(ctx)
	if err != nil {
		return err
	}
	session, ok := started.(driver.Steerable)
	if !ok {
		return fmt.Errorf("%s has no settings", s.name)
	}
	return session.Set(ctx, id, value)
}

// revive returns a process that is running or starting, unless a turn has yet to
// tell of its end or the conversation is over.
func (s *supervisor) revive() *life {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.inTurn || s.ctx.Err() != nil {
		return s.current
	}
	if l := s.current; l.reported || l.ended() {
		l.reported = true
		s.launch()
	}
	s.armIdle()
	return s.current
}

// reset replaces the process with one that knows nothing of the conversation.
func (s *supervisor) reset(context.Context) error {
	s.mu.Lock()
	l := s.current
	l.reported = true
	s.mu.Unlock()
	l.stop()
	<-l.over
	s.forget()
	s.keep("")
	s.revive()
	return nil
}
