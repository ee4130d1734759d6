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
	quiet   time.Duration // a screen that stays the same for so long is painted
	command time.Duration // a slash command, which gives no signal, has answered
	unknown time.Duration // an unknown screen is no passing one
	cancel  time.Duration // an interrupted program is not coming back
	stuck   time.Duration // a key has had no effect
	pages   int           // of a transcript
}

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

// A copilot is what outlasts a process.
type copilot struct {
	command []string
	limits  limits
	id      string // of Copilot's session
	holds   bool   // that session has the conversation so far
}

func (c *copilot) start(ctx context.Context, note func(string)) (driver.Session, error) {
	if !c.holds {
		c.id = driver.NewUUID()
	}
	win, err := openWindow(c.arguments(), environment())
	if err != nil {
		return nil, err
	}
	s := &session{window: win, copilot: c, note: note, resumed: c.holds, stopWatching: func() {}}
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
	if !given("--session-id", "--resume", "-r", "--continue", "--connect") {
		args = append(args, "--session-id", c.id)
	}
	return args
}

// environment passes for ConEmu, to which Copilot signals when it is busy, and
// hides the user's own terminal. Colours tell a tool call from text.
func environment() []string {
	return []string{
		"ConEmuANSI=ON", "COPILOT_MULTIPLEXER=none",
		"TERM_PROGRAM", "WT_SESSION", "ZELLIJ", "HERDR_ENV", "HERDR_PANE_ID", "HERDR_SOCKET_PATH",
		"NO_COLOR", "FORCE_COLOR", "COLORTERM",
	}
}
