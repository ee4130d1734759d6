package term

import (
	"cmp"
)

// dropFrames discards every frame until Resume.
func (t *terminal) dropFrames() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.suspended = true
}

// Suspend leaves the terminal as it was before Init.
func (t *terminal) Suspend() error {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.suspended = true
	t.send(autoWrapOn)
	return t.Screen.Suspend()
}

// Resume takes the terminal again. A resize event follows, for a whole frame.
func (t *terminal) Resume() error {
	t.mu.Lock()
	defer t.mu.Unlock()
	select {
	case <-t.done:
		return nil
	default:
	}
	if err := t.Screen.Resume(); err != nil {
		return err
	}
	t.suspended = false
	t.setModes()
	t.tty.noteResize()
	return nil
}

// lend keeps job control from taking the terminal again while borrow runs.
func (t *terminal) lend(borrow func()) error {
	t.handover.Lock()
	t.lent = true
	err := t.Suspend()
	t.handover.Unlock()
	if err == nil {
		borrow()
	}
	t.handover.Lock()
	defer t.handover.Unlock()
	t.lent = false
	return cmp.Or(err, t.Resume())
}
