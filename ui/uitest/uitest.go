// Package uitest drives the chat screen in tests as a user would: type, press,
// see. It runs on tcell's SimulationScreen inside a testing/synctest bubble, so
// each action returns once everything that it set off has come to rest.
package uitest

import (
	"context"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gdamore/tcell/v2"

	"daehwa/chat/live"
	"daehwa/ui"
)

// framePause is more than the screen waits between two frames.
const framePause = 110 * time.Millisecond

// A Screen is a running chat, 80 cells by 24 at first unless [RunSized] started it.
type Screen struct {
	Conversation *live.Conversation

	t       testing.TB
	options ui.Options
	size    size // at the start
	sim     *simulation
	signal  context.CancelCauseFunc
	result  chan error
}

type size struct{ width, height int }

type simulation struct {
	tcell.SimulationScreen
	size         size
	stops, bells atomic.Int32
}

func (s *simulation) Beep() error {
	s.bells.Add(1)
	return nil
}

func (s *simulation) Init() error {
	err := s.SimulationScreen.Init()
	s.SetSize(s.size.width, s.size.height)
	return err
}

func (s *simulation) Fini() {
	s.stops.Add(1)
	s.SimulationScreen.Fini()
}

// Run plays a scenario against the Backend that open makes. The test fails if
// a goroutine outlives the screen and its conversation.
func Run(t *testing.T, open live.Open, scenario func(*testing.T, *Screen)) {
	t.Helper()
	RunWith(t, open, ui.Options{}, scenario)
}

// RunWith is Run on a screen with the given options.
func RunWith(t *testing.T, open live.Open, options ui.Options, scenario func(*testing.T, *Screen)) {
	t.Helper()
	run(t, open, options, size{80, 24}, scenario)
}

// RunSized is Run in a window of the given size. A small one is quick to start.
func RunSized(t *testing.T, open live.Open, width, height int, scenario func(*testing.T, *Screen)) {
	t.Helper()
	run(t, open, ui.Options{}, size{width, height}, scenario)
}

func run(t *testing.T, open live.Open, options ui.Options, window size, scenario func(*testing.T, *Screen)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		conv, err := live.Start(t.Context(), open)
		if err != nil {
			t.Fatal(err)
		}
		defer func() {
			if err := conv.Close(); err != nil {
				t.Error(err)
			}
		}()
		s := &Screen{Conversation: conv, t: t, options: options, size: window}
		s.show()
		defer s.end()
		scenario(t, s)
	})
}

func (s *Screen) show() {
	ctx, signal := context.WithCancelCause(context.Background())
	sim, result := &simulation{SimulationScreen: tcell.NewSimulationScreen("UTF-8"), size: s.size}, make(chan error, 1)
	s.sim, s.signal, s.result = sim, signal, result
	go func() { result <- ui.Run(ctx, sim, s.Conversation, s.options) }()
	s.Settle()
}

func (s *Screen) end() {
	s.signal(nil)
	s.Settle()
}

// Reopen ends the screen and shows the same conversation on a new one.
func (s *Screen) Reopen() {
	s.end()
	s.show()
}

// Settle waits for the screen to catch up with something that the scenario did
// behind its back. Only the bubble's clock moves.
func (s *Screen) Settle() {
	synctest.Wait()
	<-time.After(framePause)
	synctest.Wait()
}

// Post delivers events back to back.
func (s *Screen) Post(events ...tcell.Event) {
	for _, ev := range events {
		s.sim.PostEventWait(ev) //nolint:staticcheck // PostEvent would drop it when the queue is full
	}
	s.Settle()
}

// Keys returns the key events that type text. A line feed is Ctrl+J, and a
// carriage return is Enter.
func Keys(text string) []tcell.Event {
	var events []tcell.Event
	for _, r := range text {
		if r == '\n' {
			events = append(events, tcell.NewEventKey(tcell.KeyCtrlJ, 0, tcell.ModCtrl))
		} else {
			events = append(events, tcell.NewEventKey(tcell.KeyRune, r, tcell.ModNone))
		}
	}
	return events
}

// Type presses the [Keys] for text.
func (s *Screen) Type(text string) { s.Post(Keys(text)...) }

// Send types text and presses Enter.
func (s *Screen) Send(text string) { s.Type(text + "\r") }

// Press presses keys, one after another.
func (s *Screen) Press(keys ...tcell.Key) {
	for _, key := range keys {
		s.Post(tcell.NewEventKey(key, 0, tcell.ModNone))
	}
}

// Paste delivers text as a bracketed paste.
func (s *Screen) Paste(text string) {
	s.Post(append(append([]tcell.Event{tcell.NewEventPaste(true)}, Keys(text)...), tcell.NewEventPaste(false))...)
}

// Resize changes the window's size.
func (s *Screen) Resize(width, height int) {
	s.sim.SetSize(width, height)
	s.Post(tcell.NewEventResize(width, height))
}

// Signal ends the screen's context with cause, as a signal does.
func (s *Screen) Signal(cause error) {
	s.signal(cause)
	s.Settle()
}

// Stops counts the times that the screen was stopped.
func (s *Screen) Stops() int { return int(s.sim.stops.Load()) }

// Bells counts the times that the bell has rung.
func (s *Screen) Bells() int { return int(s.sim.bells.Load()) }

// Result returns what [ui.Run] returned. The test fails if it is still running.
func (s *Screen) Result() error {
	s.t.Helper()
	select {
	case err := <-s.result:
		return err
	default:
		s.t.Fatalf("the screen is still running:\n%s", s)
		return nil
	}
}

// Rows returns the screen's text, without trailing spaces.
func (s *Screen) Rows() []string {
	width, height := s.sim.Size()
	rows := make([]string, height)
	for y := range rows {
		var row strings.Builder
		for x := 0; x < width; {
			text, _, cells := s.sim.Get(x, y)
			row.WriteString(text)
			x += cells
		}
		rows[y] = strings.TrimRight(row.String(), " ")
	}
	return rows
}

func (s *Screen) String() string { return strings.Join(s.Rows(), "\n") }

// Style returns the style of a cell.
func (s *Screen) Style(x, y int) tcell.Style {
	_, style, _ := s.sim.Get(x, y)
	return style
}

// Cursor returns where the terminal's cursor is, if it is shown.
func (s *Screen) Cursor() (x, y int, shown bool) { return s.sim.GetCursor() }

// Clipboard returns what was last copied.
func (s *Screen) Clipboard() string { return string(s.sim.GetClipboardData()) }

// See fails the test unless the screen holds each text.
func (s *Screen) See(texts ...string) {
	s.t.Helper()
	for _, text := range texts {
		if !strings.Contains(s.String(), text) {
			s.t.Fatalf("the screen lacks %q:\n%s", text, s)
		}
	}
}

// NotSee fails the test if the screen holds any of the texts.
func (s *Screen) NotSee(texts ...string) {
	s.t.Helper()
	for _, text := range texts {
		if strings.Contains(s.String(), text) {
			s.t.Fatalf("the screen holds %q:\n%s", text, s)
		}
	}
}
