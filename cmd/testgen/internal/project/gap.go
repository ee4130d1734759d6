package project

import (
	"fmt"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/parse/refusal"
	"daehwa/cmd/testgen/internal/plan/compile"
)

// A Cause is the kind of a Gap. The report has these spellings.
type Cause string

// The causes.
const (
	NoSignal   Cause = "signal"     // a phrase has no one signal
	NoMacro    Cause = "macro"      // a name is no macro's
	NoMeaning  Cause = "step"       // the steps of one shape are refused
	Unsuited   Cause = "case"       // a case or a target does not allow a step, whatever it means
	Unreviewed Cause = "unreviewed" // a model has read the steps of one shape
)

// A Gap is one thing that some cases lack.
type Gap struct {
	Cause   Cause
	Subject string // the phrase, the macro's name or the shape; none if Unsuited
	Code    refusal.Code
	Reason  string // of its first step

	Cases     int // that it is in
	Completes int // those of them that have no other Gap
	Source    ir.Source
	Steps     []OpenStep // once for each text; none if Unsuited

	share float64 // the sum of its part in what each case lacks: 1/3 for a case with three gaps
}

// An OpenStep is a step or a clause of one that the rules refuse, and the first place that has it.
type OpenStep struct {
	compile.Text
	Refusal *ir.Notes
	Index   int // of the whole step in the Survey
	Source  ir.Source
}

// Title says in a line what is missing.
func (g Gap) Title() string {
	switch g.Cause {
	case NoSignal:
		return fmt.Sprintf("a signal for “%s”", shortened(g.Subject))
	case NoMacro:
		return "the macro " + g.Subject
	case Unsuited:
		return g.Reason
	default:
		if g.Code == refusal.Uncovered {
			return fmt.Sprintf("the meaning of “%s”", shortened(g.Subject))
		}
		return fmt.Sprintf("“%s”: %s", shortened(g.Subject), g.Reason)
	}
}

// Reach says what closing the gap would bring.
func (g Gap) Reach() string {
	return fmt.Sprintf("in %s, completes %d", count(g.Cases, "case"), g.Completes)
}

func shortened(text string) string {
	const most = 70
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most]) + "…"
	}
	return text
}
