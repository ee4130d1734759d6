package review

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"daehwa/chat"
	"daehwa/cmd/testgen/internal/bind"
	"daehwa/cmd/testgen/internal/catalog"
	"daehwa/cmd/testgen/internal/compile"
	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/project"
	"daehwa/cmd/testgen/internal/retrieve"
	"daehwa/cmd/testgen/internal/target"
)

const (
	maxCandidates = 5
	maxListed     = 10
	skip, stop    = "Skip", "Stop here"
)

// A matter is a phrase that found no signal, or a text that a model has read.
type matter struct {
	key     string
	phrase  string // or none, for a model's reading
	first   compile.Line
	text    string
	reading bind.Reading
	places  map[string]bool
}

// walk asks about the most frequent matter until none is left. An answer may
// bring up another: a step is read only as far as its first doubt.
func (r *Responder) walk(ctx context.Context, w chat.ReplyWriter, reply io.Writer) error {
	asked, saved := map[string]bool{}, 0
	for stopped := false; ; {
		w.Status("converting")
		survey, err := r.Project.Survey(ctx, r.Cases, []target.Target{r.Target})
		if err != nil {
			return err
		}
		open := matters(survey, asked)
		if len(open) == 0 || stopped {
			r.summarize(reply, survey.Document, saved)
			return nil
		}
		for i, m := range open {
			asked[m.key] = true
			approved, err := r.settle(ctx, w, m, len(open)-i)
			if stopped = errors.Is(err, errStop); err != nil && !stopped {
				return err
			}
			if approved {
				saved++
			}
			if approved || stopped {
				break
			}
		}
	}
}

// matters returns those that are not asked yet. A model's reading that was passed
// over gives way to the phrase for which the grammar left its text.
func matters(s project.Survey, asked map[string]bool) (all []*matter) {
	byKey := map[string]*matter{}
	for _, c := range s.Cases {
		for _, line := range slices.Concat(c.Lines, c.Cleanup) {
			if line.Fault != nil || s.ByRules[line.Text].Understood() {
				continue
			}
			text, reading := s.Texts[line.Text], s.Readings[line.Text]
			key, phrase := string(text.Section)+" "+text.Text, ""
			if !reading.Understood() || asked[key] {
				phrase = s.ByRules[line.Text].Notes.Phrase
				if key = retrieve.Key(phrase); phrase == "" || asked[key] {
					continue
				}
			}
			if byKey[key] == nil {
				byKey[key] = &matter{key: key, phrase: phrase, first: line, text: text.Text, reading: reading, places: map[string]bool{}}
				all = append(all, byKey[key])
			}
			byKey[key].places[line.Source.String()+line.Written] = true
		}
	}
	slices.SortStableFunc(all, func(a, b *matter) int { return len(b.places) - len(a.places) })
	return all
}

// placeOf is the same for all the steps of one item of a cell, in any case that runs it.
func placeOf(s ir.Step) string { return s.Meta.String() + s.Meta.OriginalText }

func countMarked(doc *ir.Document) int {
	places := map[string]bool{}
	for _, c := range doc.Cases {
		for _, s := range slices.Concat(c.Steps, c.Cleanup) {
			if s.Meta.Notes != nil && s.Meta.Review {
				places[placeOf(s)] = true
			}
		}
	}
	return len(places)
}

func (m *matter) where(left int) string {
	return fmt.Sprintf("(steps: %d; questions left: %d)\n%s: %s", len(m.places), left-1, m.first.Source, m.text)
}

func (r *Responder) settle(ctx context.Context, w chat.ReplyWriter, m *matter, left int) (approved bool, err error) {
	if m.phrase == "" {
		return r.settleReading(ctx, w, m, left)
	}
	for words := m.phrase; ; {
		q, signals := r.whichSignal(ctx, m, words, left)
		answer, err := w.Ask(ctx, q)
		named := r.Project.Index.Catalog.Named(answer.Text)
		switch {
		case err != nil:
			return false, err
		case answer.Choice == len(signals)+1:
			return false, nil
		case answer.Choice > len(signals):
			return false, errStop
		case answer.Choice > 0:
			named = signals[answer.Choice-1 : answer.Choice]
		case len(named) != 1:
			words = answer.Text
			continue
		}
		if err := r.Project.ApprovePhrase(m.phrase, named[0]); err != nil {
			return false, err
		}
		w.Note(fmt.Sprintf("Saved: %s means %s.\n%s", m.phrase, named[0].FullName(), r.describe(r.Project.Read(m.text, m.first.Section), m.first.Section)))
		return true, nil
	}
}

// whichSignal offers those that are like words, each with the code that it gives.
func (r *Responder) whichSignal(ctx context.Context, m *matter, words string, left int) (q chat.Question, signals []*catalog.Signal) {
	q.Text = fmt.Sprintf("Which signal is “%s”? %s\nType a number, a signal's name, or other words to search for.", m.phrase, m.where(left))
	for _, hit := range r.Project.Search(ctx, words, maxCandidates) {
		name := hit.Signal.FullName()
		if hit.Signal.Description != "" {
			name += " (" + hit.Signal.Description + ")"
		}
		code := r.describe(r.Project.Try(m.text, m.first.Section, m.phrase, hit.Signal), m.first.Section)
		signals, q.Options = append(signals, hit.Signal), append(q.Options, name+" → "+strings.ReplaceAll(code, "\n", "; "))
	}
	q.Options, q.Default, q.FreeText = append(q.Options, skip, stop), len(signals)+1, true
	return q, signals
}

func (r *Responder) settleReading(ctx context.Context, w chat.ReplyWriter, m *matter, left int) (approved bool, err error) {
	answer, err := w.Ask(ctx, chat.Question{
		Text:    fmt.Sprintf("A model wrote this. Is it right? %s\n%s", m.where(left), indent(r.describe(m.reading, m.first.Section))),
		Options: []string{"Approve", skip, stop}, Default: 2,
	})
	switch {
	case err != nil || answer.Text == skip:
		return false, err
	case answer.Text == stop:
		return false, errStop
	}
	if err := r.Project.ApproveSteps(m.text, m.first.Section, m.reading.Steps); err != nil {
		return false, err
	}
	w.Note("Saved.")
	return true, nil
}

func (r *Responder) summarize(reply io.Writer, doc *ir.Document, saved int) {
	if saved > 0 {
		fmt.Fprintf(reply, "Approvals saved in %s: %d.\n", r.Project.Approved, saved)
	}
	var left []string
	seen := map[compile.Diagnostic]bool{}
	compile.Diagnose(compile.For(doc, r.Target.Refuses), func(d compile.Diagnostic) {
		if d.Unconverted && !seen[d] {
			seen[d], left = true, append(left, d.String())
		}
	})
	listed := strings.Join(left[:min(len(left), maxListed)], "\n")
	if len(left) > 0 {
		listed = fmt.Sprintf("Steps still not converted: %d.\n%s", len(left), indent(listed))
	}
	if n := countMarked(doc); n > 0 {
		listed = strings.TrimSpace(fmt.Sprintf("%s\nSteps still marked REVIEW: %d.", listed, n))
	}
	fmt.Fprintf(reply, "%s\nType any step to see its code, or “%s” to go through the rest again.", cmp.Or(listed, "Every step converts."), Opening)
}
