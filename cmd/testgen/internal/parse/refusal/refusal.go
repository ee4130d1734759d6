// Package refusal says why a text is not converted.
package refusal

import "fmt"

// A Code is the kind of a refusal. Programs branch on it, never on the wording.
type Code string

// The codes. They appear in the IR and the report, so their spelling stays.
const (
	Uncovered      Code = "uncovered"       // no rule explains some words
	Ambiguous      Code = "ambiguous"       // the rules give it several meanings
	Unclear        Code = "unclear"         // it does not say whether it sets or checks, or when
	Incomplete     Code = "incomplete"      // it lacks a number that it needs
	Misplaced      Code = "misplaced"       // its column, or its place in the case, does not allow it
	UnknownSignal  Code = "unknown-signal"  // a phrase fits no signal
	SeveralSignals Code = "several-signals" // a phrase fits more than one
	UnknownValue   Code = "unknown-value"   // a word is no value of its signal
	BadValue       Code = "bad-value"       // a signal cannot have a number, or a label is not one value
	UnknownMacro   Code = "unknown-macro"
	BadCall        Code = "bad-call" // a macro cannot take its arguments
	NotAStep       Code = "not-a-step"
	TooLarge       Code = "too-large"
)

// NeedsAuthor reports a fault that no reader could mend without guessing.
func (c Code) NeedsAuthor() bool {
	switch c {
	case SeveralSignals, BadValue, Incomplete, NotAStep, TooLarge:
		return true
	}
	return false
}

// NeedsSignal reports that naming a signal for the Words would settle it.
func (c Code) NeedsSignal() bool { return c == UnknownSignal || c == SeveralSignals }

// A Span is the bytes of a text from Start up to End.
type Span struct{ Start, End int }

// Of returns the part of text that s covers.
func (s Span) Of(text string) string { return text[s.Start:s.End] }

// A Refusal is an error.
type Refusal struct {
	Code       Code
	Span       Span     // of the words at fault
	Reason     string   // for people
	Candidates []string // what the words may mean, the likeliest first
}

// New formats the reason as fmt.Sprintf does.
func New(code Code, span Span, format string, args ...any) *Refusal {
	return &Refusal{Code: code, Span: span, Reason: fmt.Sprintf(format, args...)}
}

func (r *Refusal) Error() string { return r.Reason }
