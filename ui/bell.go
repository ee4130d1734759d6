package ui

import (
	"time"

	"daehwa/chat/live"
)

// longTurn is how long a turn must take for its end to ring the bell.
const longTurn = 10 * time.Second

// ringIfAway rings the bell if a question has opened or a long turn has ended since
// before, unless the terminal has the focus or the user cancelled the turn.
func (a *app) ringIfAway(before live.Snapshot) {
	q := a.now.Question
	asked := q != nil && (before.Question == nil || before.Question.ID != q.ID)
	ended := before.Busy() && len(a.now.Settled) > len(before.Settled) && a.now.Settled[len(before.Settled)].State != live.Cancelled
	if !a.focused && (asked || ended && a.eventTime.Sub(a.turnBegan) > longTurn) {
		_ = a.screen.Beep() // a broken terminal is reported as an event
	}
}
