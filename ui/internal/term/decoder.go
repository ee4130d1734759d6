package term

import (
	"bytes"
	"slices"
	"time"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
)

const (
	esc           = 0x1b
	del           = 0x7f
	pasteStart    = "\x1b[200~"
	pasteEnd      = "\x1b[201~"
	x10MouseStart = "\x1b[M"

	maxSequence = 64 // bytes; no key's is longer
	// An ESC waits so long for the rest of a key's sequence before it is Escape.
	// Across a network that covers one packet that is lost and sent again.
	localEscapeWait  = 100 * time.Millisecond
	remoteEscapeWait = 500 * time.Millisecond
	// stallWait is how long a paste may pause before what has come is shown.
	stallWait = time.Second
)

// A decoder turns a terminal's bytes into events.
//
// tcell's own reader spins on a byte that is not UTF-8, swallows every key
// after ESC ] or an ESC in a paste, and blocks Fini while its queue is full. So
// the decoder cuts the stream itself, and shows tcell only whole key sequences.
type decoder struct {
	emit       func(tcell.Event)
	escapeWait time.Duration
	buf        []byte
	paste      *pasteBuffer // nil outside a paste
	// stalled is set once a paste has paused for so long that its end may be lost.
	stalled bool
	// overdue is set once ESC [ or ESC O has stood alone for so long that it may be a key with Alt.
	overdue bool

	keys   tcell.InputProcessor
	parsed chan tcell.Event
}

func newDecoder(emit func(tcell.Event), escapeWait time.Duration) *decoder {
	parsed := make(chan tcell.Event, maxSequence)
	return &decoder{emit: emit, escapeWait: escapeWait, parsed: parsed, keys: tcell.NewInputProcessor(parsed)}
}

// feed decodes p, holding back only an unfinished tail.
func (d *decoder) feed(p []byte) {
	switch {
	case d.stalled && looksTyped(p):
		d.paste.write(d.buf)
		d.endPaste()
		d.buf = d.buf[:0]
	case d.overdue && startsText(p):
		d.buf = d.buf[:0]
	}
	d.overdue = false
	d.buf = append(d.buf, p...)
	rest := d.buf
	for len(rest) > 0 {
		n := d.step(rest)
		if n == 0 {
			break
		}
		rest = rest[n:]
	}
	d.buf = d.buf[:copy(d.buf, rest)]
}

// timeout says how long to wait for more bytes before calling expire; 0 is for
// ever. A sequence that has begun is never given up: any control key ends it.
func (d *decoder) timeout() time.Duration {
	switch {
	case d.paste != nil && !d.stalled:
		return stallWait
	case d.stalled && d.paste.size > 0:
		return localEscapeWait
	case d.stalled:
		return 0
	case d.holdsEscape():
		return d.escapeWait
	case len(d.buf) == 2 && d.buf[0] == esc && !d.overdue:
		return stallWait
	}
	return 0
}

func (d *decoder) holdsEscape() bool { return len(d.buf) > 0 && len(bytes.Trim(d.buf, "\x1b")) == 0 }

// expire acts on a pause.
func (d *decoder) expire() {
	switch {
	case d.paste != nil: // what is held back may yet be its end
		d.flushPaste()
		d.stalled = true
	case d.holdsEscape():
		d.key(tcell.KeyEscape, 0, tcell.ModNone)
		d.buf = d.buf[:0]
	default:
		d.overdue = true
	}
}

// startsText tells typing from the late rest of a sequence.
func startsText(p []byte) bool { return len(p) > 0 && (p[0] == ' ' || 'a' <= p[0] && p[0] <= 'z') }

// step decodes the start of p and returns its length, or 0 if it is unfinished.
func (d *decoder) step(p []byte) int {
	switch {
	case d.paste != nil:
		return d.pasted(p)
	case p[0] == esc:
		return d.escape(p)
	case isControl(p[0]):
		d.emit(controlKey(p[0], tcell.ModNone))
		return 1
	}
	return d.typed(p)
}

func isControl(b byte) bool { return b < ' ' || b == del }

// typed makes one event of a run of characters, however long.
func (d *decoder) typed(p []byte) (n int) {
	var runes []rune
	for n < len(p) && !isControl(p[n]) && utf8.FullRune(p[n:]) {
		r, size := utf8.DecodeRune(p[n:])
		runes, n = append(runes, r), n+size
	}
	switch {
	case len(runes) == 1:
		d.key(tcell.KeyRune, runes[0], tcell.ModNone)
	case len(runes) > 1:
		d.emit(newText(string(runes), false))
	}
	return n
}

func (d *decoder) escape(p []byte) int {
	if len(p) < 2 {
		return 0
	}
	switch next := p[1]; {
	case next == '[' || next == 'O':
		return d.sequence(p, tcell.ModNone)
	case next == esc:
		return d.doubleEscape(p)
	case isControl(next):
		d.emit(controlKey(next, tcell.ModAlt))
		return 2
	case !utf8.FullRune(p[1:]):
		return 0
	}
	r, size := utf8.DecodeRune(p[1:])
	d.key(tcell.KeyRune, r, tcell.ModAlt)
	return 1 + size
}

// doubleEscape tells Escape pressed twice from Alt with an arrow key, which
// some terminals send as ESC before the arrow's own sequence.
func (d *decoder) doubleEscape(p []byte) int {
	switch {
	case len(p) == 2:
		return 0
	case p[2] != '[' && p[2] != 'O':
		d.key(tcell.KeyEscape, 0, tcell.ModNone)
		return 2
	}
	if n := d.sequence(p[1:], tcell.ModAlt); n > 0 {
		return 1 + n
	}
	return 0
}

// sequence decodes a key that starts with ESC [ or ESC O. One that is broken
// off by another key is dropped, and that key is kept.
func (d *decoder) sequence(p []byte, mod tcell.ModMask) int {
	if report, isMouse := bytes.CutPrefix(p, []byte(x10MouseStart)); isMouse {
		return d.x10Mouse(report)
	}
	for n := 2; n < len(p); n++ {
		switch b := p[n]; {
		case isControl(b) || b >= utf8.RuneSelf || n == maxSequence:
			return n
		case b == '[' && n == 2 && p[1] == '[': // the Linux console's F1 is ESC [ [ A
		case b < '@' && b != '$':
		case string(p[:n+1]) == pasteStart:
			d.paste = new(pasteBuffer)
			return n + 1
		default:
			d.dispatch(normalForm(string(p[:n+1])), mod)
			return n + 1
		}
	}
	return 0
}

func (d *decoder) x10Mouse(report []byte) int {
	report = report[:min(len(report), 3)]
	if n := slices.IndexFunc(report, func(b byte) bool { return b < ' ' }); n >= 0 {
		return len(x10MouseStart) + n
	}
	if len(report) < 3 {
		return 0
	}
	d.dispatch(x10ToSGR(report), tcell.ModNone)
	return len(x10MouseStart) + len(report)
}

// dispatch has tcell read one whole sequence.
func (d *decoder) dispatch(sequence string, mod tcell.ModMask) {
	d.keys.ScanUTF8([]byte(sequence))
	for len(d.parsed) > 0 {
		switch ev := (<-d.parsed).(type) {
		case *tcell.EventKey:
			d.key(ev.Key(), ev.Rune(), ev.Modifiers()|mod)
		case *tcell.EventMouse, *tcell.EventFocus:
			d.emit(ev)
		}
	}
}

func (d *decoder) key(key tcell.Key, r rune, mod tcell.ModMask) {
	d.emit(tcell.NewEventKey(key, r, mod))
}
