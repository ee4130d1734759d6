// Package driver is the contract between package agent and the ways of driving
// a program.
package driver

import (
	"context"

	"daehwa/chat"
)

// Start launches the program and returns once it can take a turn. It is called
// again after each [Session] has ended, never twice at once, and gives up when
// ctx ends. What the program says between turns goes to note.
type Start func(ctx context.Context, note func(text string)) (Session, error)

// A Session is one process that holds a conversation. Turns come one at a time.
// After a cancelled turn it is ready for the next, or has ended.
type Session interface {
	chat.Responder
	// Resumed reports whether it began with the context of the earlier Sessions.
	Resumed() bool
	// Done is closed when the process has ended.
	Done() <-chan struct{}
	// Err says, once Done is closed, how it ended and what it said last.
	Err() error
	// Stop ends the process and all that it started, within a second. It may be
	// called during a turn, and more than once.
	Stop()
}

// A Configurable is a Session that has settings. Set may be called during a turn.
type Configurable interface {
	Set(ctx context.Context, id, value string) error
}
