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

	// promptDelay is how long after paste mode a prompt may take to be drawn.
	promptDelay = 500 * time.Millisecond

	maxHeldRows = 1000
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
		if !s.terminal.Modes().Canonical { // in canonical mode the query was mere output, and an answer would be read as input
			_, _ = s.terminal.Write(answers)
		}
	}
	return len(output) > 0, err
}

// await passes finished lines to out until judge, which is told how long the program
// has been quiet, finds the end.
func (s *session) await(ctx context.Context, out *reply, judge func(quiet time.Duration) ending) (ending, error) {
	lastOutput, tick := time.Now(), time.Now()
	aged := s.screen.top // the rows above it were finished at the last tick
	for end := notYet; ; {
		wait := min(max(settleTime-time.Since(lastOutput), time.Since(lastOutput)/8), maxPoll)
		if end != notYet {
			wait = 0 // take any output that came while judge looked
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
		if finished := s.screen.finished(); finished-s.screen.top > maxHeldRows || time.Since(tick) > lineDelay {
			out.write(s.screen.takeOutput(max(min(aged, finished), finished-rows)))
			out.status(s.screen.at(s.screen.lineStart()).text(0, columns))
			aged, tick = finished, time.Now()
		}
	}
}

// activity is the terminal's, except that Busy becomes Unknown for a program that was
// never seen waiting: it may read in a way that the system does not show.
func (s *session) activity() pty.Activity {
	a := s.observe()
	s.seenWaiting = s.seenWaiting || a > pty.Unknown
	if a == pty.Busy && !s.seenWaiting {
		return pty.Unknown
	}
	return a
}

// replyEnded judges whether the program waits for its next line. The surest signs come first.
func (s *session) replyEnded(quiet time.Duration) ending {
	activity, last := s.activity(), s.screen.lastLine()
	patience := cmp.Or(s.options.Quiet, defaultQuiet)
	switch {
	case activity == pty.Busy:
		return notYet
	case activity == pty.Reading, s.screen.full != nil && quiet >= fullScreenQuiet:
		return certain
	case s.screen.inEcho(): // it has not taken the line yet
	case s.screen.awaitsMore(), s.showsPrompt(quiet), s.wantsSecret(), s.prompts.continues(last):
		return certain
	case s.prompts.suffix(last) != "" && (!s.prompts.placed || s.prompts.given != nil): // else a real prompt would be placed
		return certain
	case last == "" && s.prompts.first != "":
		patience = cmp.Or(s.options.Quiet, promptlessQuiet)
	}
	if quiet >= patience {
		return guessed
	}
	return notYet
}

// showsPrompt reports a prompt that a line editor has drawn.
func (s *session) showsPrompt(quiet time.Duration) bool {
	promptless := s.prompts.sawFirst && s.prompts.first == ""
	drawn := s.screen.x > 0 || promptless || quiet >= promptDelay
	return s.screen.signs.placed || s.screen.signs.announced && drawn
}

// isReady judges whether the program is ready for its first line.
func (s *session) isReady(quiet time.Duration) ending {
	observed, last := s.observe(), s.screen.lastLine()
	s.seenWaiting = observed > pty.Unknown
	patience := cmp.Or(s.options.Quiet, defaultQuiet)
	switch {
	case observed == pty.Reading, s.prompts.given != nil && s.prompts.given.MatchString(last):
		return certain
	case observed == pty.Busy && !strings.HasSuffix(last, " ") && s.prompts.suffix(last) == "": // as in "Loading..."
		patience = cmp.Or(s.options.Quiet, slowStart)
	case observed == pty.Busy:
	case s.showsPrompt(quiet), s.wantsSecret(), s.prompts.suffix(last) != "":
		return certain
	}
	if quiet >= patience {
		return guessed
	}
	return notYet
}

// wantsSecret reports a password prompt: one that says so, or that hides typing.
func (s *session) wantsSecret() bool {
	last := s.screen.lastLine()
	if s.screen.full != nil || s.prompts.suffix(last) != "" {
		return false
	}
	modes := s.terminal.Modes()
	hidesTyping := modes.Canonical && !modes.Echo
	isQuestion := strings.TrimSpace(last) != "" && s.prompts.asks(last)
	return hidesTyping && (s.showsTyping || isQuestion) || passwordPrompt().MatchString(last)
}
