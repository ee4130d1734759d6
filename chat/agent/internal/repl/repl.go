// Package repl drives a program that reads lines from a terminal:
//
//	message ─▶ enter, a line at a time ─▶ pty.Terminal ─▶ emulator ─▶ await ─▶ reply
//
// One goroutine at a time reads the terminal: a turn's, or between turns listen's.
package repl

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"time"

	"daehwa/chat"
	"daehwa/chat/agent/internal/driver"
	"daehwa/chat/agent/internal/pty"
)

const (
	// slowStart is how long a program has to show that it is ready.
	slowStart = 10 * time.Second
	// interruptWait is how long a program has to come back after Ctrl+C.
	interruptWait = 3 * time.Second
)

// Options describe a program.
type Options struct {
	Command []string
	Prompt  *regexp.Regexp // matches its prompt, for a program that gives no other sign
	Quiet   time.Duration  // silence that ends a reply as a last resort; 0 for the default

	blind     bool          // for tests: see no more of the process than macOS shows
	startWait time.Duration // for tests: in place of slowStart
}

// Driver returns the way to start the program.
func Driver(options Options) driver.Start {
	return func(ctx context.Context, note func(string)) (driver.Session, error) {
		terminal, err := pty.Start(options.Command, []string{
			// Their own editors indent what is typed, which is indented already.
			"PYTHON_BASIC_REPL=1", "IPY_TEST_SIMPLE_PROMPT=1",
			"BC_LINE_LENGTH=0", // or bc breaks a long number
		}, columns, rows)
		if err != nil {
			return nil, err
		}
		s := &session{options: options, terminal: terminal, screen: newEmulator(), note: note}
		if options.Prompt != nil {
			s.prompts.given = regexp.MustCompile(`(?:` + options.Prompt.String() + `)\s*$`)
		}
		defer func() {
			if s.stopListening == nil { // it failed, or panicked
				s.Stop()
				s.screen.closeFullScreen()
			}
		}()
		if err := s.start(ctx); err != nil {
			return nil, err
		}
		return s, nil
	}
}

type session struct {
	options  Options
	terminal *pty.Terminal
	note     func(string)

	stopListening func()

	screen      *emulator
	prompts     prompts
	seenWaiting bool // the system has shown it waiting for input
	showsTyping bool // it echoed at its first prompt
	waiting
}

// waiting says what the program waits for.
type waiting struct {
	prompt       string
	secretPrompt string // in place of prompt, if it asks for a password
	unfamiliar   bool   // the prompt is new, and may be a question
	unfinished   bool   // it asks for the rest of a statement
	placed       bool   // a line editor put the cursor behind it
}

func (s *session) Resumed() bool         { return false }
func (s *session) Done() <-chan struct{} { return s.terminal.Done() }
func (s *session) Err() error            { return s.terminal.Ended("") } // its last words were a note
func (s *session) Stop()                 { s.terminal.Stop() }

func (s *session) observe() pty.Activity {
	if s.options.blind {
		return pty.Unknown
	}
	return s.terminal.Activity()
}

func (s *session) start(ctx context.Context) error {
	var banner strings.Builder
	out := &reply{to: cappedBuilder{&banner}}
	// A program that never falls silent must still get its messages.
	starting, cancel := context.WithTimeout(ctx, max(cmp.Or(s.options.startWait, slowStart), 2*s.options.Quiet))
	defer cancel()
	_, err := s.await(starting, out, s.isReady)
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	before := s.prompts
	out.end(s.finish())
	if errors.Is(err, io.EOF) {
		return s.terminal.Ended(out.tail.String())
	} else if err != nil {
		s.prompts = before // it timed out, so the last line was no prompt
	}
	if s.secretPrompt != "" {
		out.end(s.howToGiveSecret())
	}
	if text := strings.Trim(banner.String(), "\n"); strings.TrimSpace(text) != "" {
		s.note(text)
	}
	s.listen()
	return nil
}

// cappedBuilder keeps the start of an endless banner.
type cappedBuilder struct{ *strings.Builder }

func (l cappedBuilder) WriteString(text string) (int, error) {
	return l.Builder.WriteString(text[:min(len(text), max(maxLateBytes-l.Len(), 0))])
}

func (s *session) howToGiveSecret() string {
	return fmt.Sprintf("%s\n%s waits for a password. Do not type it yet: press Enter, and you are asked for it in private.", s.secretPrompt, s.terminal.Name())
}

// finish returns the rest of the output once the program waits, and sets s.waiting.
func (s *session) finish() (output string) {
	e := s.screen
	defer e.reset()
	s.waiting = waiting{placed: e.signs.placed}
	switch {
	case e.full != nil:
		return e.take(e.lineStart()) + e.full.text()
	case e.awaitsMore():
		s.unfinished = true
		return ""
	case s.wantsSecret():
		s.secretPrompt = cmp.Or(strings.TrimSpace(e.lastLine()), s.terminal.Name()+" waits for hidden input.")
		return e.take(e.lineStart())
	}
	output, s.prompt = s.prompts.split(e)
	if !s.prompts.sawFirst || s.prompts.replacesFirst(s.prompt) {
		modes := s.terminal.Modes()
		s.showsTyping = modes.Echo || !modes.Canonical
		s.prompts.learnFirst(s.prompt, e.lastLine(), e.signs.placed && !e.signs.announced)
	}
	start := e.promptStart()
	oneLine := start == nil || start.y >= e.lineStart()
	s.unfinished = oneLine && s.prompts.continues(s.prompt)
	s.unfamiliar = !e.signs.announced && !e.pasteMode && s.prompts.isUnfamiliar(s.prompt)
	s.prompts.learn(s.prompt)
	return output
}

func (s *session) Respond(ctx context.Context, w chat.ReplyWriter, r chat.Request) error {
	s.stopListening()
	defer s.listen()
	t := turn{session: s, w: w, out: &reply{to: w, showStatus: w.Status}}
	err := t.run(ctx, r.Text)
	switch {
	case errors.Is(err, io.EOF):
		t.out.end(s.finish())
		return s.terminal.Ended(t.out.tail.String())
	case err != nil && (t.typed || s.secretPrompt != ""):
		s.interrupt(w)
	}
	return err
}

// interrupt presses Ctrl+C, and stops a program that does not come back.
func (s *session) interrupt(w chat.ReplyWriter) {
	ctx, cancel := context.WithTimeout(context.Background(), interruptWait)
	defer cancel()
	s.terminal.DiscardInput(func() {})
	s.screen.reset()
	err := s.send(ctx, "\x03", func() {})
	if err == nil {
		_, err = s.await(ctx, &reply{to: io.Discard}, func(quiet time.Duration) ending {
			if quiet >= interruptWait/2 && s.activity() != pty.Busy {
				return guessed
			}
			return s.replyEnded(quiet)
		})
	}
	s.finish()
	if errors.Is(err, context.DeadlineExceeded) {
		w.Note("Stopped " + s.terminal.Name() + ", which did not heed the interruption.")
	}
	if err != nil {
		s.Stop()
	}
}
