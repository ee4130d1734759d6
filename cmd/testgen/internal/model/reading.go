package model

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"daehwa/cmd/testgen/internal/bind"
	"daehwa/cmd/testgen/internal/ir"
)

// A builder turns the lines of one answer into steps. It trusts no schema.
type builder struct {
	Bench
	question Question
	words    vocabulary
	lines    []line          // that are left
	used     map[string]bool // of the step's numbers, as written
	notes    ir.Notes
}

// reading returns nil for a refusal, or else the answer's steps or its fault.
func (b Bench) reading(q Question, words vocabulary, text string) (*bind.Reading, error) {
	var a answer
	switch err := json.Unmarshal([]byte(text), &a); {
	case err != nil:
		return nil, errors.New("it does not fit the schema")
	case !a.Convertible:
		return nil, nil
	case len(a.Lines) > maxLines:
		return nil, fmt.Errorf("it has more than %d lines", maxLines)
	}
	build := builder{Bench: b, question: q, words: words, lines: a.Lines, used: map[string]bool{}, notes: ir.Notes{Review: true}}
	build.assume("a model read it, as without one %s", q.Reason)
	steps, err := build.block()
	if err != nil {
		return nil, err
	}
	if len(build.lines) > 0 {
		return nil, fmt.Errorf("%q closes nothing", build.lines[0].Op)
	}
	bound, err := b.Adopt(steps)
	if err := cmp.Or(err, suits(steps, q.Section), build.unusedNumber()); err != nil {
		return nil, err
	}
	return &bind.Reading{Steps: bound, Notes: &build.notes}, nil
}

// suits keeps an expected result from bringing itself about, or passing unchecked.
func suits(steps []ir.Step, section ir.Section) error {
	has := map[ir.Type]bool{}
	ir.Walk(steps, func(s *ir.Step) { has[s.Type] = true })
	switch {
	case section != ir.Expected:
	case has[ir.Action]:
		return errors.New("an expected result sets and resets nothing")
	case !has[ir.Check] && !has[ir.MacroCall]:
		return errors.New("an expected result must check something")
	}
	return nil
}

func (b *builder) assume(format string, args ...any) {
	if text := fmt.Sprintf(format, args...); !slices.Contains(b.notes.Assumptions, text) {
		b.notes.Assumptions = append(b.notes.Assumptions, text)
	}
}

// take removes the next line if it is one of some kinds.
func (b *builder) take(kinds ...op) (l line, ok bool) {
	if ok = len(b.lines) > 0 && slices.Contains(kinds, b.lines[0].Op); ok {
		l, b.lines = b.lines[0], b.lines[1:]
	}
	return l, ok
}

// block reads up to an else or an end.
func (b *builder) block() (steps []ir.Step, err error) {
	for len(b.lines) > 0 && b.lines[0].Op != opElse && b.lines[0].Op != opEnd {
		l := b.lines[0]
		b.lines = b.lines[1:]
		built, err := b.op(l)
		if err != nil {
			return nil, err
		}
		steps = append(steps, ir.Step{Op: built})
	}
	return steps, nil
}

func (b *builder) op(l line) (*ir.Op, error) {
	if l.Time != unused && !slices.Contains([]op{opWait, opWithin, opThroughout, opPulses}, l.Op) {
		return nil, fmt.Errorf("%q takes no time: use wait, within or throughout", l.Op)
	}
	switch l.Op {
	case opSet:
		return b.set(l)
	case opWait:
		seconds, err := b.seconds(l.Time)
		return &ir.Op{Type: ir.Wait, Value: &seconds, Unit: ir.UnitSeconds, Written: l.Time}, err
	case opReset:
		if l.Name == unused {
			return &ir.Op{Type: ir.Action, Verb: ir.Reset}, nil
		}
		return &ir.Op{Type: ir.Action, Verb: ir.Reset, Signal: ir.Signal{ECU: l.Name}}, offered(l.Name, b.words.names)
	case opCall:
		return b.call(l)
	case opCheck:
		return b.check(l, ir.Now, 0)
	case opWithin:
		return b.check(l, ir.Within, b.Defaults.Within)
	case opThroughout:
		return b.check(l, ir.Throughout, b.Defaults.Throughout)
	case opPulses:
		return b.pulses(l)
	case opIf:
		return b.branch(l)
	case opRepeat:
		return b.loop(l)
	}
	return nil, fmt.Errorf("%q cannot start a step", l.Op)
}

func (b *builder) set(l line) (*ir.Op, error) {
	if l.Operator != unused && l.Operator != ir.Equal {
		return nil, fmt.Errorf("set cannot use %q", l.Operator)
	}
	s, values, err := b.operands(l, 1)
	if err != nil {
		return nil, err
	}
	return &ir.Op{Type: ir.Action, Verb: ir.Set, Signal: s.Logical(), Value: &values[0], Written: l.Values[0], Unit: s.Unit}, nil
}

func (b *builder) branch(l line) (built *ir.Op, err error) {
	built = &ir.Op{Type: ir.Control, Verb: ir.If}
	if built.Condition, err = b.condition(l); err != nil {
		return nil, err
	}
	if built.Then, err = b.block(); err != nil {
		return nil, err
	}
	if _, ok := b.take(opElse); ok {
		built.Else, err = b.block()
	}
	return built, cmp.Or(err, b.end(l))
}

func (b *builder) loop(l line) (*ir.Op, error) {
	if len(l.Values) != 1 {
		return nil, errors.New("repeat takes one value")
	}
	n, err := b.number(l.Values[0])
	if _, isTime := n.seconds(); err != nil || isTime || n.value != float64(int32(n.value)) {
		return nil, fmt.Errorf("%q is not a count", l.Values[0])
	}
	body, err := b.block()
	return &ir.Op{Type: ir.Control, Verb: ir.Loop, Count: int(n.value), Body: body}, cmp.Or(err, b.end(l))
}

func (b *builder) end(opening line) error {
	if _, ok := b.take(opEnd); !ok {
		return fmt.Errorf("%q has no end", opening.Op)
	}
	return nil
}
