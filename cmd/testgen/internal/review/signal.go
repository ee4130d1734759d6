package review

import (
	"context"
	"fmt"
	"strings"

	"daehwa/chat"
	"daehwa/cmd/testgen/internal/parse/retrieve"
	"daehwa/cmd/testgen/internal/read/catalog"
)

const noSignal = "None: say what the step means"

// askSignal asks until a phrase has a signal, or its step another answer.
func (w *walk) askSignal(ctx context.Context, t topic, phrase string) (saved string, err error) {
	for words := phrase; ; {
		q, signals := w.whichSignal(ctx, t, phrase, words)
		answer, err := w.user.Ask(ctx, q)
		named := w.Project.Index.Catalog.Named(answer.Text)
		switch {
		case err != nil:
			return "", err
		case answer.Choice > len(signals) && answer.Text == noSignal:
			w.noSignal[retrieve.Key(phrase)] = true
			return w.askMeaning(ctx, t, "", false)
		case answer.Choice > len(signals):
			return w.leave(ctx, t, answer.Text)
		case answer.Choice > 0:
			named = signals[answer.Choice-1 : answer.Choice]
		case len(named) == 1:
		case strings.ContainsAny(answer.Text, "=(") || w.Project.Read(answer.Text, t.step.Section).Understood():
			return w.askMeaning(ctx, t, answer.Text, false)
		default:
			words = answer.Text
			continue
		}
		if err := w.Project.ApprovePhrase(phrase, named[0]); err != nil {
			return "", err
		}
		code := w.describe(w.Project.Read(t.step.Text.Text, t.step.Section), t.step.Section)
		return fmt.Sprintf("Saved: %s means %s.\n%s", phrase, named[0].FullName(), indent(code)), nil
	}
}

// whichSignal offers those that are like words, each with the code that it gives.
func (w *walk) whichSignal(ctx context.Context, t topic, phrase, words string) (q chat.Question, signals []*catalog.Signal) {
	const maxCandidates = 5
	q.Text = fmt.Sprintf("Which signal is “%s”? %s\nType a number, a signal's name, other words to search for, or what the whole step means.", phrase, t.where())
	for _, hit := range w.Project.Search(ctx, words, maxCandidates) {
		name := hit.Signal.FullName()
		if hit.Signal.Description != "" {
			name += " (" + hit.Signal.Description + ")"
		}
		code := w.describe(w.Project.Try(t.step.Text.Text, t.step.Section, phrase, hit.Signal), t.step.Section)
		signals, q.Options = append(signals, hit.Signal), append(q.Options, name+" → "+strings.ReplaceAll(code, "\n", "; "))
	}
	q.Options, q.Default, q.FreeText = append(q.Options, t.options(noSignal)...), len(signals)+1, true
	return q, signals
}
