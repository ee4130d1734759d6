package hub

import (
	"context"
	"runtime/debug"
	"time"

	"daehwa/chat/live"
)

// A room is one user's conversation, and who attends it.
type room struct {
	user         User
	conv         *live.Conversation
	visitChanged chan struct{} // tells runRoom that visit has changed
	ended        chan error    // tells it why the room has left the Hub

	// These need the Hub's lock.
	visit   *visit    // nil while the user is away
	renewed time.Time // the idle clock starts no earlier
}

// A visit is one run of a View.
type visit struct {
	dismiss context.CancelCauseFunc
}

// attend makes v, which may be nil, the room's visit.
func (r *room) attend(v *visit) {
	r.visit = v
	select {
	case r.visitChanged <- struct{}{}:
	default:
	}
}

// runRoom is a room's goroutine. It logs the conversation's beginning and end, and closes it.
func (h *Hub) runRoom(r *room) {
	log, began := h.config.Log.With("user", r.user), time.Now()
	defer func() {
		if recover() != nil { // its value might quote a message
			log.Error("panic", "stack", string(debug.Stack()))
		}
	}()
	log.Info("conversation began")
	cause := h.awaitEnd(r)
	if err := r.conv.Close(); err != nil {
		log.Warn("conversation did not close cleanly", "error", err)
	}
	log.Info("conversation ended", "reason", cause, "lasted", time.Since(began).Round(time.Second))
}

func (h *Hub) awaitEnd(r *room) (cause error) {
	for {
		changed, expired := h.endIfIdle(r)
		select {
		case cause := <-r.ended:
			return cause
		case <-r.visitChanged:
		case <-changed:
		case <-expired:
		}
	}
}

// endIfIdle ends r if it has been idle for too long. Otherwise it returns the
// channels that say when to check again, which are nil while r is attended.
func (h *Hub) endIfIdle(r *room) (changed <-chan struct{}, expired <-chan time.Time) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if r.visit != nil || h.config.Idle <= 0 {
		return nil, nil
	}
	changed = r.conv.Changed()
	idle, ok := r.idleFor()
	switch {
	case !ok:
		return changed, nil
	case idle >= h.config.Idle:
		h.end(r, errIdle)
		return nil, nil
	}
	return changed, time.After(h.config.Idle - idle)
}

// idleFor reads the idle clock, unless a reply is in progress.
func (r *room) idleFor() (idle time.Duration, ok bool) {
	since := r.conv.IdleSince()
	return min(time.Since(since), time.Since(r.renewed)), !since.IsZero()
}
