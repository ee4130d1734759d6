package term

import (
	"bytes"
	"fmt"
	"io"
	"sync"

	"github.com/gdamore/tcell/v2"
)

// A line is the terminal as tcell sees it: it has no input and never changes
// its size. Those come on channels instead, with the errors that tcell ignores.
type line struct {
	tcell.Tty
	input   chan []byte
	resized chan struct{}
	broken  chan error

	drained chan struct{} // made by each Start
	reading sync.WaitGroup

	mu      sync.Mutex
	stopped bool // and so writes are dropped
}

func newLine(tty tcell.Tty) *line {
	return &line{Tty: tty, input: make(chan []byte), resized: make(chan struct{}, 1), broken: make(chan error, 1)}
}

func (l *line) Start() error {
	if err := l.Tty.Start(); err != nil {
		return err
	}
	l.setStopped(false)
	l.drained = make(chan struct{})
	l.reading.Go(l.read)
	return nil
}

func (l *line) Drain() error {
	close(l.drained)
	return l.Tty.Drain()
}

func (l *line) Stop() error {
	l.setStopped(true)
	defer l.reading.Wait()
	return l.Tty.Stop()
}

func (l *line) setStopped(stopped bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.stopped = stopped
}

func (l *line) Read([]byte) (int, error) {
	<-l.drained
	return 0, io.EOF
}

func (l *line) read() {
	defer contain(l.fail)
	buf := make([]byte, 4096)
	for {
		n, err := l.Tty.Read(buf)
		select {
		case <-l.drained: // which is what ended the read
			return
		default:
		}
		select {
		case l.input <- bytes.Clone(buf[:n]):
		case <-l.drained:
			return
		}
		if err != nil {
			l.fail(fmt.Errorf("cannot read the terminal: %w", err))
			return
		}
	}
}

func (l *line) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.stopped {
		return len(p), nil
	}
	n, err := l.Tty.Write(p)
	if err != nil {
		l.fail(fmt.Errorf("cannot write to the terminal: %w", err))
	}
	return n, err
}

// NotifyResize keeps the news from tcell, which would draw its own cells.
func (l *line) NotifyResize(notify func()) {
	if notify != nil {
		notify = l.noteResize
	}
	l.Tty.NotifyResize(notify)
}

func (l *line) noteResize() {
	select {
	case l.resized <- struct{}{}:
	default: // one is enough
	}
}

func (l *line) fail(err error) {
	select {
	case l.broken <- err:
	default: // one is enough
	}
}
