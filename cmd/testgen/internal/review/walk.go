package review

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"daehwa/chat"
	"daehwa/cmd/testgen/internal/parse/refusal"
	"daehwa/cmd/testgen/internal/parse/retrieve"
	"daehwa/cmd/testgen/internal/plan/compile"
	"daehwa/cmd/testgen/internal/project"
	"daehwa/cmd/testgen/internal/write/target"
)

// The options that several questions have.
const (
	skip   = "Skip"
	manual = "Mark the step as manual"
	stop   = "Stop here"
	whole  = "Say what the whole step means" // for a clause
)

// A walk is one pass through what is missing.
type walk struct {
	*Responder
	user     chat.ReplyWriter
	survey   project.Survey
	coverage project.Coverage
	asked    map[askedStep]bool
	noSignal map[string]bool // the phrases of which the user has said that they name none
}

// An askedStep is not asked about again, unless an answer has brought up another gap in it.
type askedStep struct {
	cause   project.Cause
	subject string
	text    compile.Text
}

// walk asks until nothing is left. It converts again after each answer, since a
// step is read only as far as its first doubt.
func (r *Responder) walk(ctx context.Context, user chat.ReplyWriter, reply io.Writer) error {
	w := walk{Responder: r, user: user, asked: map[askedStep]bool{}, noSignal: map[string]bool{}}
	if err := w.convert(ctx); err != nil {
		return err
	}
	if len(w.coverage.Gaps) > 0 {
		user.Note(w.coverage.String() + ".")
	}
	for topics := w.topics(); len(topics) > 0; {
		t := topics[0]
		saved, err := w.settle(ctx, t)
		if errors.Is(err, errStop) {
			break
		} else if err != nil {
			return err
		}
		switch {
		case saved == "" && w.noSignal[retrieve.Key(t.Subject)]: // its other steps may mean something else
			w.markAsked(t.Gap, w.alike(t)...)
			topics = w.topics()
			continue
		case saved == "":
			w.markAsked(t.Gap, t.Steps...)
			topics = topics[1:]
			continue
		}
		w.markAsked(t.Gap, t.step)
		before := w.coverage
		if err := w.convert(ctx); err != nil {
			return err
		}
		user.Note(saved + "\n" + gain(before, w.coverage, t.Cause))
		topics = w.topics()
	}
	w.summarize(reply)
	return nil
}

func (w *walk) convert(ctx context.Context) (err error) {
	w.user.Status("converting")
	if w.survey, err = w.Project.Survey(ctx, w.Sheets.Cases, []target.Target{w.Target}); err == nil {
		w.coverage = w.Project.Coverage(w.survey, w.survey.Document, compile.For(w.survey.Document, w.Target.Refuses))
	}
	return err
}

func (w *walk) markAsked(g project.Gap, steps ...project.OpenStep) {
	for _, s := range steps {
		w.asked[askedStep{g.Cause, g.Subject, s.Text}] = true
	}
}

// topics returns a model's readings first, since the scripts hold them already.
func (w *walk) topics() (topics []topic) {
	for _, g := range slices.Concat(w.coverage.Drafts, w.coverage.Gaps) {
		isNew := func(s project.OpenStep) bool { return !w.asked[askedStep{g.Cause, g.Subject, s.Text}] }
		if i := slices.IndexFunc(g.Steps, isNew); i >= 0 {
			t := topic{Gap: g, step: g.Steps[i]}
			if text := w.survey.Texts[t.step.Index]; text != t.step.Text {
				t.list = text.Text
			}
			topics = append(topics, t)
		}
	}
	for i := range topics {
		topics[i].left = len(topics) - i - 1
	}
	return topics
}

// settle says what it has saved, or returns "" for a topic that was skipped.
func (w *walk) settle(ctx context.Context, t topic) (saved string, err error) {
	if t.Cause == project.Unreviewed {
		draft := w.Project.Notation(w.survey.Readings[t.step.Index], t.step.Section)
		if saved, err := w.askMeaning(ctx, t, draft, true); saved != "" || err != nil {
			return saved, err
		}
	}
	switch {
	case refusal.Code(t.step.Refusal.Code).NeedsSignal() && !w.noSignal[retrieve.Key(t.step.Refusal.Phrase)]:
		return w.askSignal(ctx, t, t.step.Refusal.Phrase)
	case t.Cause == project.Unreviewed:
		return "", nil
	}
	return w.askMeaning(ctx, t, "", false)
}

// leave acts on an option that gives no meaning.
func (w *walk) leave(ctx context.Context, t topic, option string) (saved string, err error) {
	switch option {
	case skip:
		return "", nil
	case stop:
		return "", errStop
	case whole:
		t.step.Text, t.step.Refusal, t.list = w.survey.Texts[t.step.Index], w.survey.ByRules[t.step.Index].Notes, ""
		return w.askMeaning(ctx, t, "", false)
	}
	texts := []string{w.survey.Texts[t.step.Index].Text}
	for _, s := range w.alike(t) {
		texts = append(texts, w.survey.Texts[s.Index].Text)
	}
	return fmt.Sprintf("Saved in %s: “%s” is manual.", w.Project.Approved, w.Project.Shape(t.step.Text.Text)), w.Project.MarkManual(texts...)
}

// alike returns the steps of a topic that differ from the one shown only in their numbers.
func (w *walk) alike(t topic) []project.OpenStep {
	shape := w.Project.Shape(t.step.Text.Text)
	return slices.DeleteFunc(slices.Clone(t.Steps), func(s project.OpenStep) bool {
		return !strings.EqualFold(w.Project.Shape(s.Text.Text), shape)
	})
}
