package live

import (
	"context"
	"errors"
	"fmt"

	"daehwa/chat/internal/panics"
)

var errBusy = errors.New("a reply is in progress: wait for it, or cancel it")

// Set asks the Backend to change a setting, and does not wait. Changes are made
// in order, and before any later turn begins. One that fails leaves a note.
func (c *Conversation) Set(id, value string) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	setting, known := c.info.withID(id)
	switch {
	case c.ctx.Err() != nil:
		return errClosed
	case !known || c.backend.Set == nil:
		return fmt.Errorf("there is no setting %q to change", id)
	}
	c.changeBackend(setting.Name+" was not changed", func(ctx context.Context) error { return c.backend.Set(ctx, id, value) })
	return nil
}

// New starts a new conversation: the history and the Backend's context are
// forgotten. The entries stay, and a Divider follows them. It fails during a turn.
func (c *Conversation) New() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	const text = "New conversation. What is above is no longer in the context."
	switch {
	case c.ctx.Err() != nil:
		return errClosed
	case c.turn != nil:
		return errBusy
	case !c.reserveNote(text):
		return errFull
	}
	c.session.Reset()
	c.pendingFiles = nil
	c.settled = append(c.settled, Entry{Kind: Note, Text: text, Divider: true})
	c.noteIfFull()
	if c.backend.Reset != nil {
		c.changeBackend("The earlier context may remain", c.backend.Reset)
	}
	c.markInput()
	c.notify()
	return nil
}

// changeBackend runs change in the background, after the changes before it. If that fails,
// a note begins with failure. It needs c.mu held.
func (c *Conversation) changeBackend(failure string, change func(context.Context) error) {
	previous, done := c.lastChange, make(chan struct{})
	c.lastChange = done
	c.markInput()
	go func() {
		defer close(done)
		err := recovering(func() error {
			if err := await(c.ctx, previous); err != nil {
				return err
			}
			return change(c.ctx)
		})
		if err != nil && c.ctx.Err() == nil {
			c.Note(fmt.Sprintf("%s: %v.", failure, err))
		}
	}()
}

// await waits until done, if there is one, is closed.
func await(ctx context.Context, done <-chan struct{}) error {
	if done == nil {
		return nil
	}
	select {
	case <-done:
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

// recovering turns a Backend's panic into an error: on one of our goroutines it
// would end the process with the terminal still raw.
func recovering(call func() error) (err error) {
	defer panics.Recover(func(cause error) { err = cause })
	return call()
}
