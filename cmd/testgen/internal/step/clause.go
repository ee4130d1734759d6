package step

import (
	"errors"
	"fmt"
	"slices"

	"daehwa/cmd/testgen/internal/glossary"
	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/retrieve"
)

// A frame is what a clause says, before it is known whether it sets or checks.
// It has children, an op, or a signal.
type frame struct {
	operator ir.Operator
	children []*frame

	op *ir.Op // a wait, a macro call or a reset

	signal     *retrieve.Entry
	conditions []ir.Condition // two for a range that holds only one of its bounds
	said       retrieve.Result
	byLabel    bool         // the value is one of the signal's labels, or has its unit
	byDefault  bool         // it is a word, taken for 1 or 0 for want of a label
	stated     glossary.Set // the concepts of a value that is a word
	isAmount   bool         // its value is one number
	isBare     bool         // which has no unit
	converted  bool         // or one that is not the signal's
	borrows    bool         // it is only a subject, with its neighbour's predicate
	isPlural   bool         // it shares its predicate with another signal
	inherits   bool         // it names no signal, and means the last
	leads      bool         // a verb stands before the signal, as in an English command
	cycle      *token

	joint, roles          role
	traits                trait
	hasTopic              bool // the particle behind the signal is one
	mark                  role // of the particle behind the signal
	delay, within, during float64
	timeLeads             bool
	margin                float64 // of a pulse
}

func (f *frame) isTimed() bool { return f.within > 0 || f.during > 0 }

// acts reports a clause that is worded as something to do.
func (f *frame) acts() bool {
	return f.leads || f.mark&object != 0 && f.roles&(check|show) == 0 && f.conditions[0].Operator == ir.Equal
}

// commands reports a Korean clause whose verb acts, though no particle marks its object.
func (f *frame) commands() bool {
	const describes = check | steady | turns | must | show | become | stay | not | compare
	if f.mark != 0 || f.roles&describes != 0 {
		return false
	}
	return f.roles&set != 0 || f.traits&transitive != 0 || f.traits&light != 0 && !f.hasTopic
}

func (f *frame) leaves() (leaves []*frame) {
	if f.children == nil {
		return []*frame{f}
	}
	for _, child := range f.children {
		leaves = append(leaves, child.leaves()...)
	}
	return leaves
}

func (r *reader) clause(ts tokens) (*frame, error) {
	if len(ts) > maxClauseTokens {
		return nil, errors.New("the sentence is too long to follow: write a step a line")
	}
	if f, err := r.command(ts); f != nil || err != nil {
		return f, err
	}
	f, err := r.aboutSignal(ts.withAwaited())
	if err == nil {
		r.several = r.several || r.last != nil && r.last.signal != f.signal
		r.last = f
	}
	return f, err
}

// command reads a wait, a macro call or a reset. For anything else it returns nothing.
func (r *reader) command(ts tokens) (f *frame, err error) {
	f = &frame{}
	const filler = glue | open | closing | must
	switch at := ts.index(invoke); {
	case at >= 0:
		rest, err := f.takeTimes(slices.Delete(slices.Clone(ts), at, at+1))
		if err != nil || f.isTimed() || !rest.all(filler|call|check) {
			return nil, fmt.Errorf("%q is not understood beside the macro %s", rest.String(), ts[at].text)
		}
		f.op, err = r.call(ts[at])
		return f, err
	case ts.has(reset):
		rest, err := f.takeTimes(ts)
		names := slices.DeleteFunc(rest, func(t token) bool { return t.is(filler | reset | call) })
		ecu, known := r.index.Catalog.ECU(names.String())
		isObserved := r.section == ir.Expected || ts.has(subject|turns)
		if err == nil && !f.isTimed() && !isObserved && (known || len(names) == 0 && ts.marked(namesECU)) {
			f.op = &ir.Op{Type: ir.Action, Verb: ir.Reset, Signal: ir.Signal{ECU: ecu}}
			return f, nil
		}
	default:
		return r.wait(ts)
	}
	return nil, nil
}

func (r *reader) wait(ts tokens) (*frame, error) {
	verbs := wait | after
	if r.section != ir.Expected {
		verbs |= stay | drives
	}
	if !ts.has(verbs) {
		return nil, nil
	}
	rest := slices.DeleteFunc(slices.Clone(ts), func(t token) bool {
		return t.is(verbs|glue|during|open|closing|copula|must) || t.operator == ir.GreaterEqual || t.marked(idles) || t.is(until) && ts.isKorean()
	})
	switch {
	case len(rest) > 1 || len(rest) == 1 && !rest[0].is(number):
		return nil, nil
	case len(rest) == 0 && ts.has(wait):
		return nil, errors.New("it does not say how long to wait")
	case len(rest) == 0:
		return nil, nil
	}
	seconds, isTime := rest[0].seconds()
	switch {
	case ts.marked(limit) && ts.has(wait):
		return nil, errors.New("it gives the longest time to wait, and does not say for what")
	case rest[0].unit == "" && ts[0].is(wait) && ts.at(1).is(open):
		seconds = rest[0].value / 1000
	case !isTime && !ts.has(wait):
		return nil, nil
	case !isTime:
		return nil, fmt.Errorf("%s is not a time: give it ms or s, or write Wait(500) for milliseconds", rest[0].text)
	}
	if seconds < 0 || seconds > maxSeconds {
		return nil, fmt.Errorf("%s is not a time from 0 to a week", rest[0].text)
	}
	return &frame{op: waitOp(seconds, rest[0].text)}, nil
}

func waitOp(seconds float64, written string) *ir.Op {
	return &ir.Op{Type: ir.Wait, Value: &seconds, Unit: ir.UnitSeconds, Written: written}
}
