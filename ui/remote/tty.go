package remote

import (
	"cmp"
	"io"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gdamore/tcell/v2"
)

// A screen's memory grows with its cells, so a larger window is used in part.
const (
	maxColumns, maxRows         = 500, 200
	defaultColumns, defaultRows = 80, 24
)

// writeChunk is how much a client must take within each stall limit.
const writeChunk = 32 << 10

// A tty is a client's terminal as a [tcell.Tty]. Its input comes through a
// pipe, because a read of an SSH channel cannot be interrupted.
type tty struct {
	*io.PipeReader
	keys    *io.PipeWriter
	out     io.Writer
	stall   time.Duration
	stalled func()      // must make a blocked write return
	broken  atomic.Bool // the input has ended, or a write has failed

	mu      sync.Mutex
	size    tcell.WindowSize
	resized func()
}

func newTTY(out io.Writer, stall time.Duration, stalled func()) *tty {
	t := &tty{out: out, stall: stall, stalled: stalled}
	t.PipeReader, t.keys = io.Pipe()
	return t
}

// feed waits for the screen to take keys, and reports whether it is still there.
func (t *tty) feed(keys []byte) bool {
	_, err := t.keys.Write(keys)
	return err == nil
}

func (t *tty) endInput() {
	t.broken.Store(true)
	_ = t.keys.Close()
}

func (t *tty) resize(columns, rows uint32) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.size.Width = int(min(cmp.Or(columns, defaultColumns), maxColumns))
	t.size.Height = int(min(cmp.Or(rows, defaultRows), maxRows))
	if t.resized != nil {
		t.resized()
	}
}

// The client's ssh puts its terminal in raw mode, and takes it out again.

func (t *tty) Start() error { return nil }
func (t *tty) Stop() error  { return nil }

func (t *tty) Drain() error { return t.Close() }

func (t *tty) NotifyResize(resized func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.resized = resized
}

func (t *tty) WindowSize() (tcell.WindowSize, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.size, nil
}

func (t *tty) Write(p []byte) (written int, err error) {
	for chunk := range slices.Chunk(p, writeChunk) {
		watchdog := time.AfterFunc(t.stall, t.stalled)
		n, err := t.out.Write(chunk)
		watchdog.Stop()
		if written += n; err != nil {
			t.broken.Store(true)
			return written, err
		}
	}
	return written, nil
}
