package term

import (
	"bytes"
	"fmt"
	"io"
	"sync"

	"github.com/gdamore/tcell/v2"
)

// A ttyProxy is the terminal as tcell sees it, with no input and no resizes. Those
// go to its channels instead, as do the errors that tcell ignores.
type ttyProxy struct {
	tcell.Tty
	input   chan []byte
	resized chan struct{}
	broken  chan error

	drained chan struct{} // made by each Start
	reading sync.WaitGroup

	mu      sync.Mutex
	stopped bool // and so writes are dropped
}

func newTTYProxy(tty tcell.Tty) *ttyProxy {
	return &ttyProxy{Tty: tty, input: make(chan []byte), resized: make(chan struct{}, 1), broken: make(chan error, 1)}
}

func (t *ttyProxy) Start() error {
	if err := t.Tty.Start(); err != nil {
		return err
	}
	t.setStopped(false)
	t.drained = make(chan struct{})
	t.reading.Go(t.read)
	return nil
}

func (t *ttyProxy) Drain() error {
	close(t.drained)
	return t.Tty.Drain()
}

func (t *ttyProxy) Stop() error {
	t.setStopped(true)
	defer t.reading.Wait()
	return t.Tty.Stop()
}

func (t *ttyProxy) setStopped(stopped bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.stopped = stopped
}

func (t *ttyProxy) Read([]byte) (int, error) {
	<-t.drained
	return 0, io.EOF
}

func (t *ttyProxy) read() {
	defer reportPanic(t.fail)
	buf := make([]byte, 4096)
	for {
		n, err := t.Tty.Read(buf)
		select {
		case <-t.drained: // which is what ended the read
			return
		default:
		}
		select {
		case t.input <- bytes.Clone(buf[:n]):
		case <-t.drained:
			return
		}
		if err != nil {
			t.fail(fmt.Errorf("cannot read the terminal: %w", err))
			return
		}
	}
}

func (t *ttyProxy) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.stopped {
		return len(p), nil
	}
	n, err := t.Tty.Write(p)
	if err != nil {
		t.fail(fmt.Errorf("cannot write to the terminal: %w", err))
	}
	return n, err
}

// NotifyResize keeps resizes from tcell, which would redraw its own cells.
func (t *ttyProxy) NotifyResize(notify func()) {
	if notify != nil {
		notify = t.noteResize
	}
	t.Tty.NotifyResize(notify)
}

func (t *ttyProxy) noteResize() {
	select {
	case t.resized <- struct{}{}:
	default: // one is enough
	}
}

func (t *ttyProxy) fail(err error) {
	select {
	case t.broken <- err:
	default: // one is enough
	}
}
