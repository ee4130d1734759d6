// Package bind finds what notation means on one bench. It finds signals, labels
// and macros, converts units, checks ranges, and decides what is set and what is
// checked. It is the one validator: a rule's, a person's and a model's notation
// all pass through it.
//
//	notation ─▶ clauses, each with its manner ─▶ signals and values ─▶ steps
package bind

import (
	"fmt"
	"slices"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/parse/notation"
	"daehwa/cmd/testgen/internal/parse/refusal"
	"daehwa/cmd/testgen/internal/parse/unit"
)

const (
	maxDepth     = 16
	maxSteps     = 5_000
	maxLoopCount = 1_000_000
	maxSeconds   = 7 * 24 * 60 * 60
)

// A binder holds what is known in the middle of one text.
type binder struct {
	*Bench
	section ir.Section
	written func(notation.Span) string
	notes   ir.Notes

	last    []subject // those of the last clause, which "it" stands for
	acted   []subject // those of the last set
	several bool      // not all clauses so far have had the same

	hasCheck bool // a clause of the text says that it checks
	hasOrder bool // one has told the tester to set something

	stimulus bool    // the clause in hand stands before an arrow
	result   bool    // it stands after one
	clock    float64 // of the last At
	depth    int
	steps    int // so far
}

// Bind returns the steps of some notation in a section of a case. written gives
// the sheet's words for a span of the notation.
func (b *Bench) Bind(node notation.Node, section ir.Section, written func(notation.Span) string) (Reading, *refusal.Refusal) {
	root, fault := arrange(node)
	if fault != nil {
		return Reading{}, fault
	}
	bd := binder{Bench: b, section: section, written: written}
	bd.hasCheck = slices.ContainsFunc(clauses(root), func(c *clause) bool { return c.mood == checked || c.mood == ensured })
	steps, fault := bd.block(root)
	if fault != nil {
		return Reading{}, fault
	}
	reading := Reading{Steps: steps}
	if n := &bd.notes; n.Matches != nil || n.Assumptions != nil || n.Chosen != nil || n.Warnings != nil {
		reading.Notes = new(bd.notes)
	}
	return reading, nil
}

// block binds a whole text, or the body of a branch or a loop.
func (b *binder) block(p part) ([]Step, *refusal.Refusal) {
	if b.depth++; b.depth > maxDepth {
		return nil, refusal.New(refusal.TooLarge, p.Where(), "it is nested more than %d deep", maxDepth)
	}
	defer func() { b.depth-- }()
	steps, fault := b.part(p)
	if fault != nil {
		return nil, fault
	}
	return endHolds(steps, p.Where())
}

func (b *binder) part(p part) ([]Step, *refusal.Refusal) {
	switch p := p.(type) {
	case *list:
		if p.joint == notation.Or {
			return b.alternatives(p)
		}
		return b.list(p)
	case *branch:
		return b.branch(p)
	case *loop:
		return b.loop(p)
	}
	return b.clause(p.(*clause))
}

func (b *binder) list(l *list) (steps []Step, fault *refusal.Refusal) {
	defer func(stimulus, result bool) { b.stimulus, b.result = stimulus, result }(b.stimulus, b.result)
	for i, p := range l.parts {
		if l.joint == notation.Arrow {
			b.stimulus, b.result = i < len(l.parts)-1, i == len(l.parts)-1
		}
		more, fault := b.part(p)
		if fault != nil {
			return nil, fault
		}
		if n := len(steps); n > 0 && contradicts(steps[n-1], more[0]) {
			return nil, refusal.New(refusal.Unclear, l.Where(), "it is unclear when %s is to have each value", more[0].Keyword)
		}
		more[0].Follows = more[0].Follows || i > 0 && (l.joint != notation.And || isDeed(l.parts[i-1]))
		steps = append(steps, more...)
	}
	return steps, nil
}

// isDeed reports a set that has a verb. "And" puts what follows one in order.
func isDeed(p part) bool {
	c, ok := p.(*clause)
	return ok && c.mood == forced && c.relation != nil && c.relation.Sign != notation.Assign
}

// contradicts reports two checks that ask one signal for two values at one instant,
// and a release after presses that have released already.
func contradicts(a, b Step) bool {
	if n := len(a.Body); n > 1 && a.Body[n-1].Cue == Chosen && b.Verb == ir.Set {
		return a.Body[n-2].Signal == b.Signal && *a.Body[n-2].Value == *b.Value
	}
	isEquality := func(s Step) bool {
		return s.Verb == ir.Now && s.Due == 0 && s.Cue == Plain && s.Value != nil && s.Condition.Operator == ir.Equal
	}
	if a.Verb == ir.Now && a.Condition.Operator == ir.NotEqual && isEquality(b) && !b.Follows { // "not DIM, BRIGHT"
		return a.Signal == b.Signal
	}
	return isEquality(a) && isEquality(b) && a.Signal == b.Signal && *a.Value != *b.Value
}

// clause binds a call or a relation, behind any delay.
func (b *binder) clause(c *clause) (steps []Step, fault *refusal.Refusal) {
	if c.apart > 0 && (c.relation == nil || c.relation.Form != notation.Chain || c.mood != forced) {
		return nil, refusal.New(refusal.Unclear, c.Where(), "only values that are set in turn can stand a time apart")
	}
	if c.first && (b.hasOrder || b.acted != nil && b.section != ir.Precondition) {
		return nil, refusal.New(refusal.Unclear, c.Where(), "it is to be done first, and stands after another action: write them in their order")
	}
	if c.until > 0 {
		if c.during > 0 || c.until <= b.clock {
			return nil, refusal.New(refusal.Unclear, c.Where(), "its times do not fit together")
		}
		c.during = unit.Round(c.until - b.clock)
	}
	if c.call != nil {
		steps, fault = b.call(c)
	} else {
		steps, fault = b.relation(c)
	}
	if fault == nil {
		fault = b.leaveOutRemarks(c, steps)
	}
	if fault == nil {
		fault = c.fitsItsPlace(steps)
	}
	if b.steps += len(steps); b.steps > maxSteps {
		return nil, refusal.New(refusal.TooLarge, c.Where(), "it makes more than %d steps", maxSteps)
	}
	if fault != nil || c.after == 0 || steps[len(steps)-1].Due > 0 {
		return steps, fault
	}
	if c.slack > 0 {
		return nil, refusal.New(refusal.Unclear, c.Where(), "only a change that is checked can have a tolerance in time")
	}
	delay := wait(c.after)
	if b.section == ir.Expected && steps[0].Type == ir.Check && steps[0].Cue != Earlier {
		delay.Cue, delay.Follows = Delay, false
	}
	steps[0].Follows = true
	return slices.Insert(steps, 0, delay), nil
}

// fitsItsPlace refuses steps that the words around their clause cannot be about.
func (c *clause) fitsItsPlace(steps []Step) *refusal.Refusal {
	hasAmount := func(s Step) bool { return s.Count > 0 || s.Base != nil || s.Verb == ir.Remember }
	isWait := func(s Step) bool { return s.Type == ir.Wait }
	switch last := len(steps) - 1; {
	case c.single && slices.ContainsFunc(steps, hasAmount):
		return refusal.New(refusal.Unclear, c.Where(), "the time before it may be a moment of the case, or make a rate of it: write 시점에, or 동안")
	case c.ongoing && (steps[last].Verb == ir.Loop || slices.ContainsFunc(steps[:last], isWait)):
		return refusal.New(refusal.Unclear, c.Where(), "it takes time, and nothing else can be done meanwhile: write each set and wait in its order")
	}
	return nil
}

func (b *binder) assume(format string, args ...any) { note(&b.notes.Assumptions, format, args...) }

func (b *binder) choose(format string, args ...any) { note(&b.notes.Chosen, format, args...) }

func (b *binder) warn(format string, args ...any) { note(&b.notes.Warnings, format, args...) }

func note(notes *[]string, format string, args ...any) {
	if text := fmt.Sprintf(format, args...); !slices.Contains(*notes, text) {
		*notes = append(*notes, text)
	}
}
