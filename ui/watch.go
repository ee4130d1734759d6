package ui

import (
	"context"
	"time"

	"github.com/gdamore/tcell/v2"

	"daehwa/chat/live"
)

const (
	// frameInterval is the least time between two frames that a conversation causes.
	frameInterval = 10 * time.Millisecond
	spinInterval  = 125 * time.Millisecond
)

// A quitEvent asks the event loop to quit.
type quitEvent struct {
	tcell.EventTime
	cause error
}

// watch posts an event when there is something new to draw, and when ctx ends.
// It sets no timer while the conversation waits for the user.
func watch(ctx context.Context, stopped <-chan struct{}, conv *live.Conversation, changed <-chan struct{}, post func(tcell.Event)) {
	for {
		var spin <-chan time.Time
		if now := conv.Snapshot(); now.Busy() && now.Question == nil {
			spin = time.After(spinInterval)
		}
		select {
		case <-stopped:
			return
		case <-ctx.Done():
			post(&quitEvent{cause: context.Cause(ctx)})
			return
		case <-changed:
		case <-spin:
		}
		changed = conv.Changed()
		post(tcell.NewEventInterrupt(nil))
		select {
		case <-stopped:
			return
		case <-time.After(frameInterval):
		}
	}
}
