package tui

import (
	"bytes"
	"context"
	"errors"
	"sync"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"

	"daehwa/chat/agent/internal/proc"
	"daehwa/chat/agent/internal/pty"
	"daehwa/chat/internal/panics"
)

const (
	// The window is as large as it may be: Copilot overflows its stack on a frame
	// of about 120,000 characters, and never paints them.
	columns, height = 320, 300

	forever time.Duration = 1<<63 - 1
	// exitWait bounds the wait for the last output of a process that was stopped.
	exitWait = 150 * time.Millisecond
)

var errTimeout = errors.New("the screen did not change in time")

// A window is a program and its screen. It reads the program's output for as
// long as there is any, and makes a view of it only when somebody looks.
type window struct {
	term      *pty.Terminal
	input     chan string
	lastWords proc.Tail // what was printed outside the full screen
	done      chan struct{}

	mu      sync.Mutex
	emu     *vt.Emulator
	signals signals
	latest  view
	stale   bool          // there has been output since latest was read
	changed chan struct{} // closed by the next output
}

func openWindow(command, env []string) (*window, error) {
	term, err := pty.Start(command, env, columns, height)
	if err != nil {
		return nil, err
	}
	w := &window{term: term, input: make(chan string, 64), done: make(chan struct{}), changed: make(chan struct{})}
	w.emu = newEmulator(columns, height, &w.signals, w.send)
	go w.read()
	go w.write()
	return w, nil
}

func (w *window) read() {
	defer close(w.done)
	defer w.emu.Close()
	defer panics.Recover(w.term.Fail)
	for {
		output, err := w.term.Read(context.Background(), pty.Forever)
		if err != nil {
			break
		}
		w.paint(output)
	}
	w.term.Stop()
}

func (w *window) paint(output []byte) {
	w.mu.Lock()
	defer w.mu.Unlock()
	_, _ = w.emu.Write(output) // fails only once closed
	if !w.signals.fullScreen {
		if _, after, ok := bytes.Cut(output, []byte(ansi.ResetModeAltScreenSaveCursor)); ok {
			output = after
		}
		_, _ = w.lastWords.Write(output)
	}
	w.stale = true
	close(w.changed)
	w.changed = make(chan struct{})
}

func (w *window) write() {
	for {
		select {
		case keys := <-w.input:
			_, _ = w.term.Write([]byte(keys)) // read notices the program's end
		case <-w.done:
			return
		}
	}
}

// send types keys. It never blocks: a program that has long stopped reading
// loses them, and is found stuck.
func (w *window) send(keys string) {
	select {
	case w.input <- keys:
	default:
	}
}

// look returns the last whole frame, and a channel that further output closes.
func (w *window) look() (view, <-chan struct{}) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.stale && !w.signals.painting {
		w.latest, w.stale = readView(w.emu, w.signals), false
	}
	return w.latest, w.changed
}

// await returns the first view that is ok. Otherwise it returns the last one,
// with errTimeout, the context's error or how the program ended.
func (w *window) await(ctx context.Context, limit time.Duration, ok func(view) bool) (view, error) {
	timeout := time.NewTimer(limit)
	defer timeout.Stop()
	for late := false; ; {
		v, changed := w.look()
		select {
		case <-w.done:
			return v, w.Err()
		default:
		}
		switch {
		case ctx.Err() != nil:
			return v, context.Cause(ctx)
		case ok(v):
			return v, nil
		case late:
			return v, errTimeout
		}
		select {
		case <-changed:
		case <-w.done:
		case <-ctx.Done():
		case <-timeout.C:
			late = true
		}
	}
}

// lasts reports whether same holds for every view in the next while.
func (w *window) lasts(ctx context.Context, while time.Duration, same func(view) bool) (bool, error) {
	_, err := w.await(ctx, while, func(v view) bool { return !same(v) })
	if errors.Is(err, errTimeout) {
		return true, nil
	}
	return false, err
}

func (w *window) Done() <-chan struct{} { return w.done }

func (w *window) Err() error { return w.term.Ended(w.lastWords.String()) }

func (w *window) Stop() {
	w.term.Stop()
	select {
	case <-w.done:
	case <-time.After(exitWait):
	}
}
