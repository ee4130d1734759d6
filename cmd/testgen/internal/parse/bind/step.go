package bind

import (
	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/parse/refusal"
)

// A Reading is what one text does.
type Reading struct {
	Steps []Step
	Notes *ir.Notes // or nil
}

// A Step is an Op, and what its text says of when it runs. Package timing makes the IR of it.
type Step struct {
	*ir.Op                  // without the steps that are nested in it
	Then, Else, Body []Step // those

	Cue     Cue
	Follows bool // the text puts it after the step before, and not beside it
	// Due is when the change that a check looks for comes, in seconds after its
	// stimulus, give or take Slack if that is given.
	Due, Slack float64
	Release    *ir.Op   // of a press: the set that must come before the next
	Variants   []*ir.Op // if the case is to run once with each; the first is the Op
}

// A Cue marks a step whose place or length depends on the rest of its case.
type Cue uint8

// The cues.
const (
	Plain   Cue = iota
	Until       // a wait whose Value is a time from the start of the case
	Chosen      // a wait whose length the sheet does not give
	Delay       // a wait from the stimulus to a result
	Default     // a check whose time is the project's default
	Earlier     // it belongs before the stimulus: a Remember, or the check of what a change starts from

	endsHold // a set that ends a hold, unless the text goes on to end it; with no Value the text must
)

// Refused is the Reading of a text that is not converted. The span of r lies in text.
func Refused(r *refusal.Refusal, text string) Reading {
	notes := &ir.Notes{Reason: r.Reason, Code: string(r.Code), Words: r.Span.Of(text), Candidates: r.Candidates}
	if r.Code.NeedsSignal() {
		notes.Phrase = notes.Words
	}
	return Reading{Steps: []Step{{Op: &ir.Op{Type: ir.Unknown}}}, Notes: notes}
}

// Understood reports whether the text was converted.
func (r Reading) Understood() bool { return len(r.Steps) == 0 || r.Steps[0].Type != ir.Unknown }

// Code returns that of a Reading that is not Understood.
func (r Reading) Code() refusal.Code { return refusal.Code(r.Notes.Code) }

func wait(seconds float64) Step {
	return Step{Op: &ir.Op{Type: ir.Wait, Value: &seconds, Unit: ir.UnitSeconds}, Follows: true}
}
