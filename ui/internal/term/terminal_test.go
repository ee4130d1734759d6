package term

import (
	"errors"
	"io"
	"reflect"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gdamore/tcell/v2"
)

type fakeTty struct {
	*io.PipeReader
	mu       sync.Mutex
	written  strings.Builder
	writeErr error
}

func (f *fakeTty) Write(p []byte) (int, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.written.Write(p)
	return len(p), f.writeErr
}

func (f *fakeTty) Start() error        { return nil }
func (f *fakeTty) Stop() error         { return nil }
func (f *fakeTty) Drain() error        { return f.Close() }
func (f *fakeTty) NotifyResize(func()) {}

func (f *fakeTty) WindowSize() (tcell.WindowSize, error) {
	return tcell.WindowSize{Width: 30, Height: 8}, nil
}

func start(t *testing.T, tty tcell.Tty, name string) *Screen {
	t.Helper()
	terminal, err := NewTerminal(tty, name)
	if err != nil {
		t.Fatal(err)
	}
	screen, err := Start(terminal)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(screen.Fini)
	return screen
}

func wantError(t *testing.T, screen tcell.Screen, want string) {
	t.Helper()
	for {
		if ev, ok := screen.PollEvent().(*tcell.EventError); ok {
			if ev.Error() != want {
				t.Errorf("got %q, want %q", ev.Error(), want)
			}
			return
		}
	}
}

func TestWriteFailureBecomesAnEvent(t *testing.T) {
	in, _ := io.Pipe()
	screen := start(t, &fakeTty{PipeReader: in, writeErr: errors.New("broken line")}, "xterm")
	wantError(t, screen.Screen, "cannot write to the terminal: broken line")
}

func TestAServedScreenWaitsLongerForTheRestOfAKey(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		in, keys := io.Pipe()
		screen := start(t, &fakeTty{PipeReader: in}, "xterm")
		for pause, want := range map[time.Duration]tcell.Key{400 * time.Millisecond: tcell.KeyUp, time.Second: tcell.KeyEscape} {
			_, _ = io.WriteString(keys, "\x1b")
			time.Sleep(pause)
			_, _ = io.WriteString(keys, "[A")
			synctest.Wait()
			var got []tcell.Key
			for screen.HasPendingEvent() {
				if key, ok := screen.Screen.PollEvent().(*tcell.EventKey); ok {
					got = append(got, key.Key())
				}
			}
			if !slices.Equal(got, []tcell.Key{want}) {
				t.Errorf("after %v: got %v, want %v", pause, got, want)
			}
		}
	})
}

func TestClipboardReachesAnyTerminal(t *testing.T) {
	in, _ := io.Pipe()
	tty := &fakeTty{PipeReader: in}
	screen, err := NewTerminal(tty, "screen-256color")
	if err != nil {
		t.Fatal(err)
	}
	screen.SetClipboard([]byte("한"))
	if got, want := tty.written.String(), "\x1b]52;c;7ZWc\x1b\\"; got != want {
		t.Errorf("wrote %q, want %q", got, want)
	}
}

// tmux gives "ｶﾞ" two cells where tcell counts one, so the rest of its row
// reaches a cell further than tcell knows.
func TestARowOfDoubtfulWidthIsErasedWhole(t *testing.T) {
	in, _ := io.Pipe()
	tty := &fakeTty{PipeReader: in}
	screen := start(t, tty, "xterm")
	screen.Fit()
	screen.SetContent(0, 0, 'ｶ', []rune{'ﾞ'}, tcell.StyleDefault)
	screen.Show()
	before := tty.written.Len()
	screen.SetContent(0, 0, 'a', nil, tcell.StyleDefault)
	screen.Show()
	if got := tty.written.String()[before:]; !strings.Contains(got, eraseRestOfRow+"a") {
		t.Errorf("wrote %q", got)
	}
}

// faultyScreen panics on the decoder's goroutine, at the first key.
type faultyScreen struct{ tcell.Screen }

func (s faultyScreen) PostEventWait(ev tcell.Event) {
	if _, ok := ev.(*tcell.EventKey); ok {
		panic("a fault")
	}
	s.Screen.PostEventWait(ev) //nolint:staticcheck // as the terminal does
}

type faultyTty struct{ tcell.Tty }

func (faultyTty) Read([]byte) (int, error) { panic("a fault") }

func TestAPanicOverInputBecomesAnEvent(t *testing.T) {
	for name, spoil := range map[string]func(*terminal){
		"reading":  func(t *terminal) { t.tty.Tty = faultyTty{t.tty.Tty} },
		"decoding": func(t *terminal) { t.Screen = faultyScreen{t.Screen} },
	} {
		t.Run(name, func(t *testing.T) {
			in, keys := io.Pipe()
			screen, err := NewTerminal(&fakeTty{PipeReader: in}, "xterm")
			if err != nil {
				t.Fatal(err)
			}
			spoil(screen.(*terminal))
			if err := screen.Init(); err != nil {
				t.Fatal(err)
			}
			defer screen.Fini()
			go func() { _, _ = io.WriteString(keys, "a") }()
			wantError(t, screen, "internal error: a fault")
		})
	}
}

// A shrinkingTty panics when it is used after a resize.
type shrinkingTty struct {
	*fakeTty
	notify  func()
	resized atomic.Bool
}

func (s *shrinkingTty) NotifyResize(notify func()) { s.notify = notify }

func (s *shrinkingTty) WindowSize() (tcell.WindowSize, error) {
	if s.resized.Load() {
		panic("a fault")
	}
	return s.fakeTty.WindowSize()
}

func TestAPanicOverAResizeBecomesAnEvent(t *testing.T) {
	in, _ := io.Pipe()
	tty := &shrinkingTty{fakeTty: &fakeTty{PipeReader: in}}
	screen := start(t, tty, "xterm")
	tty.resized.Store(true)
	tty.notify()
	wantError(t, screen.Screen, "internal error: a fault")
}

type unpollableScreen struct{ tcell.Screen }

func (unpollableScreen) PollEvent() tcell.Event { panic("a fault") }

func TestAPanicOnTviewsGoroutineBecomesAnEvent(t *testing.T) {
	screen, err := Start(unpollableScreen{tcell.NewSimulationScreen("")})
	if err != nil {
		t.Fatal(err)
	}
	screen.PollEvent()
	if ev, ok := screen.Next().(*tcell.EventError); !ok || ev.Error() != "internal error: a fault" {
		t.Errorf("got %v", ev)
	}
}

func TestOneTERMDoesNotAlterAnother(t *testing.T) {
	t.Setenv("COLORTERM", "")
	t.Setenv("TCELL_TRUECOLOR", "")
	first, err := lookUpTerminfo("vt220")
	if err != nil {
		t.Fatal(err)
	}
	before := *first // a copy, in case the pointer is shared
	if _, err := lookUpTerminfo("vt220-truecolor"); err != nil {
		t.Fatal(err)
	}
	if after, _ := lookUpTerminfo("vt220"); !reflect.DeepEqual(before, *after) {
		t.Errorf("vt220 became %+v", after)
	}
}
