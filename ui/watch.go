package ui

import (
	"context"
	"daehwa/chat/live"
	"time"

	"github.com/gdamore/tcell/v2"
)

// frameInterval is the least time between two frames that a conversation causes.
const frameInterval = 10 * time.Millisecond

// A quitEvent asks the event loop to quit.
type quitEvent struct {
	tcell.EventTime
	cause error
}

// watch posts an event when there is something new to draw, and when ctx ends.
// While nothing happens it sets no timer.
func watch(ctx context.Context, stopped <-chan struct{}, conv *live.Conversation, changed <-chan struct{}, post func(tcell.Event)) {
	for {
		select {
		case <-stopped:
			return
		case <-ctx.Done():
			post(&quitEvent{cause: context.Cause(ctx)})
			return
		case <-changed:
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
