package review

import (
	"fmt"
	"slices"

	"daehwa/cmd/testgen/internal/project"
)

// A topic is a gap, and the step by which it is shown.
type topic struct {
	project.Gap
	step project.OpenStep
	list string // the step of which that is a clause, or ""
	left int    // topics after it
}

// where follows the first words of a question.
func (t topic) where() string {
	text := fmt.Sprintf("(%s; questions left: %d)\n%s, %s: %s", t.Reach(), t.left, t.step.Source, t.step.Section, t.step.Text.Text)
	if t.list != "" {
		text += "\nIt is part of: " + t.list
	}
	return text
}

// options returns those that give no meaning, after Skip and any others.
func (t topic) options(others ...string) []string {
	if t.list != "" {
		others = append(others, whole)
	}
	return slices.Concat([]string{skip}, others, []string{manual, stop})
}
