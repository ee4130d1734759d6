package repl

import (
	"cmp"
	"context"
	"strings"
	"time"

	"daehwa/chat/agent/internal/pty"
)

const (
	// settleTime of silence lets the other processes of a job finish writing.
	settleTime = 10 * time.Millisecond
	// lineDelay holds a line back, in case it is the first frame of a spinner.
	lineDelay = 100 * time.Millisecond
	maxPoll   = 50 * time.Millisecond

	defaultQuiet = 2 * time.Second
	// promptlessQuiet is for a program that has a prompt, and has not shown it.
	promptlessQuiet = 30 * time.Second
	fullScreenQuiet = 200 * time.Millisecond

	maxHeldLines = 1000
	maxHeldCells = 1 << 20
)

// An ending is how the end of a reply was found.
type ending uint8

const (
	notYet ending = iota
	certain
	guessed
)

// read feeds the emulator with the next output, and reports whether there was any.
func (s *session) read(ctx context.Context, wait time.Duration) (bool, error) {
	output, err := s.terminal.Read(ctx, wait)
	s.screen.write(output)
	if answers := s.screen.answers; len(answers) > 0 {
		s.screen.answers = nil
		if !s.terminal.Modes().Canonical { // else it was only text, and would get them as a line
			_, _ = s.terminal.Write(answers)
		}
	}
	return len(output) > 0, err
}

// await passes finished lines to out until judge finds the end.
func (s *session) await(ctx context.Context, out *reply, judge func(quiet time.Duration) ending) (ending, error) {
	lastOutput, tick := time.Now(), time.Now()
	aged := 0 // the lines that were finished at the last tick
	for end := notYet; ; {
		wait := min(max(settleTime-time.Since(lastOutput), time.Since(lastOutput)/8), maxPoll)
		if end != notYet {
			wait = 0 // only for what was written before it was judged
		}
		got, err := s.read(ctx, wait)
		switch {
		case err != nil:
			return notYet, err
		case got:
			lastOutput, end = time.Now(), notYet
		case end != notYet:
			return end, nil
		case time.Since(lastOutput) >= settleTime:
			end = judge(time.Since(lastOutput))
		}
		if finished := s.screen.finished(); finished > maxHeldLines || time.Since(tick) > lineDelay {
			out.lines(s.screen.takeLines(max(min(aged, finished), finished-rows)))
			out.status(s.screen.current().text(0, columns))
			aged, tick = s.screen.finished(), time.Now()
		}
		if len(s.screen.current().cells) > maxHeldCells {
			s.passLongLine(out)
			aged = 0
		}
	}
}

// passLongLine keeps a line with no end from growing in memory.
func (s *session) passLongLine(out *reply) {
	e := s.screen
	e.announced = nil
	out.lines(e.takeLines(e.row))
	cut := max(e.rowStart()-maxPromptBytes/columns*columns, 0)
	out.part(e.current().text(0, cut))
	e.current().cells, e.col = append([]rune(nil), e.current().cells[min(cut, len(e.current().cells)):]...), e.col-cut
}

// activity is the terminal's, but a program that the system has never shown
// waiting may read in a way that cannot be seen.
func (s *session) activity() pty.Activity {
	a := s.observe()
	s.seenWaiting = s.seenWaiting || a > pty.Unknown
	if a == pty.Busy && !s.seenWaiting {
		return pty.Unknown
	}
	return a
}

// replyEnded weighs the signs, the surest first.
func (s *session) replyEnded(quiet time.Duration) ending {
	activity, last := s.activity(), s.lastLine()
	patience := cmp.Or(s.options.Quiet, defaultQuiet)
	switch {
	case activity == pty.Busy:
		return notYet
	case activity == pty.Reading, s.screen.full != nil && quiet >= fullScreenQuiet:
		return certain
	case s.editorGoesOn():
		return certain
	case s.screen.skip == skipEcho: // it has not taken the line yet
	case s.screen.announced != nil, s.screen.placed, s.wantsSecret(), s.prompts.continues(last):
		return certain
	case s.prompts.suffix(last) != "" && (!s.prompts.placed || s.prompts.given != nil):
		return certain
	case last == "" && s.prompts.first != "":
		patience = cmp.Or(s.options.Quiet, promptlessQuiet)
	}
	if quiet >= patience {
		return guessed
	}
	return notYet
}

// editorGoesOn reports a multi-line editor, such as irb's, that took Enter by
// moving down to a continuation prompt. All above it is echo.
func (s *session) editorGoesOn() bool {
	return s.screen.skip == skipEcho && s.screen.row > 0 && s.prompts.continues(s.lastLine())
}

// started judges whether the program is ready for its first line.
func (s *session) started(quiet time.Duration) ending {
	observed, last := s.observe(), s.lastLine()
	s.seenWaiting = observed > pty.Unknown
	patience := cmp.Or(s.options.Quiet, defaultQuiet)
	switch {
	case observed == pty.Reading, s.prompts.given != nil && s.prompts.given.MatchString(last):
		return certain
	case observed == pty.Busy && !strings.HasSuffix(last, " ") && s.prompts.suffix(last) == "": // as in "Loading..."
		patience = cmp.Or(s.options.Quiet, slowStart)
	case observed == pty.Busy:
	case s.screen.announced != nil, s.screen.placed, s.wantsSecret(), s.prompts.suffix(last) != "":
		return certain
	}
	if quiet >= patience {
		return guessed
	}
	return notYet
}

// lastLine returns what stands before the cursor, or its end if that is long.
func (s *session) lastLine() string {
	return s.screen.current().text(max(s.screen.col-2*maxPromptBytes, 0), s.screen.col)
}

// wantsSecret reports a password prompt: one that says so, or that hides typing.
func (s *session) wantsSecret() bool {
	last := s.lastLine()
	if s.screen.full != nil || s.prompts.suffix(last) != "" {
		return false
	}
	modes := s.terminal.Modes()
	hidden := modes.Canonical && !modes.Echo && (s.showsTyping || strings.TrimSpace(last) != "" && s.prompts.asks(last))
	return hidden || passwordPrompt().MatchString(last)
}
