// Package term stands between tview and a terminal, and holds every workaround
// for tcell: [Open] and [NewTerminal] read and write a real terminal's bytes,
// and [Screen] gives tview events in order and sends only what changed.
package term

import (
	"encoding/base64"
	"fmt"
	"io"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gdamore/tcell/v2"
	"github.com/gdamore/tcell/v2/terminfo"
)

const (
	// win32InputOff undoes a mode that tcell asks for, in which a paste arrives
	// as key presses.
	win32InputOff = "\x1b[?9001l"
	// alternateKeysOn replaces tcell's flags for the kitty protocol with ones
	// under which a key on another layout comes with its name on the US one.
	alternateKeysOn = "\x1b[<u\x1b[>5u"
	// tcell leaves wrapping on in tmux, where a row that is wider than we
	// counted would spill into the next.
	autoWrapOff, autoWrapOn = "\x1b[?7l", "\x1b[?7h"
)

// alwaysUTF8 overrides the locale's charset without touching the environment,
// which child processes inherit. Under LANG=C tcell would show Korean as "?".
var alwaysUTF8 = sync.OnceFunc(func() {
	tcell.SetEncodingFallback(tcell.EncodingFallbackUTF8)
	for _, charset := range []string{"US-ASCII", "ASCII", "ISO646"} {
		tcell.RegisterEncoding(charset, tcell.GetEncoding("UTF-8"))
	}
})

// A terminal leaves its modes and the queue of events to tcell, whose own
// goroutines stay idle: a panic in one of those could not be contained.
type terminal struct {
	tcell.Screen
	info          *terminfo.Terminfo
	tty           *ttyProxy
	escapeWait    time.Duration
	isControlling bool // it is the process's own terminal, and so under job control
	size          atomic.Pointer[tcell.WindowSize]

	done    chan struct{}
	finish  sync.Once
	running sync.WaitGroup

	handover sync.Mutex // held by whoever decides if the terminal is ours: lend, or job control
	lent     bool

	mu        sync.Mutex // held to paint, and to take or give back the terminal
	painter   *painter
	suspended bool
}

// Open returns a screen on the process's own terminal, which it gives back
// while the process is stopped. See [NewTerminal].
func Open() (tcell.Screen, error) {
	tty, err := tcell.NewDevTty()
	if err != nil {
		return nil, err
	}
	t, err := newTerminal(tty, os.Getenv("TERM"))
	if err != nil {
		return nil, err
	}
	if t.isControlling = true; os.Getenv("SSH_CONNECTION") == "" && os.Getenv("SSH_TTY") == "" {
		t.escapeWait = localEscapeWait
	}
	return t, nil
}

// NewTerminal returns a screen on tty, a terminal across a network, of the kind
// that name (its TERM) says. Besides tcell's events it delivers [*Text], and an
// EventError when the terminal can no longer be read or written.
func NewTerminal(tty tcell.Tty, name string) (tcell.Screen, error) {
	t, err := newTerminal(tty, name)
	if err != nil {
		return nil, err
	}
	return t, nil
}

func newTerminal(tty tcell.Tty, name string) (*terminal, error) {
	alwaysUTF8()
	info, err := lookUpTerminfo(name)
	if err != nil {
		return nil, err
	}
	info.PadChar = "" // or tcell sleeps
	t := &terminal{info: info, tty: newTTYProxy(tty), escapeWait: remoteEscapeWait, done: make(chan struct{})}
	t.Screen, err = tcell.NewTerminfoScreenFromTtyTerminfo(t.tty, info)
	return t, err
}

func (t *terminal) Init() error {
	if err := t.Screen.Init(); err != nil {
		return err
	}
	t.painter = newPainter(t.info, t.Colors())
	t.setModes()
	t.measure()
	t.spawn(t.relay)
	if t.isControlling {
		t.followJobControl()
	}
	return nil
}

func (t *terminal) setModes() {
	if t.info.XTermLike {
		t.send(win32InputOff + autoWrapOff + alternateKeysOn)
	} else {
		t.send(autoWrapOff)
	}
}

func (t *terminal) Fini() {
	t.finish.Do(func() {
		defer t.running.Wait()
		t.mu.Lock()
		defer t.mu.Unlock()
		defer t.Screen.Fini()
		close(t.done)
		t.send(autoWrapOn)
	})
}

// Size is asked for many times in a frame, so it does not ask the terminal.
func (t *terminal) Size() (width, height int) {
	if size := t.size.Load(); size != nil {
		return size.Width, size.Height
	}
	return t.Screen.Size()
}

// measure brings Size up to date, and reports whether it changed.
func (t *terminal) measure() (changed bool) {
	size, err := t.tty.WindowSize()
	if err != nil {
		return false
	}
	old := t.size.Swap(&size)
	return old == nil || *old != size
}

func (t *terminal) show(f *frame) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.suspended {
		return
	}
	if t.measure() { // tcell may miss a signal that follows closely on another
		t.tty.noteResize()
	}
	if changes := t.painter.paint(f); len(changes) > 0 {
		_, _ = t.tty.Write(changes) // a failure comes back as an event
	}
}

// SetClipboard sends OSC 52 to any terminal; tcell leaves out screen and others.
func (t *terminal) SetClipboard(data []byte) {
	t.send("\x1b]52;c;" + base64.StdEncoding.EncodeToString(data) + "\x1b\\")
}

// Beep is written as frames are, so that it never lands inside one.
func (t *terminal) Beep() error {
	t.send("\a")
	return nil
}

func (t *terminal) send(sequence string) {
	_, _ = io.WriteString(t.tty, sequence) // a failure comes back as an event
}

// spawn runs work on a goroutine that Fini waits for.
func (t *terminal) spawn(work func()) {
	t.running.Go(func() {
		defer reportPanic(func(err error) { t.post(tcell.NewEventError(err)) })
		work()
	})
}

// reportPanic must be deferred. It passes a panic to report, since one would
// otherwise end the process, and with it a server's other screens.
func reportPanic(report func(error)) {
	if p := recover(); p != nil {
		report(fmt.Errorf("internal error: %v", p))
	}
}

func (t *terminal) post(ev tcell.Event) {
	t.PostEventWait(ev) //nolint:staticcheck // PostEvent would drop keys when the queue is full
}

// relay turns input, resizes and errors into events.
func (t *terminal) relay() {
	d := newDecoder(t.post, t.escapeWait)
	var expired <-chan time.Time
	for {
		select {
		case chunk := <-t.tty.input:
			d.feed(chunk)
		case <-expired:
			d.expire()
		case <-t.tty.resized:
			t.measure()
			t.post(tcell.NewEventResize(t.Size()))
			continue
		case err := <-t.tty.broken:
			t.post(tcell.NewEventError(err))
			continue
		case <-t.done:
			return
		}
		expired = nil
		if wait := d.timeout(); wait > 0 {
			expired = time.After(wait)
		}
	}
}
