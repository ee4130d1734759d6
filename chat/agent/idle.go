package agent

import (
	"context"
	"fmt"
	"time"

	"daehwa/chat"
	"daehwa/chat/agent/internal/driver"
	"daehwa/chat/internal/panics"
)

// armIdle starts the timer that stops an unused process. Like disarmIdle, it needs the lock.
func (s *supervisor) armIdle() {
	s.disarmIdle()
	if s.idle <= 0 || s.ctx.Err() != nil {
		return
	}
	count := s.idleGeneration
	s.idleTimer = time.AfterFunc(s.idle, func() {
		defer panics.Recover(func(error) {}) // from note, after the process was stopped
		s.mu.Lock()
		defer s.mu.Unlock()
		if p := s.current; count == s.idleGeneration && !p.reported && !p.ended() {
			p.reported, p.idled = true, true
			p.stop()
			s.note(fmt.Sprintf("%s was stopped after %v idle. The next message starts it again.", s.name, s.idle))
		}
	})
}

func (s *supervisor) disarmIdle() {
	s.idleGeneration++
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
	p := s.current
	if s.questionsIdle {
		s.armIdle()
	}
	s.mu.Unlock()

	ctx, cancel := driver.WhileRunning(ctx, p.gone, func() error { return p.err })
	defer cancel()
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
