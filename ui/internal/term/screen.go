package term

import (
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
)

// tviewQueue is more than the events that tview can hold between PollEvent and
// its input capture.
const tviewQueue = 128

// A Screen is what the tview Application runs on.
//
// tview shows its input capture nothing but keys, and reaching its loop from
// another goroutine blocks for ever after Stop. So every event, of any kind,
// goes to tview as a key, and the capture calls Next for the event itself.
type Screen struct {
	frame
	inFlight chan tcell.Event
	carrier  *tcell.EventKey
}

// Start initializes screen and wraps it. tview would drop Init's error.
func Start(screen tcell.Screen) (*Screen, error) {
	if err := screen.Init(); err != nil {
		return nil, err
	}
	screen.EnablePaste()
	return &Screen{
		frame:    frame{Screen: screen},
		inFlight: make(chan tcell.Event, tviewQueue),
		carrier:  tcell.NewEventKey(tcell.KeyNUL, 0, tcell.ModNone),
	}, nil
}

// Init does nothing: Start has done it.
func (s *Screen) Init() error { return nil }

// Post queues ev behind the input so far, from any goroutine. Once the screen
// has stopped it does nothing.
func (s *Screen) Post(ev tcell.Event) {
	s.PostEventWait(ev) //nolint:staticcheck // PostEvent would drop it when the queue is full
}

// Lend calls borrow with the terminal as it was before Start, and then takes it again.
func (s *Screen) Lend(borrow func()) error {
	if t, ok := s.Screen.(*terminal); ok {
		return t.lend(borrow)
	}
	if err := s.Suspend(); err != nil {
		return err
	}
	borrow()
	s.stale = true
	return s.Resume()
}

// PollEvent is for tview alone.
func (s *Screen) PollEvent() tcell.Event {
	ev := s.poll()
	if ev == nil {
		return nil
	}
	s.inFlight <- ev
	if key, ok := ev.(*tcell.EventKey); ok {
		return key
	}
	return s.carrier
}

// poll runs on a goroutine of tview's.
func (s *Screen) poll() (ev tcell.Event) {
	defer reportPanic(func(err error) { ev = tcell.NewEventError(err) })
	for {
		switch ev := s.Screen.PollEvent().(type) {
		case *tcell.EventPaste:
			if ev.Start() {
				return s.collectPaste()
			}
		case *tcell.EventKey:
			if key := asShortcut(ev); key != nil {
				return key
			}
		default:
			return ev
		}
	}
}

// Next returns the event that tview's input capture was just called for. The
// capture must call it exactly once each time.
func (s *Screen) Next() tcell.Event { return <-s.inFlight }

// Behind reports whether more events wait, so that a frame drawn now would be
// out of date at once.
func (s *Screen) Behind() bool { return len(s.inFlight) > 0 || s.HasPendingEvent() }

// collectPaste serves screens that deliver a paste as keys, as tcell's own do.
func (s *Screen) collectPaste() tcell.Event {
	var paste pasteBuffer
	for {
		switch ev := s.Screen.PollEvent().(type) {
		case nil:
			return nil
		case *tcell.EventPaste:
			return paste.take()
		case *tcell.EventKey:
			switch key := ev.Key(); {
			case key == tcell.KeyRune:
				paste.write(utf8.AppendRune(nil, ev.Rune()))
			case key >= tcell.KeyCtrlSpace && key <= tcell.KeyCtrlUnderscore:
				paste.write([]byte{byte(key - tcell.KeyCtrlSpace)})
			case key < ' ':
				paste.write([]byte{byte(key)})
			}
		}
	}
}
