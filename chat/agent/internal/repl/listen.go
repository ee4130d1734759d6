package repl

import (
	"context"
	"fmt"
	"strings"
	"time"

	"daehwa/chat/agent/internal/driver"
	"daehwa/chat/agent/internal/pty"
	"daehwa/chat/internal/panics"
)

const (
	// lateDelay gathers late output into one note.
	lateDelay = 150 * time.Millisecond
	// maxLateBytes bounds what is kept between two turns: a job such as "yes &" never stops.
	maxLateBytes = 1 << 20
	maxLateRows  = maxLateBytes / columns
)

// listen shows what the program writes between turns, until stopListening is called.
func (s *session) listen() {
	s.stopListening = driver.Background(func(ctx context.Context) {
		defer func() {
			if ctx.Err() == nil { // the program has ended
				s.screen.closeFullScreen()
			}
		}()
		defer panics.Recover(s.terminal.Fail)
		s.noteLateOutput(ctx)
	})
}

func (s *session) noteLateOutput(ctx context.Context) {
	room := maxLateBytes
	for {
		got, err := s.read(ctx, pty.Forever)
		if got && err == nil {
			err = s.gatherLateOutput(ctx)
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

// gatherLateOutput reads on for lateDelay, or until the grid is as large as it may be.
func (s *session) gatherLateOutput(ctx context.Context) error {
	for until := time.Now().Add(lateDelay); time.Now().Before(until) && len(s.screen.rows) < maxLateRows; {
		if _, err := s.read(ctx, time.Until(until)); err != nil {
			return err
		}
	}
	return nil
}

// finishLate is finish for output between turns. The program still waits at its
// earlier prompt, unless it has shown a new one.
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
