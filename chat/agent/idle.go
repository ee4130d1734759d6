package agent

import (
	"context"
	"fmt"
	"time"

	"daehwa/chat"
)

// armIdle and disarmIdle need the lock.

func (s *supervisor) armIdle() {
	s.disarmIdle()
	if s.idle <= 0 || s.ctx.Err() != nil {
		return
	}
	count := s.idleCount
	s.idleTimer = time.AfterFunc(s.idle, func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		if l := s.current; count == s.idleCount && !l.reported && !l.ended() {
			l.reported, l.idled = true, true
			l.stop()
			s.note(fmt.Sprintf("%s was stopped after %v idle. The next message starts it again.", s.name, s.idle))
		}
	})
}

func (s *supervisor) disarmIdle() {
	s.idleCount++
	if s.idleTimer != nil {
		s.idleTimer.Stop()
	}
}

// idleWhileAsking counts an unanswered question as idle time, and closes the
// question when its process is gone.
type idleWhileAsking struct {
	chat.ReplyWriter
	s *supervisor
}

func (w idleWhileAsking) Unwrap() chat.ReplyWriter { return w.ReplyWriter }

func (w idleWhileAsking) Ask(ctx context.Context, q chat.Question) (chat.Answer, error) {
	s := w.s
	s.mu.Lock()
	l := s.current
	s.armIdle()
	s.mu.Unlock()

	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	go func() {
		select {
		case <-l.over:
			cancel(l.err)
		case <-ctx.Done():
		}
	}()
	answer, err := w.ReplyWriter.Ask(ctx, q)
	if err != nil && ctx.Err() != nil {
		err = context.Cause(ctx)
	}

	s.mu.Lock()
	defer s.mu.Unlock()
	if s.inTurn {
		s.disarmIdle()
	}
	return answer, err
}
