package ui

import (
	"context"
	"fmt"
	"time"

	"github.com/gdamore/tcell/v2"

	"daehwa/chat/live"
)

const (
	// frameInterval is the least time between two frames that a conversation causes.
	frameInterval = 10 * time.Millisecond
	// While entries only grow or are revised, the time is streamInterval, and pausePerByte
	// for each new byte, up to rushInterval: nobody reads text that comes so fast.
	streamInterval, rushInterval = time.Second / 25, time.Second / 10
	pausePerByte                 = 100 * time.Microsecond

	spinInterval = 125 * time.Millisecond
)

// A quitEvent asks the event loop to quit.
type quitEvent struct {
	tcell.EventTime
	cause error
}

// watch posts an event when there is something new to draw, and when ctx ends.
// It sets no timer while the conversation waits for the user.
func watch(ctx context.Context, stopped <-chan struct{}, conv *live.Conversation, changed <-chan struct{}, post func(tcell.Event)) {
	defer func() {
		if p := recover(); p != nil { // or it would end a server's other screens
			post(&quitEvent{cause: fmt.Errorf("internal error: %v", p)})
		}
	}()
	for drawn := conv.Snapshot(); ; {
		var spin <-chan time.Time
		if drawn.Busy() && drawn.Question == nil {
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
		now := conv.Snapshot()
		pause := pauseAfter(drawn, now)
		drawn = now
		post(tcell.NewEventInterrupt(nil))
		select {
		case <-stopped:
			return
		case <-time.After(pause):
		}
	}
}

// pauseAfter returns how long to wait after the frame that shows now. An entry's
// first chunk is not kept waiting, since the frame before it shows no growth.
func pauseAfter(before, now live.Snapshot) time.Duration {
	if !now.Busy() || now.Len() != before.Len() {
		return frameInterval
	}
	last := now.Len() - 1
	grown := max(len(now.At(last).Text)-len(before.At(last).Text), 0)
	if grown > 0 || now.Revision != before.Revision {
		return min(streamInterval+time.Duration(grown)*pausePerByte, rushInterval)
	}
	return frameInterval
}
