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
	"strings"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/parse/glossary"
	"daehwa/cmd/testgen/internal/parse/notation"
	"daehwa/cmd/testgen/internal/parse/refusal"
	"daehwa/cmd/testgen/internal/parse/retrieve"
	"daehwa/cmd/testgen/internal/parse/unit"
	"daehwa/cmd/testgen/internal/read/catalog"
	"daehwa/cmd/testgen/internal/read/macro"
)

const (
	maxDepth     = 16
	maxLoopCount = 1_000_000
	maxSeconds   = 7 * 24 * 60 * 60
)

// Defaults stand in for what a step leaves out, in seconds.
type Defaults struct {
	Within     float64 `yaml:"within"`
	Throughout float64 `yaml:"throughout"`
	Tolerance  float64 `yaml:"tolerance"` // of a pulse
}

// Hex says what a hexadecimal number is, on a signal with a factor or an offset.
// The zero value refuses it.
type Hex string

// The choices.
const (
	Raw      Hex = "raw"
	Physical Hex = "physical"
)

// Options are what a project says of its bench.
type Options struct {
	Defaults Defaults
	Press    float64 // seconds, for a press that gives none
	Hex      Hex
	DUT      []string // the ECUs under test: what they send is observed
	// Approved gives a signal for the [retrieve.Key] of a phrase.
	Approved map[string]*catalog.Signal
}

// A Bench is all that a name can mean. It is not safe for concurrent use.
type Bench struct {
	Options
	Index  *retrieve.Index
	Macros *macro.Library

	matches    map[string]retrieve.Result
	analysed   map[string][]glossary.Word
	candidates map[string][]string
}

// NewBench returns one for some signals and macros.
func NewBench(index *retrieve.Index, macros *macro.Library, options Options) *Bench {
	return &Bench{
		Options: options, Index: index, Macros: macros,
		matches: map[string]retrieve.Result{}, analysed: map[string][]glossary.Word{}, candidates: map[string][]string{},
	}
}

// Observes reports a signal that an ECU under test sends.
func (b *Bench) Observes(s *catalog.Signal) bool {
	return b.DUT != nil && slices.ContainsFunc(s.Senders(), func(sender string) bool {
		return slices.ContainsFunc(b.DUT, func(ecu string) bool { return strings.EqualFold(ecu, sender) })
	})
}

// A binder holds what is known in the middle of one text.
type binder struct {
	*Bench
	section ir.Section
	written func(notation.Span) string
	notes   ir.Notes

	last     []subject // what "it" stands for
	acted    []subject // those of the last set
	several  bool      // other signals than those have been named
	stimulus bool      // the clause in hand stands before an arrow
	clock    float64   // of the last At
	depth    int
}

// Bind returns the steps of some notation in a section of a case. written gives
// the sheet's words for a span of the notation.
func (b *Bench) Bind(node notation.Node, section ir.Section, written func(notation.Span) string) (Reading, *refusal.Refusal) {
	root, fault := arrange(node)
	if fault != nil {
		return Reading{}, fault
	}
	bd := binder{Bench: b, section: section, written: written}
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
	defer func(outer bool) { b.stimulus = outer }(b.stimulus)
	for i, p := range l.parts {
		if l.joint == notation.Arrow {
			b.stimulus = i < len(l.parts)-1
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

func (b *binder) branch(br *branch) (_ []Step, fault *refusal.Refusal) {
	step, acted := Step{Op: &ir.Op{Type: ir.Control, Verb: ir.If}}, b.last
	if br.askedBefore != nil {
		b.last = br.askedBefore
	}
	if step.Condition, fault = b.test(br.test); fault != nil {
		return nil, fault
	}
	if test, ok := br.test.(*clause); ok && test.aspect == event && br.otherwise == nil {
		b.warn(`the condition is asked once, and not waited for: write "wait until" if it is still to come`)
	}
	if next, ok := br.otherwise.(*branch); ok {
		next.askedBefore = b.last
	}
	if br.askedBefore != nil && b.last[0].Entry == br.askedBefore[0].Entry {
		b.last = acted
	}
	if step.Then, fault = b.block(br.then); fault == nil && br.otherwise != nil {
		step.Else, fault = b.block(br.otherwise)
	}
	return []Step{step}, fault
}

func (b *binder) loop(l *loop) ([]Step, *refusal.Refusal) {
	count, fault := countOf(l.times)
	if fault != nil {
		return nil, fault
	}
	body, fault := b.block(l.body)
	if fault == nil && l.cycle && !goesBackAndForth(body) {
		fault = refusal.New(refusal.Unclear, l.times.Where(), `it is unclear what is repeated: put that on a line of its own, as in "Repeat 2 times: …"`)
	}
	if fault != nil || count == 1 {
		return body, fault
	}
	body = b.withReleases(body)
	return []Step{{Op: &ir.Op{Type: ir.Control, Verb: ir.Loop, Count: count}, Body: body}}, nil
}

// withReleases ends a loop's body by letting go of what it only presses.
func (b *binder) withReleases(body []Step) []Step {
	for _, s := range body {
		if s.Release != nil && !goesBackAndForth(slices.DeleteFunc(slices.Clone(body), func(other Step) bool { return other.Signal != s.Signal })) {
			pause := wait(b.Press)
			pause.Cue = Chosen
			b.choose("%s is released after each press; a press and a pause last %s s (timing.press)", s.Keyword, notation.Format(b.Press))
			body = append(body, pause, Step{Op: s.Release, Follows: true}, pause)
		}
	}
	return body
}

// goesBackAndForth reports steps that act, and give each signal that they set several values.
func goesBackAndForth(steps []Step) bool {
	acts := false
	for _, s := range steps {
		changes := func(other Step) bool {
			return other.Verb == ir.Set && other.Signal == s.Signal && (*other.Value != *s.Value || other.Base != nil)
		}
		if s.Verb == ir.Set && !slices.ContainsFunc(steps, changes) {
			return false
		}
		acts = acts || s.Type == ir.Action || s.Type == ir.MacroCall
	}
	return acts
}

func countOf(n notation.Number) (int, *refusal.Refusal) {
	if n.Unit != "" || n.Value < 1 || n.Value > maxLoopCount || n.Value != float64(int(n.Value)) {
		return 0, refusal.New(refusal.BadValue, n.Where(), "%s is not a count from 1 to %d", n, maxLoopCount)
	}
	return int(n.Value), nil
}

// clause binds a call or a relation, behind any delay.
func (b *binder) clause(c *clause) (steps []Step, fault *refusal.Refusal) {
	if c.apart > 0 && (c.relation == nil || c.relation.Form != notation.Chain || c.mood != forced) {
		return nil, refusal.New(refusal.Unclear, c.Where(), "only values that are set in turn can stand a time apart")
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

func (b *binder) assume(format string, args ...any) { note(&b.notes.Assumptions, format, args...) }

func (b *binder) choose(format string, args ...any) { note(&b.notes.Chosen, format, args...) }

func (b *binder) warn(format string, args ...any) { note(&b.notes.Warnings, format, args...) }

func note(notes *[]string, format string, args ...any) {
	if text := fmt.Sprintf(format, args...); !slices.Contains(*notes, text) {
		*notes = append(*notes, text)
	}
}
