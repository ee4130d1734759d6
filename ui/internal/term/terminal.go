// Package term stands between tview and a terminal, and holds every workaround
// for tcell: [NewTerminal] guards a real terminal's bytes, and [Screen] gives
// tview events in order and sends the terminal only what changed.
package term

import (
	"encoding/base64"
	"fmt"
	"io"
	"strings"
	"sync"
	"time"

	"github.com/gdamore/tcell/v2"
	"github.com/gdamore/tcell/v2/terminfo"
)

// win32InputOff undoes a mode that tcell asks for, in which a paste arrives as
// key presses.
const win32InputOff = "\x1b[?9001l"

// tcell leaves wrapping on in tmux, where a row that is wider than it counted
// would spill into the next.
const autoWrapOff, autoWrapOn = "\x1b[?7l", "\x1b[?7h"

// alwaysUTF8 overrides the locale's charset without touching the environment,
// which child processes inherit. Under LANG=C tcell would show Korean as "?".
var alwaysUTF8 = sync.OnceFunc(func() {
	tcell.SetEncodingFallback(tcell.EncodingFallbackUTF8)
	for _, charset := range []string{"US-ASCII", "ASCII", "ISO646"} {
		tcell.RegisterEncoding(charset, tcell.GetEncoding("UTF-8"))
	}
})

// NewTerminal returns a screen on tty, a terminal of the kind that name (its
// TERM) says. Besides tcell's events it delivers [*Text], and an EventError
// when the terminal can no longer be read or written.
func NewTerminal(tty tcell.Tty, name string) (tcell.Screen, error) {
	alwaysUTF8()
	info, err := describe(name)
	if err != nil {
		return nil, err
	}
	t := &terminal{tty: tty, info: info, output: &outputOnly{Tty: tty, drained: make(chan struct{}), broken: make(chan error, 1)}}
	t.Screen, err = tcell.NewTerminfoScreenFromTtyTerminfo(t.output, info)
	return t, err
}

type terminal struct {
	tcell.Screen
	tty     tcell.Tty
	info    *terminfo.Terminfo
	output  *outputOnly
	reading sync.WaitGroup
}

func (t *terminal) Init() error {
	if err := t.Screen.Init(); err != nil {
		return err
	}
	t.send(win32InputOff + autoWrapOff)
	chunks := make(chan []byte)
	t.reading.Go(func() { t.read(chunks) })
	t.reading.Go(func() { t.decode(chunks) })
	return nil
}

func (t *terminal) Fini() {
	t.send(autoWrapOn)
	t.Screen.Fini()
	t.reading.Wait()
}

// SetClipboard sends OSC 52 to any terminal; tcell leaves out screen and others.
func (t *terminal) SetClipboard(data []byte) {
	t.send("\x1b]52;c;" + base64.StdEncoding.EncodeToString(data) + "\x1b\\")
}

// echo writes text at the cursor. It spares a typed character tcell's Show,
// which compares every cell; the next Show sends the character again.
func (t *terminal) echo(text string) {
	var out strings.Builder
	t.info.TPuts(&out, t.info.AttrOff)
	t.send(out.String() + text)
}

func (t *terminal) send(sequence string) {
	_, _ = io.WriteString(t.output, sequence) // a failure comes back as an event
}

// contain, deferred, turns a panic into an event. On the terminal's own
// goroutines it would end the process, and a server's other screens.
func (t *terminal) contain() {
	if p := recover(); p != nil {
		t.post(tcell.NewEventError(fmt.Errorf("internal error: %v", p)))
	}
}

func (t *terminal) post(ev tcell.Event) {
	t.PostEventWait(ev) //nolint:staticcheck // PostEvent would drop keys when the queue is full
}

func (t *terminal) read(chunks chan<- []byte) {
	defer t.contain()
	buf := make([]byte, 4096)
	for {
		n, err := t.tty.Read(buf)
		select {
		case chunks <- append([]byte(nil), buf[:n]...):
		case <-t.output.drained:
			return
		}
		if err != nil {
			t.output.fail(fmt.Errorf("cannot read the terminal: %w", err))
			return
		}
	}
}

func (t *terminal) decode(chunks <-chan []byte) {
	defer t.contain()
	d := newDecoder(t.post)
	for {
		var expired <-chan time.Time
		if wait := d.patience(); wait > 0 {
			expired = time.After(wait)
		}
		select {
		case chunk := <-chunks:
			d.feed(chunk)
		case <-expired:
			d.expire()
		case err := <-t.output.broken:
			t.post(tcell.NewEventError(err))
		case <-t.output.drained:
			return
		}
	}
}

// outputOnly is the terminal as tcell sees it: it has no input, and the write
// errors that tcell ignores are noticed.
type outputOnly struct {
	tcell.Tty
	drained chan struct{}
	broken  chan error
}

func (o *outputOnly) Read([]byte) (int, error) {
	<-o.drained
	return 0, io.EOF
}

func (o *outputOnly) Write(p []byte) (int, error) {
	n, err := o.Tty.Write(p)
	if err != nil {
		o.fail(fmt.Errorf("cannot write to the terminal: %w", err))
	}
	return n, err
}

func (o *outputOnly) Drain() error {
	close(o.drained)
	return o.Tty.Drain()
}

func (o *outputOnly) fail(err error) {
	select {
	case o.broken <- err:
	default: // one is enough
	}
}
