package live

import "time"

// IdleSince returns when the conversation last had input or a reply in
// progress, or the zero time while it has a reply in progress. It is idle from the
// moment that a question is asked until that is answered or the reply goes on.
func (c *Conversation) IdleSince() time.Time {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.idleSince
}

// markBusy stops the idle clock. Like the two below, it needs c.mu held.
func (c *Conversation) markBusy() { c.idleSince = time.Time{} }

// markIdle starts the idle clock, unless it is running.
func (c *Conversation) markIdle() {
	if c.idleSince.IsZero() {
		c.idleSince = time.Now()
	}
}

// markInput restarts a running idle clock, for input that begins no reply.
func (c *Conversation) markInput() {
	if !c.idleSince.IsZero() {
		c.idleSince = time.Now()
	}
}
