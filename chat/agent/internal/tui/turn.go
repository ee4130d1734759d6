package tui

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"daehwa/chat"
	"daehwa/chat/agent/internal/driver"
)

// A turn is one message and its reply. Its methods return errTimeout when the
// program is stuck or its screen is unknown.
type turn struct {
	*session
	w      chat.ReplyWriter
	status string
}

// run sends m, and passes on its reply.
func (t *turn) run(ctx context.Context, m message) error {
	if err := t.prepare(ctx); err != nil {
		return err
	}
	if err := t.submit(ctx, m); err != nil {
		return err
	}
	v, err := t.follow(ctx, asReply(t.w))
	if err != nil {
		return err
	}
	entries, err := t.transcript(ctx, v)
	if err != nil {
		return err
	}

	own := t.relay.replyEntries(entries)
	if last := len(own) - 1; last >= 0 && own[last].kind == failure {
		t.relay.pass(own[:last], asReply(t.w))
		return fmt.Errorf("%s failed: %s", t.term.Name(), chat.OneLine(own[last].String()))
	}
	t.relay.pass(own, asReply(t.w))
	if len(t.relay.lines) == 0 && m.maybeCommand() {
		asReply(t.w).write("(no output)")
	}
	return nil
}

// prepare deals with what came before the turn, and leaves an empty transcript.
func (t *turn) prepare(ctx context.Context) error {
	late := asNotes(t.w.Note)
	v, _ := t.look()
	// There is a relay only after an earlier turn, which left the program settled.
	if t.relay == nil || !v.idle() {
		var err error
		if v, err = t.follow(ctx, late); err != nil {
			return err
		}
	}
	if t.relay != nil {
		entries, err := t.transcript(ctx, v)
		if err != nil {
			return err
		}
		t.relay.pass(t.relay.replyEntries(entries), late)
	}
	return t.clear(ctx)
}

// submit sends m, and returns once the program has begun on it.
func (t *turn) submit(ctx context.Context, m message) error {
	v, err := t.paste(ctx, m)
	if err != nil {
		return err
	}
	t.relay = &relay{skip: len(v.entries), raw: m.isShell()}
	t.send(keyEnter)
	if _, err := t.await(ctx, t.limits.stuck, func(now view) bool { return now.input != v.input }); err != nil {
		return err
	}

	limit := t.limits.stuck
	if m.maybeCommand() {
		limit = t.limits.command
	}
	silent, err := t.lasts(ctx, limit, func(now view) bool {
		return now.idle() && now.busyCount == v.busyCount && !slices.ContainsFunc(t.relay.replyEntries(now.entries), is(failure))
	})
	if silent && !m.maybeCommand() {
		t.w.Note(t.term.Name() + " gave no sign of working, so the end of this reply is a guess.")
	}
	if m.leavesSession() { // its new session's ID is not known, so none can be resumed
		t.id, t.hasHistory = "", false
	} else if t.id != "" {
		t.hasHistory = true
	}
	return err
}

// paste puts m in the input box, looking at the screen before every key.
func (t *turn) paste(ctx context.Context, m message) (view, error) {
	v, _ := t.look()
	for _, keys := range m.pastes() {
		if v.mode != atInput || v.busy {
			break
		}
		t.send(keys)
		before := v
		var err error
		v, err = t.await(ctx, t.limits.stuck, func(now view) bool { return now.mode != atInput || now.input != before.input })
		if err != nil {
			return v, err
		}
	}
	if v.mode != atInput || v.busy {
		return v, fmt.Errorf("%s began something else before the message was sent: send it again", t.term.Name())
	}
	return v, nil
}

// follow answers dialogs and passes the transcript on, until the program has
// settled. It returns the last view, which it has not passed on.
func (t *turn) follow(ctx context.Context, out outlet) (view, error) {
	for {
		v, err := t.await(ctx, t.limits.unknown, view.known)
		if err != nil {
			return v, err
		}
		if t.relay != nil && !v.overflows && !v.idle() {
			t.setStatus(t.relay.stream(v.entries, out))
		}
		switch {
		case v.mode == atDialog:
			err = t.answer(ctx, v.dialog)
		case v.busy:
			_, err = t.await(ctx, forever, func(now view) bool { return !now.equal(v) })
		case v.input != "":
			t.send(keyCancel)
			_, err = t.await(ctx, t.limits.stuck, func(now view) bool { return now.input != v.input })
		default:
			var settled bool
			if settled, err = t.settled(ctx, v); settled {
				return v, nil
			}
		}
		if err != nil {
			return v, err
		}
	}
}

// answer puts d to the user, and presses a key only if d is still there.
func (t *turn) answer(ctx context.Context, d dialog) error {
	shown := func(v view) bool { return v.mode == atDialog && v.dialog.equal(d) }
	if painted, err := t.lasts(ctx, t.limits.quiet, shown); !painted {
		return err
	}
	key, err := t.choose(ctx, d)
	if v, _ := t.look(); err != nil || !shown(v) {
		return err
	}
	if key == keyEsc && strings.HasPrefix(d.text, trustTitle) {
		t.Stop()
		return untrusted(t.term.Name())
	}
	t.send(key)
	// The next dialog may look the same, and is then asked after this wait.
	_, err = t.lasts(ctx, t.limits.unknown, shown)
	return err
}

// choose returns the key for the user's answer.
func (t *turn) choose(ctx context.Context, d dialog) (key string, err error) {
	if d.clipped {
		t.w.Note("Refused a request that is too long to show whole. Use --via acp to see it.")
		return keyEsc, nil
	}
	ctx, cancel := driver.WhileRunning(ctx, t.Done(), t.Err)
	defer cancel()
	q := d.question()
	a, err := t.w.Ask(ctx, q)
	switch {
	case ctx.Err() != nil:
		return "", context.Cause(ctx)
	case errors.Is(err, chat.ErrNoAnswer), err == nil && !granted(q, a):
		return keyEsc, nil
	case err != nil:
		return "", err
	}
	return d.options[a.Choice-1].key, nil
}

func (t *turn) setStatus(status string) {
	if status != t.status {
		t.status = status
		t.w.Status(status)
	}
}

func is(k kind) func(entry) bool { return func(e entry) bool { return e.kind == k } }
