// Package live runs a chat.Session for whoever watches it. The screen and line
// mode are views of one [Conversation], which outlives any of them:
//
//	view ── Submit, Cancel, Answer ──▶ Conversation ──▶ Responder
//	view ◀── Changed, then Snapshot ── Conversation ◀── text, notes, events, questions
//
// Turns run in order on one goroutine, which never waits for a view.
package live

import (
	"context"
	"errors"
	"math"
	"slices"
	"sync"
	"time"

	"daehwa/chat"
)

// closeGrace is how long Close waits for a Responder that ignores its context.
const closeGrace = 2 * time.Second

var errClosed = errors.New("the conversation has ended")

// A Conversation is a running chat. Its methods are safe for concurrent use,
// and none but Close blocks.
type Conversation struct {
	backend Backend
	session chat.Session
	ctx     context.Context
	end     context.CancelFunc
	begun   chan *turn    // hands the turn in flight to run
	ended   chan struct{} // closed when run has returned
	close   func() error
	earlier int // entries that it was started from

	mu           sync.Mutex
	settled      []Entry
	turn         *turn
	queue        queue
	pendingFiles []chat.Attachment // go with each message, until one is recorded
	info         Info
	revision     int           // counts the events that were replaced
	lastChange   chan struct{} // closed once the last Set or Reset is over; nil if there was none
	limits       Limits
	size         int           // of the entries, as Limits.Bytes counts it
	full         bool          // the size is at its limit, and a note has said so
	lastQuestion QuestionID    // of the last one asked
	idleSince    time.Time     // zero while a reply is in progress
	changed      chan struct{} // nil while nobody watches
}

// Start opens a Backend and begins a conversation with it. The caller must
// call Close.
func Start(ctx context.Context, open Open) (*Conversation, error) { return Resume(ctx, open, nil) }

// Resume is Start for a conversation that goes on from the settled entries of
// another, which it takes over. Their recorded turns are its history.
func Resume(ctx context.Context, open Open, earlier []Entry) (*Conversation, error) {
	c := &Conversation{begun: make(chan *turn, 1), ended: make(chan struct{}), idleSince: time.Now(), settled: earlier, earlier: len(earlier)}
	c.limits = Limits{Waiting: maxWaiting, WaitingBytes: maxWaitingBytes, Bytes: math.MaxInt}
	c.ctx, c.end = context.WithCancel(ctx)
	backend, err := open(c.ctx, c.Note)
	if err != nil {
		c.end()
		return nil, err
	}
	c.backend = backend
	c.session = chat.Session{Responder: backend.Responder, Verbatim: backend.Verbatim, KeepsAttachments: backend.Stateless}
	restoreHistory(&c.session, earlier)
	c.close = sync.OnceValue(c.shutDown)
	if backend.Watch != nil {
		backend.Watch(c.inform)
	}
	go c.run()
	return c, nil
}

// Backend describes who answers.
func (c *Conversation) Backend() Backend { return c.backend }

// Earlier counts the entries that were given to [Resume].
func (c *Conversation) Earlier() int { return c.earlier }

// Submit starts a turn, or queues it behind the one in flight. It fails as
// [chat.Session.Accept] does, and at the [Limits].
func (c *Conversation) Submit(input string) error { return c.SubmitWith(input, nil) }

// SubmitWith is Submit for a message with attachments. It also fails if the
// Backend does not accept one, or they pass [chat.MaxAttachmentBytes].
func (c *Conversation) SubmitWith(input string, attachments []chat.Attachment) error {
	text, err := c.session.Accept(input)
	if err != nil {
		return err
	}
	s := submission{text: text, attachments: slices.Clone(attachments)}
	if err := c.checkAttachments(s); err != nil {
		return err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case c.ctx.Err() != nil:
		return errClosed
	case c.full:
		return errFull
	case c.turn == nil:
		c.begin(s)
	default:
		if err := c.queue.push(s, c.limits); err != nil {
			return err
		}
		c.markInput()
	}
	c.notify()
	return nil
}

// Cancel ends the turn in flight, and reports whether there was one that had
// not been cancelled yet. Waiting submissions go on.
func (c *Conversation) Cancel() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.turn == nil || c.turn.ctx.Err() != nil {
		return false
	}
	c.turn.cancel()
	c.turn.status = "cancelling"
	c.markInput()
	c.notify()
	return true
}

// Changed returns a channel that is closed at the next change. To miss none,
// call it before Snapshot.
func (c *Conversation) Changed() <-chan struct{} {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.changed == nil {
		c.changed = make(chan struct{})
	}
	return c.changed
}

// Snapshot returns the conversation as it stands.
func (c *Conversation) Snapshot() Snapshot {
	c.mu.Lock()
	defer c.mu.Unlock()
	s := Snapshot{Settled: slices.Clip(c.settled), Waiting: slices.Clip(c.queue.texts), Info: c.info, Revision: c.revision}
	if t := c.turn; t != nil {
		s.Turn, s.Status, s.Lingering = t.snapshot(), t.status, t.lingers
		if t.question != nil {
			s.Question = &t.question.OpenQuestion
		}
	}
	return s
}

// Close cancels the turn in flight, drops those waiting and closes the Backend.
func (c *Conversation) Close() error { return c.close() }

func (c *Conversation) shutDown() (err error) {
	c.end()
	if c.backend.Close != nil {
		err = c.backend.Close()
	}
	select {
	case <-c.ended:
	case <-time.After(closeGrace):
	}
	return err
}

func (c *Conversation) run() {
	defer close(c.ended)
	for {
		select {
		case t := <-c.begun:
			reply, err := c.respond(t)
			c.settle(t, reply, err)
		case <-c.ctx.Done():
			return
		}
	}
}

func (c *Conversation) respond(t *turn) (reply string, err error) {
	if c.Full() { // since the message was queued
		return "", errFull
	}
	if err := await(t.ctx, t.lastChange); err != nil {
		return "", err
	}
	submit := c.session.SubmitWith
	if t.retry {
		submit = c.session.Resubmit
	}
	err = recovering(func() (err error) {
		reply, err = submit(t.ctx, t, t.text, t.attachments)
		return err
	})
	return reply, err
}

// settle moves t's entries to the settled ones, and begins the next turn.
func (c *Conversation) settle(t *turn, reply string, err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	entries := t.finish(reply, err)
	if entries[0].recorded() {
		c.pendingFiles = nil
	}
	c.settled = append(c.settled, entries...)
	c.turn = nil
	c.markIdle()
	c.size += entryBytes
	c.noteIfFull()
	if len(c.queue.items) > 0 && c.ctx.Err() == nil {
		c.begin(c.queue.pop())
	}
	c.notify()
}

// Note shows text, as the Backend can outside a turn.
func (c *Conversation) Note(text string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.addNote(text)
}

// addNote, begin and notify need c.mu held.

func (c *Conversation) addNote(text string) {
	switch {
	case !c.reserveNote(text):
		return
	case c.turn != nil:
		c.turn.addOutsideNote(text)
	default:
		c.settled = append(c.settled, Entry{Kind: Note, Text: text})
		c.noteIfFull()
	}
	c.notify()
}

func (c *Conversation) begin(s submission) {
	c.turn = newTurn(c, s.with(c.pendingFiles))
	c.size += 2*entryBytes + len(s.text) // the message's entry and the reply's
	c.markBusy()
	c.begun <- c.turn
}

func (c *Conversation) notify() {
	if c.changed != nil {
		close(c.changed)
		c.changed = nil
	}
}
