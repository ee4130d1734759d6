package tui

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"daehwa/chat"
	"daehwa/chat/agent/internal/driver"
	"daehwa/chat/internal/panics"
)

const (
	keyEnter     = "\r"
	keyEsc       = "\x1b"
	keyBackspace = "\x7f"
	keyCancel    = "\x03" // interrupts, or empties the input box
	keyClear     = "\x0c" // clears the transcript, and keeps the context
)

// A session is one process of Copilot's.
type session struct {
	*window
	*copilot
	note    func(string)
	resumed bool

	// One goroutine at a time uses these: a turn's, or between turns watch's.
	relay        *relay // nil if the transcript is not for showing
	stopWatching func()
}

func (s *session) Resumed() bool { return s.resumed }

func (s *session) awaitStart(ctx context.Context) error {
	// A first start unpacks the program, for as long as that takes.
	if _, err := s.await(ctx, forever, func(v view) bool { return v.screen != "" }); err != nil {
		return err
	}
	v, err := s.await(ctx, s.limits.stuck, view.known)
	if errors.Is(err, errTimeout) {
		return s.giveUp(v, s.note)
	}
	return err
}

func (s *session) Respond(ctx context.Context, w chat.ReplyWriter, r chat.Request) error {
	m, err := newMessage(r.Text)
	if err != nil {
		return err
	}
	if err := m.confirm(ctx, w, s.term.Name()); err != nil {
		return err
	}
	s.stopWatching()
	defer s.watch()

	t := turn{session: s, w: w}
	err = t.run(ctx, m)
	if errors.Is(err, errTimeout) {
		v, _ := s.look()
		return s.giveUp(v, w.Note)
	}
	if s.readyForNext(context.WithoutCancel(ctx), err != nil) != nil {
		s.Stop()
	}
	return err
}

// giveUp ends a process whose screen allows no safe key. The next one resumes
// its session.
func (s *session) giveUp(v view, note func(string)) error {
	s.Stop()
	note(fmt.Sprintf("%s shows:\n%s", s.term.Name(), v.readable()))
	if v.known() {
		return fmt.Errorf("%s did not react to a key, and was stopped: send the message again", s.term.Name())
	}
	return fmt.Errorf("%s showed a screen that chat does not know, and was stopped: do that step in %[1]s itself, or use --via acp", s.term.Name())
}

// readyForNext prepares for the next turn. It interrupts what a failed turn
// has left running, and clears a transcript that the watcher could not follow.
func (s *session) readyForNext(ctx context.Context, failed bool) error {
	if failed {
		if err := s.interrupt(ctx); err != nil {
			return err
		}
	}
	if v, _ := s.look(); v.idle() && (failed || v.overflows) {
		return s.clear(ctx)
	}
	return nil
}

// interrupt refuses any dialog, stops any work and empties the input box.
func (s *session) interrupt(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, s.limits.cancel)
	defer cancel()
	for {
		v, err := s.await(ctx, forever, view.known)
		switch {
		case err != nil:
		case v.mode == atDialog:
			s.send(keyEsc)
			_, err = s.await(ctx, forever, func(now view) bool { return !now.dialog.equal(v.dialog) })
			if err == nil { // Esc ends the work too, and Ctrl+C after that would ask to quit
				_, err = s.lasts(ctx, s.limits.command, func(now view) bool { return now.mode == atInput && now.busy })
			}
		case !v.idle():
			s.send(keyCancel)
			_, err = s.await(ctx, forever, func(now view) bool {
				return now.mode != atInput || now.busy != v.busy || now.input != v.input
			})
		default:
			var settled bool
			if settled, err = s.settled(ctx, v); settled {
				return nil
			}
		}
		if err != nil {
			return err
		}
	}
}

// settled reports whether an idle program stays so, with its screen painted.
//
// Copilot signals that it is idle while it is still revealing the reply, and on a
// slow machine no pause proves that it has finished. So this types a key, pauses,
// and erases the key: once that shows, all that was due has been painted.
func (s *session) settled(ctx context.Context, v view) (bool, error) {
	const probe = "."
	same := func(now view) bool {
		return now.mode == atInput && !now.busy && now.busyCount == v.busyCount && slices.Equal(now.page, v.page)
	}
	s.send(probe)
	_, err := s.await(ctx, s.limits.stuck, func(now view) bool { return now.mode != atInput || now.input != "" })
	if err == nil {
		_, err = s.lasts(ctx, s.limits.quiet, same)
	}
	typed, _ := s.look()
	if err != nil || typed.mode != atInput {
		return false, err
	}
	s.send(keyBackspace)
	now, err := s.await(ctx, s.limits.stuck, func(now view) bool { return now.input != typed.input })
	return err == nil && now.idle() && same(now), err
}

// clear empties the transcript of all but what the program keeps there.
func (s *session) clear(ctx context.Context) error {
	s.relay = nil
	s.send(keyClear)
	_, err := s.lasts(ctx, s.limits.command, func(v view) bool { return len(v.entries) > 0 || v.overflows })
	return err
}

// watch gives what the program says between turns to note, until stopWatching.
func (s *session) watch() {
	if s.relay == nil {
		v, _ := s.look()
		s.relay = &relay{skip: len(v.entries)}
	}
	s.stopWatching = driver.Background(func(ctx context.Context) {
		defer panics.Recover(s.term.Fail)
		var seen view
		for {
			v, err := s.await(ctx, forever, func(v view) bool { return v.idle() && !v.overflows && !v.equal(seen) })
			if err != nil {
				return
			}
			if painted, _ := s.lasts(ctx, s.limits.quiet, v.equal); painted {
				s.relay.pass(s.relay.replyEntries(v.entries), asNotes(s.note))
				seen = v
			}
		}
	})
}

func asNotes(note func(string)) outlet {
	return outlet{note: note, write: func(text string) { note(strings.TrimLeft(text, "\n")) }}
}

func asReply(w chat.ReplyWriter) outlet {
	return outlet{note: w.Note, write: func(text string) { _, _ = io.WriteString(w, text) }} // a failed w ends the context
}
