package hub

import (
	"context"
	"runtime/debug"
	"time"

	"daehwa/chat/live"
)

// A room is one user's conversation, and who attends it.
type room struct {
	user  User
	conv  *live.Conversation
	door  chan struct{} // tells the keeper that visit has changed
	ended chan error    // tells it why the room has left the Hub

	// These need the Hub's lock.
	visit     *visit    // nil while the user is away
	idleSince time.Time // zero while the user or a reply keeps the room in use
}

// A visit is one run of a View.
type visit struct {
	dismiss context.CancelCauseFunc
}

func (r *room) attend(v *visit) {
	r.visit, r.idleSince = v, time.Time{}
	select {
	case r.door <- struct{}{}:
	default:
	}
}

// keep is a room's goroutine, from the conversation's beginning to its end.
func (h *Hub) keep(r *room) {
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
		changed, expired := h.review(r)
		select {
		case cause := <-r.ended:
			return cause
		case <-r.door:
		case <-changed:
		case <-expired:
		}
	}
}

// review ends r if it has been idle for too long. Otherwise it returns what
// could alter that, besides the door.
func (h *Hub) review(r *room) (changed <-chan struct{}, expired <-chan time.Time) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if r.visit != nil || h.config.Idle <= 0 {
		return nil, nil
	}
	changed = r.conv.Changed()
	if replying(r.conv.Snapshot()) {
		r.idleSince = time.Time{}
		return changed, nil
	}
	if r.idleSince.IsZero() {
		r.idleSince = time.Now()
	}
	left := h.config.Idle - time.Since(r.idleSince)
	if left <= 0 {
		h.end(r, errIdle)
		return nil, nil
	}
	return changed, time.After(left)
}

// replying reports a reply in progress. A turn at a question has none, nor has
// one whose question has just lapsed, as it does when an idle agent is stopped.
func replying(now live.Snapshot) bool {
	if !now.Busy() || now.Question != nil {
		return false
	}
	last := now.At(now.Len() - 1)
	return last.Kind != live.Asked || last.Exchange.Answered
}
