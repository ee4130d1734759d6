package live

import "errors"

const (
	maxWaiting      = 10_000
	maxWaitingBytes = 16 << 20
	entryBytes      = 128 // what an entry costs besides its text
)

var errFull = errors.New("the conversation has reached its size limit: quit, and begin a new one")

// Limits bound the memory of a Conversation. Unless [Conversation.Limit] says
// otherwise, 10,000 submissions of 16 MiB in all may wait, and Bytes has no limit.
type Limits struct {
	Waiting      int // submissions behind the turn in flight
	WaitingBytes int // their text and attachments
	// Bytes is the size at which the conversation takes no more messages,
	// notes or events. The reply that passes it is still finished.
	Bytes int
}

// Limit applies limits from now on.
func (c *Conversation) Limit(limits Limits) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.limits = limits
}

// Full reports whether the conversation has reached Limits.Bytes, and said so.
func (c *Conversation) Full() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.full
}

// reserveNote counts a note in the size, unless that is at its limit. It needs c.mu held.
func (c *Conversation) reserveNote(text string) bool {
	if c.size >= c.limits.Bytes {
		return false
	}
	c.size += entryBytes + len(text)
	return true
}

// noteIfFull says, once, that the size is at its limit. It needs c.mu held.
func (c *Conversation) noteIfFull() {
	if c.size >= c.limits.Bytes && !c.full {
		c.full = true
		c.settled = append(c.settled, Entry{Kind: Note, Text: "This conversation has reached its size limit. Quit, and the next one begins empty."})
	}
}
