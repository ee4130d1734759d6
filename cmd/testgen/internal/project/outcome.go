package project

import (
	"fmt"
	"strings"
)

// An Outcome counts what a Job did.
type Outcome struct {
	Coverage
	Skipped     int
	Unconverted int // steps and rows, each once
	ToReview    int // texts that a model has read, each once
	Written     []string
}

func (o Outcome) String() string {
	text := o.Coverage.String()
	if o.Skipped > 0 {
		text += fmt.Sprintf(", %d skipped", o.Skipped)
	}
	if o.Unconverted > 0 {
		text += ", " + count(o.Unconverted, "step") + " not converted"
	}
	if o.ToReview > 0 {
		text += ", " + count(o.ToReview, "step") + " by a model to review"
	}
	if len(o.Written) > 0 {
		text += "; wrote " + strings.Join(o.Written, " and ")
	}
	return text
}

// Summary returns the totals, and then what would complete the most cases.
func (o Outcome) Summary() []string {
	const shown = 5
	lines := []string{o.String()}
	if len(o.Gaps) > 0 {
		lines = append(append(lines, "What is missing, in the order that testgen review takes:"), o.Missing(shown)...)
	}
	return lines
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}
