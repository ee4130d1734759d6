// Package tui drives Copilot's full-screen mode, behind a terminal emulator.
//
//	window   runs the program, and turns its output into views
//	view     what the screen shows: the input box, a dialog, or something unknown
//	entry    one item of the transcript, with its lines un-wrapped
//	relay    passes on what is new in the transcript
//	session  takes turns: settle, clear, paste, Enter, follow the reply
//
// Each turn begins by clearing the transcript, which keeps the context. There is
// no scrollback, so a reply that is taller than the window is read page by page.
package tui

import (
	"context"
	"slices"
	"strings"
	"time"

	"daehwa/chat/agent/internal/driver"
)

// limits bound what a session waits for and holds.
type limits struct {
	quiet   time.Duration // after this long without a change, a screen is fully painted
	command time.Duration // for a slash command, which gives no signal, to answer
	unknown time.Duration // for an unknown screen to go away by itself
	cancel  time.Duration // for an interrupted program to come back
	stuck   time.Duration // for a key to have an effect
	pages   int           // the most that are read of a transcript
}

// CopilotSessionFlags are those with which a user chooses Copilot's session.
var CopilotSessionFlags = []string{"--session-id", "--resume", "-r", "--continue", "--connect"}

// Copilot returns the way to start command, which is GitHub's Copilot CLI.
func Copilot(command []string) driver.Start {
	c := &copilot{command: command, limits: limits{
		quiet:   150 * time.Millisecond,
		command: time.Second,
		unknown: 3 * time.Second,
		cancel:  3 * time.Second,
		stuck:   30 * time.Second,
		pages:   100,
	}}
	return c.start
}

// A copilot starts Copilot's processes, each on the session of the one before.
type copilot struct {
	command    []string
	limits     limits
	id         string // of Copilot's session
	hasHistory bool   // that session has the conversation so far
}

func (c *copilot) start(ctx context.Context, note func(string)) (driver.Session, error) {
	if !c.hasHistory {
		c.id = driver.NewUUID()
	}
	win, err := openWindow(c.arguments(), environment())
	if err != nil {
		return nil, err
	}
	s := &session{window: win, copilot: c, note: note, resumed: c.hasHistory, stopWatching: func() {}}
	if err := s.awaitStart(ctx); err != nil {
		s.Stop()
		return nil, err
	}
	return s, nil
}

func (c *copilot) arguments() []string {
	given := func(flags ...string) bool {
		return slices.ContainsFunc(c.command[1:], func(arg string) bool {
			flag, _, _ := strings.Cut(arg, "=")
			return slices.Contains(flags, flag)
		})
	}
	args := slices.Clone(c.command)
	if !given("--no-ask-user") { // so that it asks in words, not in a form
		args = append(args, "--no-ask-user")
	}
	if !given(CopilotSessionFlags...) {
		args = append(args, "--session-id", c.id)
	}
	return args
}

// environment makes the terminal look like ConEmu, to which Copilot signals when it is
// busy. It removes the variables of the user's own terminal, and those that would
// change the colours by which a tool call is told from text.
func environment() []string {
	return []string{
		"ConEmuANSI=ON", "COPILOT_MULTIPLEXER=none",
		"TERM_PROGRAM", "WT_SESSION", "ZELLIJ", "HERDR_ENV", "HERDR_PANE_ID", "HERDR_SOCKET_PATH",
		"NO_COLOR", "FORCE_COLOR", "COLORTERM",
	}
}
