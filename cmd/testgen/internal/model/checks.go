package model

import (
	"cmp"
	"errors"
	"strings"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/notation"
)

func (b *builder) check(l line, verb ir.Verb, defaultSeconds float64) (*ir.Op, error) {
	c, err := b.condition(l)
	if err != nil {
		return nil, err
	}
	built := &ir.Op{Type: ir.Check, Verb: verb, Signal: c.Signal, Value: c.Target, Written: c.Written, Condition: c}
	if s := b.Signals.Of(c.Signal); s != nil {
		built.Unit = s.Unit
	}
	if verb != ir.Now {
		built.Seconds, err = b.secondsOr(l.Time, defaultSeconds)
	}
	return built, err
}

// condition reads a comparison, and those that the next lines join to it.
func (b *builder) condition(first line) (*ir.Condition, error) {
	var joined ir.Condition
	for l := first; ; {
		c, err := b.comparison(l)
		if err != nil {
			return nil, err
		}
		joined.Operands = append(joined.Operands, c)
		next, more := b.take(opAnd, opOr)
		switch {
		case !more && len(joined.Operands) == 1:
			return &c, nil
		case !more:
			return &joined, nil
		case joined.Operator != "" && joined.Operator != ir.Operator(next.Op):
			return nil, errors.New(`one condition cannot mix "and" with "or"`)
		case next.Time != unused && next.Time != first.Time:
			return nil, errors.New("one condition has one time")
		}
		joined.Operator, l = ir.Operator(next.Op), next
	}
}

func (b *builder) comparison(l line) (ir.Condition, error) {
	count := 1
	if l.Operator == ir.Between {
		count = 2
	}
	s, values, err := b.operands(l, count)
	if err != nil {
		return ir.Condition{}, err
	}
	c := ir.Condition{Operator: l.Operator, Signal: s.Logical(), Written: strings.Join(l.Values, "~")}
	if l.Operator == ir.Between {
		c.Min, c.Max = &values[0], &values[1]
	} else {
		c.Target = &values[0]
	}
	return c, nil
}

func (b *builder) pulses(l line) (*ir.Op, error) {
	if len(l.Values) != 4 {
		return nil, errors.New("pulses takes two values and two times")
	}
	s, values, err := b.operands(line{Op: l.Op, Name: l.Name, Values: l.Values[:2]}, 2)
	on, onErr := b.seconds(l.Values[2])
	off, offErr := b.seconds(l.Values[3])
	if err := cmp.Or(err, onErr, offErr); err != nil {
		return nil, err
	}
	if values[0] == values[1] {
		return nil, errors.New("pulses takes two different values")
	}
	const periods = 2
	seconds, err := b.secondsOr(l.Time, max(b.Defaults.Throughout, periods*(on+off)))
	b.assume("the tolerance is the default of %s s", notation.Format(b.Defaults.Tolerance))
	pulse := &ir.Pulse{On: values[0], Off: values[1], OnSeconds: on, OffSeconds: off, Tolerance: b.Defaults.Tolerance}
	return &ir.Op{Type: ir.Check, Verb: ir.Pulses, Signal: s.Logical(), Seconds: seconds, Pulse: pulse}, err
}
