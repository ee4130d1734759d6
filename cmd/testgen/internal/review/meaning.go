package review

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"daehwa/chat"
	"daehwa/cmd/testgen/internal/plan/compile"
	"daehwa/cmd/testgen/internal/project"
)

const (
	keep        = "Keep"
	keepLiteral = "Keep it for these numbers only"
)

// askMeaning asks until a meaning is kept, or the step has another answer. It
// starts with any meaning that is given, which may be a model's draft.
func (w *walk) askMeaning(ctx context.Context, t topic, meaning string, isDraft bool) (saved string, err error) {
	for {
		q, lesson := w.whatMeaning(t, meaning, isDraft)
		answer, err := w.user.Ask(ctx, q)
		switch {
		case err != nil:
			return "", err
		case answer.Choice == 0:
			meaning, isDraft = answer.Text, false
			continue
		case answer.Text == keepLiteral:
			lesson.Line = lesson.Literal
		case answer.Text != keep:
			return w.leave(ctx, t, answer.Text)
		}
		return fmt.Sprintf("Saved in %s:\n%s", w.Project.PhrasesPath(), indent(lesson.Line)), w.Project.Teach(lesson.Line)
	}
}

// whatMeaning offers to keep a meaning that converts, and else asks for one.
func (w *walk) whatMeaning(t topic, meaning string, isDraft bool) (chat.Question, project.Lesson) {
	q := chat.Question{Options: t.options(), Default: 1, FreeText: true}
	why := "Not converted: " + compile.Explain("", t.step.Refusal)
	if meaning != "" {
		lesson, err := w.Project.Lesson(w.survey, t.step.Text, meaning)
		if err == nil {
			return w.offer(q, t, lesson, isDraft), lesson
		}
		why = fmt.Sprintf("“%s” cannot be kept: %v", meaning, err)
	}
	q.Text = fmt.Sprintf("What does this step mean? %s\n%s\nType it in the notation (A := 1; Wait(2s); B == 1 within 1s), or in words that convert.", t.where(), why)
	return q, project.Lesson{}
}

// offer adds a lesson to q. Enter keeps only what the user typed, and only if no step that converts would change.
func (w *walk) offer(q chat.Question, t topic, lesson project.Lesson, isDraft bool) chat.Question {
	opening, keeps := "Keep this meaning?", []string{keep}
	if isDraft {
		opening = "A model wrote this. Is it right?"
	}
	if lesson.Literal != "" {
		keeps = append(keeps, keepLiteral)
	}
	if isDraft || slices.ContainsFunc(lesson.Effects, func(e project.Effect) bool { return e.Before.Understood() }) {
		q.Default += len(keeps)
	}
	q.Options = append(keeps, q.Options...)
	lines := []string{opening + " " + t.where(), indent(w.describe(lesson.Reading, t.step.Section)), "As a phrase:", indent(lesson.Line)}
	q.Text = strings.Join(slices.Concat(lines, w.effects(lesson.Effects), []string{"Type a number, or another meaning."}), "\n")
	return q
}

func (w *walk) effects(all []project.Effect) []string {
	const maxListed = 6
	if len(all) == 0 {
		return nil
	}
	lines := []string{fmt.Sprintf("Other steps that it fits: %d.", len(all))}
	for _, e := range all[:min(len(all), maxListed)] {
		var after string
		if e.After.Understood() {
			after = w.Project.Notation(e.After, e.Section)
		} else {
			after = "not converted: " + e.After.Notes.Reason
		}
		if e.Before.Understood() {
			after += " (CHANGED from " + w.Project.Notation(e.Before, e.Section) + ")"
		}
		lines = append(lines, indent(e.Text.Text+" → "+after))
	}
	return lines
}
