// Package askfirst clarifies a request that leaves too much open, before another
// Responder gets it:
//
//	route ─▶ survey ─▶ draft ─▶ ask, at most 3 times ─▶ record ─▶ show the brief ─▶ send
//
// Rules route. The draft comes from rules too, which need no model and no network,
// or from the Responder itself. A clear message passes through untouched.
package askfirst

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"daehwa/chat"
	"daehwa/chat/askfirst/internal/detect"
	"daehwa/chat/askfirst/internal/survey"
	"daehwa/chat/live"
)

// What a zero field of Options stands for.
const (
	DefaultDecisions    = ".chat/decisions" // inside the project's folder
	DefaultDraftTimeout = 90 * time.Second
)

// A Drafter is who writes the questions.
type Drafter uint8

// The drafters. Model and Agent cost a turn of the wrapped Responder, which must
// ask before it changes anything.
const (
	Rules Drafter = iota
	Model         // it has no tools, so it is given the heads of the files that match
	Agent         // it investigates with its own tools
)

// Options adjust Ask-First. The zero value is the default.
type Options struct {
	Dir       string        // the project's folder; by default the working directory
	Decisions string        // where decisions are kept
	Timeout   time.Duration // after which a question takes its default; 0 waits

	Drafter      Drafter
	DraftTimeout time.Duration // after which the rules draft instead
}

// Wrap returns a Responder for one conversation, which clarifies before next answers.
func Wrap(next chat.Responder, options Options) chat.Responder {
	return newResponder(next, options)
}

// WrapBackend is [Wrap] for a Backend, whose read-only mode it uses for a draft.
func WrapBackend(backend live.Backend, options Options) live.Backend {
	r := newResponder(backend.Responder, options)
	if options.Drafter == Agent && backend.Watch != nil && backend.Set != nil {
		r.modes = watchModes(&backend)
	}
	backend.Responder = r
	return backend
}

func newResponder(next chat.Responder, options Options) *responder {
	options.Dir = cmp.Or(options.Dir, ".")
	options.DraftTimeout = cmp.Or(options.DraftTimeout, DefaultDraftTimeout)
	return &responder{
		next: next, options: options, briefed: map[int]briefedMessage{},
		store: store{dir: cmp.Or(options.Decisions, filepath.Join(options.Dir, DefaultDecisions))},
	}
}

type responder struct {
	next    chat.Responder
	options Options
	modes   *modes // nil if there are none
	store   store

	briefed   map[int]briefedMessage // by the message's place in the history
	blocked   *subject               // of the last turn, if that was blocked
	cancelled string                 // the key of the request whose draft the user last cancelled
}

// A briefedMessage is a message that was sent with a brief.
type briefedMessage struct {
	text, sent string // as typed, and with its brief
	subject    subject
	decision   *decision
}

// errAsTyped is no failure: the request is to be sent with no brief.
var errAsTyped = errors.New("send it as typed")

func (r *responder) Respond(ctx context.Context, w chat.ReplyWriter, request chat.Request) error {
	place := len(request.History)
	for at := range r.briefed {
		if at >= place { // its turn failed, or the conversation was cleared
			delete(r.briefed, at)
		}
	}
	s := r.subjectOf(request)
	request.History, r.blocked = r.withBriefs(request.History), nil
	if s.Route == detect.Clear {
		return r.next.Respond(ctx, w, request)
	}
	d, err := r.decide(ctx, w, s, request)
	if errors.Is(err, errAsTyped) {
		return r.next.Respond(ctx, w, request)
	} else if err != nil {
		return err
	}
	if lacks := d.missing(); lacks != nil {
		r.blocked = &s
		return fmt.Errorf("the request is blocked, because %s lacks %s: complete it, or say \"clarify again\"", d.file, strings.Join(lacks, "; "))
	}

	typed, brief := request.Text, d.brief()
	if s.request != typed {
		brief = s.request + "\n\n" + brief
	}
	w.Note(brief)
	request.Text += "\n\n" + brief
	r.briefed[place] = briefedMessage{typed, request.Text, s, d}
	reply := &speechWatcher{ReplyWriter: w}
	if err := r.next.Respond(ctx, reply, request); err != nil || !reply.spoke.Load() {
		return err // assumptions alone would hide a blank reply
	}
	_, err = io.WriteString(w, "\n\n"+d.assumptionList())
	return err
}

// withBriefs returns the history as the wrapped Responder was given it.
func (r *responder) withBriefs(history []chat.Message) []chat.Message {
	if len(r.briefed) > 0 {
		history = slices.Clone(history)
	}
	for place, b := range r.briefed {
		if history[place].Text == b.text {
			history[place].Text = b.sent
		}
	}
	return history
}

// decide returns the recorded decision, after making it if there is none.
func (r *responder) decide(ctx context.Context, w chat.ReplyWriter, s subject, request chat.Request) (*decision, error) {
	p, path := s.phrases(), r.store.path(s.key)
	known, damage := r.store.find(s.key)
	if damage != nil {
		w.Note(fmt.Sprintf("Cannot use %s: %v. It is left as it is, and a new decision lasts only for this run.", path, damage))
	} else if known != nil && s.mayReuse() {
		w.Note(fmt.Sprintf(p.reused, known.Decided.Local().Format(time.DateOnly), cmp.Or(known.file, p.unsaved)))
		return known, nil
	}
	if s.Route == detect.Thin && r.options.Drafter == Rules {
		return nil, errAsTyped
	}

	w.Status("looking at the project")
	report, err := survey.Take(ctx, r.options.Dir)
	if err != nil {
		return nil, fmt.Errorf("cannot look at the project: %w", err)
	}
	plan := r.draft(ctx, w, s, report, request)
	w.Status("")
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	if len(plan.Questions) == 0 {
		return nil, errAsTyped
	}
	answers, rounds, err := interview{w, p, r.options.Timeout}.run(ctx, plan.Questions)
	if err != nil {
		return nil, err
	}
	d := newDecision(s, report, plan, answers)
	d.Rounds, d.Decided = rounds, time.Now().UTC().Truncate(time.Second)

	if _, damage = load(path); damage != nil {
		r.store.remember(s.key, d)
	} else if err := r.store.save(s.key, d); err != nil {
		w.Note(fmt.Sprintf("Cannot write to %s: %v. The decision lasts only for this run; --decisions names another folder.", r.store.dir, err))
	} else {
		w.Note(fmt.Sprintf(p.recorded, path))
	}
	return d, nil
}

// A speechWatcher notices whether a reply says anything.
type speechWatcher struct {
	chat.ReplyWriter
	spoke atomic.Bool
}

func (w *speechWatcher) Write(p []byte) (int, error) {
	if chat.Normalize(string(p)) != "" {
		w.spoke.Store(true)
	}
	return w.ReplyWriter.Write(p)
}

func (w *speechWatcher) Unwrap() chat.ReplyWriter { return w.ReplyWriter }
