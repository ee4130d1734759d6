package agent

import (
	"context"
	"fmt"
	"time"

	"daehwa/chat"
	"daehwa/chat/internal/panics"
)

// armIdle and disarmIdle need the lock.

func (s *supervisor) armIdle() {
	s.disarmIdle()
	if s.idle <= 0 || s.ctx.Err() != nil {
		return
	}
	count := s.idleCount
	s.idleTimer = time.AfterFunc(s.idle, func() {
		defer panics.Recover(func(error) {}) // from note, after the process was stopped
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

// An askingWriter closes a question when its process is gone, and counts the
// wait as idle time if the supervisor says so.
type askingWriter struct {
	chat.ReplyWriter
	s *supervisor
}

func (w askingWriter) Unwrap() chat.ReplyWriter { return w.ReplyWriter }

func (w askingWriter) Ask(ctx context.Context, q chat.Question) (chat.Answer, error) {
	s := w.s
	s.mu.Lock()
	l := s.current
	if s.questionsIdle {
		s.armIdle()
	}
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
