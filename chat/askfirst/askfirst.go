// Package askfirst clarifies a vague request before another Responder gets it:
//
//	detect ─▶ investigate ─▶ infer ─▶ assume ─▶ ask, at most 3 times ─▶ record ─▶ deliver
//
// It needs no model and no network. Any other message passes through untouched.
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
)

// DefaultDecisions is where decisions are kept, inside the project's folder.
const DefaultDecisions = ".chat/decisions"

// Options adjust Ask-First. The zero value is the default.
type Options struct {
	Dir       string        // the project's folder; by default the working directory
	Decisions string        // where decisions are kept
	Timeout   time.Duration // after which a question takes its default; 0 waits
}

// Wrap returns a Responder for one conversation, which clarifies before next answers.
func Wrap(next chat.Responder, options Options) chat.Responder {
	options.Dir = cmp.Or(options.Dir, ".")
	return &responder{
		next: next, options: options, briefed: map[int]briefed{},
		store: store{dir: cmp.Or(options.Decisions, filepath.Join(options.Dir, DefaultDecisions))},
	}
}

type responder struct {
	next    chat.Responder
	options Options
	store   store
	briefed map[int]briefed // by the message's place in the history
	blocked *subject        // of the last turn, if that was blocked
}

// A briefed is a message that went on with a decision.
type briefed struct {
	text, sent string
	subject    subject
	decision   *decision
}

func (r *responder) Respond(ctx context.Context, w chat.ReplyWriter, request chat.Request) error {
	place := len(request.History)
	delete(r.briefed, place) // that of a turn that failed
	onward := chat.Request{Text: request.Text, History: r.withBriefs(request.History), Attachments: request.Attachments}
	s, unclear := r.subjectOf(request)
	if r.blocked = nil; !unclear {
		return r.next.Respond(ctx, w, onward)
	}
	d, err := r.decide(ctx, w, s)
	if errors.Is(err, errAsTyped) {
		return r.next.Respond(ctx, w, onward)
	} else if err != nil {
		return err
	}
	if lacks := d.missing(); lacks != nil {
		r.blocked = &s
		return fmt.Errorf("the request is blocked, because %s lacks %s: complete it, or say \"clarify again\"", d.file, strings.Join(lacks, "; "))
	}

	if onward.Text = request.Text + "\n\n"; s.request != request.Text {
		onward.Text += s.request + "\n\n"
	}
	onward.Text += d.brief()
	r.briefed[place] = briefed{request.Text, onward.Text, s, d}
	reply := &watched{ReplyWriter: w}
	if err := r.next.Respond(ctx, reply, onward); err != nil || !reply.spoke.Load() {
		return err // the list must not pass for a reply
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
		if place < len(history) && history[place].Text == b.text {
			history[place].Text = b.sent
		}
	}
	return history
}

// subjectOf says whether a message needs clarifying, and what it is about.
func (r *responder) subjectOf(request chat.Request) (s subject, unclear bool) {
	s = subject{request: request.Text, Finding: detect.Read(request.Text)}
	if s.gist = s.Gist; !s.Vague && !s.Outright {
		return s, false
	}
	previous := len(request.History) - 2
	earlier, wasBriefed := r.briefed[previous]
	bare := s.Outright && !s.Vague && !s.Specific && s.Area == ""
	switch {
	case bare && r.blocked != nil:
		s = *r.blocked
		s.Outright, s.Again = true, true
	case bare && wasBriefed:
		s = earlier.subject
		s.Outright, s.Again = true, true
	case s.Area != "" || previous < 0 || s.Outright && !bare:
	case wasBriefed:
		s.target, s.Area = item{earlier.decision.Target.Text, inferred}, earlier.subject.Area
		if s.Gist != earlier.subject.Gist {
			s.gist += "|" + earlier.subject.gist
		} else {
			s.gist = earlier.subject.gist
		}
	default:
		text := request.History[previous].Text
		if before := detect.Read(text); before.Instructs {
			s.follows, s.gist = text, s.gist+"|"+before.Gist
			s.target = item{fmt.Sprintf(phrasesIn(detect.LanguageOf(s.request)).sameAs, quote(text)), inferred}
		}
	}
	return s, true
}

// decide returns the recorded decision, after making it if there is none.
func (r *responder) decide(ctx context.Context, w chat.ReplyWriter, s subject) (*decision, error) {
	p, path := phrasesIn(detect.LanguageOf(s.request)), r.store.path(s.gist)
	known, damage := r.store.find(s.gist)
	if damage != nil {
		w.Note(fmt.Sprintf("Cannot use %s: %v. It is left as it is, and a new decision lasts only for this run.", path, damage))
	} else if known != nil && !s.Outright {
		w.Note(fmt.Sprintf(p.reused, known.Decided.Local().Format(time.DateOnly), cmp.Or(known.file, p.unsaved)))
		return known, nil
	}

	w.Status("looking at the project")
	draft := newDraft(s, survey.Take(ctx, r.options.Dir, pathRank(s.Area)), r.store.earlier())
	w.Status("")
	if err := cmp.Or(draft.interview(ctx, w, r.options.Timeout), context.Cause(ctx)); err != nil {
		return nil, err
	}
	d := draft.finish(time.Now())
	if _, damage = load(path); damage != nil {
		r.store.remember(s.gist, d)
	} else if err := r.store.save(s.gist, d); err != nil {
		w.Note(fmt.Sprintf("Cannot write to %s: %v. The decision lasts only for this run; --decisions names another folder.", r.store.dir, err))
	} else {
		w.Note(fmt.Sprintf(p.recorded, path))
	}
	return d, nil
}

// A watched notices whether a reply says anything.
type watched struct {
	chat.ReplyWriter
	spoke atomic.Bool
}

func (w *watched) Unwrap() chat.ReplyWriter { return w.ReplyWriter }

func (w *watched) Write(p []byte) (int, error) {
	if chat.Normalize(string(p)) != "" {
		w.spoke.Store(true)
	}
	return w.ReplyWriter.Write(p)
}
