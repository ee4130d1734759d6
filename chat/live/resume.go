package live

import (
	"errors"
	"slices"

	"daehwa/chat"
)

var errNoRetry = errors.New("there is no reply to retry")

// restoreHistory gives session the exchanges that it would hold had it run the turns among entries.
func restoreHistory(session *chat.Session, entries []Entry) {
	var this, last exchange // last is not recorded yet, since a retry may replace it
	for i := range entries {
		switch e := &entries[i]; {
		case e.Divider:
			session.Reset()
			last = exchange{}
		case e.Role == chat.User:
			this = exchange{message: e}
		case this.message == nil || !e.recorded():
		case e.Role == chat.Agent && e.Stopped: // its Outcome does not hold the reply
			this.reply += e.Text
		case e.Kind == Outcome:
			if !e.Stopped {
				this.reply = e.Text
			}
			if !this.message.Retry {
				last.record(session)
			}
			last = this
		}
	}
	last.record(session)
}

type exchange struct {
	message *Entry // nil if there is none
	reply   string
}

func (x exchange) record(session *chat.Session) {
	if x.message != nil {
		session.Record(x.message.Text, x.reply, x.message.Attached.files())
	}
}

// CanRetry reports whether [Conversation.Retry] has a message to send.
func (c *Conversation) CanRetry() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	_, ok := c.lastSubmission()
	return ok
}

// Retry sends the last message again, to a Backend that is Stateless. The new
// reply takes the place of the old one in the history; the entries stay.
func (c *Conversation) Retry() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	s, ok := c.lastSubmission()
	switch {
	case c.ctx.Err() != nil:
		return errClosed
	case c.turn != nil:
		return errBusy
	case c.full:
		return errFull
	case !ok:
		return errNoRetry
	}
	c.begin(s)
	c.notify()
	return nil
}

// lastSubmission returns the user's last message, if it can be sent again. It needs c.mu held.
func (c *Conversation) lastSubmission() (submission, bool) {
	for _, e := range slices.Backward(c.settled) {
		if e.Divider || !c.backend.Stateless {
			break
		}
		if e.Role == chat.User {
			// A retry that failed has left the exchange that it was to replace.
			return submission{text: e.Text, attachments: e.Attached.files(), retry: e.recorded() || e.Retry}, true
		}
	}
	return submission{}, false
}
