package repl

import (
	"context"
	"fmt"
	"strings"
	"time"

	"daehwa/chat/agent/internal/pty"
	"daehwa/chat/internal/panics"
)

const (
	// lateDelay gathers late output into one note.
	lateDelay = 150 * time.Millisecond
	// maxLateBytes bounds what is kept between two turns, as of "yes &".
	maxLateBytes = 1 << 20
	maxLateRows  = maxLateBytes / columns
)

// listen shows what the program writes between turns, until stopListening is called.
func (s *session) listen() {
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan struct{})
	s.stopListening = func() {
		cancel()
		<-done
	}
	go func() {
		defer close(done)
		defer func() {
			if ctx.Err() == nil {
				s.screen.closeFullScreen()
			}
		}()
		defer panics.Recover(s.terminal.Fail)
		s.noteLateOutput(ctx)
	}()
}

func (s *session) noteLateOutput(ctx context.Context) {
	room := maxLateBytes
	for {
		got, err := s.read(ctx, pty.Forever)
		for until := time.Now().Add(lateDelay); got && err == nil && time.Now().Before(until) && len(s.screen.rows) < maxLateRows; {
			_, err = s.read(ctx, time.Until(until))
		}
		if got && s.screen.full == nil {
			text := strings.Trim(s.finishLate(), "\n")
			switch {
			case room < 0 || strings.TrimSpace(text) == "":
			case len(text) > room:
				s.note(strings.ToValidUTF8(text[:room], "") + fmt.Sprintf("\n%s wrote over 1 MiB between turns. The rest is dropped, up to your next message.", s.terminal.Name()))
			default:
				s.note(text)
			}
			room -= len(text)
		}
		if err != nil {
			return
		}
	}
}

// finishLate keeps the prompt that is standing, unless a new one came.
func (s *session) finishLate() string {
	standing := s.waiting
	output := s.finish()
	if s.prompt == "" && s.secretPrompt == "" {
		s.waiting = standing
	}
	if s.secretPrompt != standing.secretPrompt && s.secretPrompt != "" {
		output += s.howToGiveSecret()
	}
	return output
}
