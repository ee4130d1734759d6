package agent

import (
	"context"
	"fmt"

	"daehwa/chat/agent/internal/driver"
)

// set changes a setting, and first starts the process if none is running.
func (s *supervisor) set(ctx context.Context, id, value string) error {
	l := s.revive()
	select {
	case <-l.started:
	case <-ctx.Done():
		return context.Cause(ctx)
	}
	if l.session == nil {
		return l.err
	}
	session, ok := l.session.(driver.Steerable)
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
	s.revive()
	return nil
}
