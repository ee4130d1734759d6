package live

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"daehwa/chat"
)

// A turn is the exchange in flight, and the ReplyWriter that shows it. Its
// mutable fields are guarded by the Conversation's lock.
type turn struct {
	submission
	c          *Conversation
	lastChange <-chan struct{} // closed once the Set or Reset before it is over; or nil
	ctx        context.Context
	cancel     context.CancelFunc
	asking     chan struct{} // a semaphore: one question is open at a time

	entries   []Entry
	shared    []Entry         // a copy of the first entries, which snapshots share; nil once one changes
	events    map[string]int  // the entries that have one, by its key
	part      strings.Builder // the last entry's text, while that is a part of the reply
	spoke     bool            // an earlier part was not blank
	heldNotes []Entry         // notes from outside the turn, held so as not to split a sentence
	status    string
	question  *question
	lingers   bool // nothing has happened since chat.Linger
}

func newTurn(c *Conversation, s submission) *turn {
	t := &turn{c: c, submission: s, lastChange: c.lastChange, events: map[string]int{}, asking: make(chan struct{}, 1)}
	t.ctx, t.cancel = context.WithCancel(c.ctx)
	t.entries = []Entry{{Kind: Message, State: Running, Role: chat.User, Text: s.text, Attached: s.attached(c.backend.Stateless), Retry: s.retry}}
	return t
}

func (t *turn) Write(p []byte) (int, error) {
	t.update(func() {
		if t.part.Len() == 0 {
			t.entries = append(t.entries, Entry{Kind: Message, State: Running, Role: chat.Agent, Continued: t.spoke})
		}
		t.part.Write(p)
		t.c.size += len(p)
		t.edit(len(t.entries) - 1).Text = t.part.String()
		t.status = ""
		if t.question == nil {
			t.c.markBusy()
		}
	})
	return len(p), nil
}

func (t *turn) Status(text string) {
	t.update(func() { t.status = text })
}

func (t *turn) Note(text string) {
	t.update(func() {
		if t.c.reserveNote(text) {
			t.add(Entry{Kind: Note, Text: text})
		}
	})
}

// Linger is for [chat.Linger].
func (t *turn) Linger() {
	t.update(func() { t.lingers = true })
}

// update makes a change under the lock, and tells the views.
func (t *turn) update(change func()) {
	t.c.mu.Lock()
	defer t.c.mu.Unlock()
	t.lingers = false
	change()
	t.c.notify()
}

// snapshot returns the entries, and copies only what it has not copied before.
func (t *turn) snapshot() []Entry {
	t.shared = append(t.shared, t.entries[len(t.shared):]...)
	return slices.Clip(t.shared)
}

// edit returns an entry that is about to change.
func (t *turn) edit(at int) *Entry {
	if at < len(t.shared) {
		t.shared = nil
	}
	return &t.entries[at]
}

// add ends the current part of the reply and puts e after it.
func (t *turn) add(e Entry) {
	t.spoke = t.spoke || chat.Normalize(t.part.String()) != ""
	t.part.Reset()
	t.entries = append(append(t.entries, t.heldNotes...), e)
	t.heldNotes = nil
}

// addOutsideNote adds a note from outside the turn, or holds it until the present part of the reply ends.
func (t *turn) addOutsideNote(text string) {
	if note := (Entry{Kind: Note, Text: text}); t.part.Len() > 0 {
		t.heldNotes = append(t.heldNotes, note)
	} else {
		t.add(note)
	}
}

// finish returns the turn's final entries.
func (t *turn) finish(reply string, err error) []Entry {
	outcome := Entry{Kind: Outcome, State: Done, Text: reply}
	switch {
	case errors.Is(err, chat.ErrStopped) && t.ctx.Err() != nil:
		outcome.State, outcome.Text, outcome.Stopped = Cancelled, "stopped", true
	case err != nil && t.ctx.Err() != nil:
		outcome.State, outcome.Text = Cancelled, "the reply was cancelled"
	case err != nil:
		outcome.State, outcome.Text = Failed, err.Error()
	}
	t.cancel()
	t.closeQuestion(nil)
	asides, now := t.heldNotes, time.Now()
	t.heldNotes = nil
	for i := range t.entries {
		t.endTool(i, chat.Stopped, now)
		e := &t.entries[i]
		e.State, e.Stopped = outcome.State, outcome.Stopped
		if e.Role == chat.Agent && e.Text == reply {
			e.Text = reply // one copy serves the Session and the views
		}
	}
	return append(append(t.entries, outcome), asides...)
}
