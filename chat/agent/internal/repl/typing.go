package repl

import (
	"context"
	"fmt"
	"strings"
	"time"
	"unicode"

	"github.com/charmbracelet/x/ansi"

	"daehwa/chat/agent/internal/pty"
)

// echoWait is how long a program that cannot be observed has to echo.
const echoWait = 300 * time.Millisecond

// checkTypeable says why the terminal would not pass a line on as it is.
func (s *session) checkTypeable(line string) error {
	for _, r := range line {
		if r != '\t' && unicode.IsControl(r) {
			return fmt.Errorf("the message holds the control character %U, which a terminal takes for a key: remove it", r)
		}
	}
	if len(line) > pty.MaxLine && s.terminal.Modes().Canonical {
		return fmt.Errorf("a line is %d bytes, and %s reads in a mode in which the terminal cuts one at %d: break it up", len(line), s.terminal.Name(), pty.MaxLine)
	}
	return nil
}

// Keys of a line editor.
const (
	idleKey      = "\x00" // does nothing
	eraseLineKey = "\x15"
)

// enter types a line and presses Enter. Their echo is dropped.
func (s *session) enter(ctx context.Context, line string) error {
	if err := s.checkTypeable(line); err != nil {
		return err
	}
	s.screen.parser.Reset() // binary output may have left it inside a sequence
	modes := s.terminal.Modes()
	// Some editors leave raw mode for a moment between keys.
	editor := !modes.Canonical || s.placed && s.prompts.placed
	keys, echoed := line, modes.Echo || editor && (s.placed || s.screen.pasteMode)
	if editor && line != "" {
		var err error
		if echoed, err = s.typeIntoEditor(ctx, line, modes.Echo && !modes.Canonical); err != nil {
			return err
		}
		keys = ""
		if s.placed && !s.screen.pasteMode && s.screen.full == nil {
			keys = idleKey // or at Enter node would add the completion that it suggests
		}
	}
	switch e := s.screen; {
	case !echoed || e.full != nil:
		e.beginWithoutEcho()
	case editor && e.x == 0 && line != "":
		e.beginEchoAtMargin()
	default:
		e.beginEcho()
	}
	s.screen.echo.typed, s.screen.echo.previews = withoutSpace(line), editor && s.placed
	return s.send(ctx, keys+"\r", func() {})
}

// keysFor returns the keys that put line into the line editor as it is.
func (s *session) keysFor(line string) string {
	switch {
	case s.screen.full != nil: // the characters are commands
	case s.screen.pasteMode && s.unfinished && s.prompt == "": // fish escapes what is pasted into an open quote
		line = strings.ReplaceAll(line, "\t", pasted("\t"))
	case s.screen.pasteMode:
		line = pasted(line)
	default:
		line = strings.ReplaceAll(line, "\t", "\x16\t") // Ctrl+V, or it would complete a word
	}
	if s.unfinished && strings.HasSuffix(s.prompt, "  ") { // the editor has indented the line, which has its own indentation
		line = eraseLineKey + line
	}
	return line
}

// typeIntoEditor types line and waits until the editor has drawn it, which it may do
// in any way. It reports whether the line is echoed, by the editor or the kernel.
func (s *session) typeIntoEditor(ctx context.Context, line string, kernelEchoes bool) (echoed bool, err error) {
	keys, lastOutput := s.keysFor(line), time.Now()
	echoed = kernelEchoes
	onOutput := func() {
		echoed, lastOutput = true, time.Now()
		s.screen.beginEcho()
	}
	s.screen.beginEcho()
	if err := s.send(ctx, keys, onOutput); err != nil {
		return false, err
	}
	for drawn := false; ; {
		wait := time.Millisecond
		if drawn {
			wait = 0
		}
		got, err := s.read(ctx, wait)
		switch {
		case err != nil:
			return false, err
		case got:
			onOutput()
			drawn = false
			continue
		case drawn:
			return echoed, nil
		}
		switch activity, quiet := s.activity(), time.Since(lastOutput); {
		case activity == pty.Busy: // a key that acts at once may have started a long job
			drawn = quiet > defaultQuiet
		case activity == pty.Reading, activity == pty.Listening && echoed:
			drawn = true
		default:
			drawn = quiet > echoWait || echoed && quiet > settleTime
		}
	}
}

func pasted(text string) string { return ansi.BracketedPasteStart + text + ansi.BracketedPasteEnd }

// send types keys. A long text is read back meanwhile, or its echo would fill
// the terminal and stop the program from reading more.
func (s *session) send(ctx context.Context, keys string, onOutput func()) error {
	writing, written := context.WithCancel(ctx)
	done := make(chan struct{})
	go func() {
		defer close(done)
		defer written()
		_, _ = s.terminal.Write([]byte(keys)) // Read tells if the program is gone
	}()
	for {
		got, err := s.read(writing, pty.Forever)
		if got {
			onOutput()
		}
		switch {
		case err == nil:
		case writing.Err() != nil && ctx.Err() == nil:
			return nil
		default:
			s.terminal.DiscardInput(func() { <-done })
			return err
		}
	}
}
