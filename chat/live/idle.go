package live

import "time"

// IdleSince returns when the conversation last had input or a reply in
// progress, or the zero time while it has a reply in progress. An unanswered
// question is idle time, and so is what follows its lapse, until the reply goes on.
func (c *Conversation) IdleSince() time.Time {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.idleSince
}

// work, rest and touch need c.mu held.

func (c *Conversation) work() { c.idleSince = time.Time{} }

func (c *Conversation) rest() {
	if c.idleSince.IsZero() {
		c.idleSince = time.Now()
	}
}

// touch counts input that starts no work.
func (c *Conversation) touch() {
	if !c.idleSince.IsZero() {
		c.idleSince = time.Now()
	}
}
