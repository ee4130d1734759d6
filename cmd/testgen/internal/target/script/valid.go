package script

import (
	"errors"
	"fmt"
	"math"

	"daehwa/cmd/testgen/internal/ir"
)

// maxSeconds is what a signed 32-bit count of milliseconds holds: 24 days.
const maxSeconds = math.MaxInt32 / 1000

var errNumber = errors.New("a value is missing, or is not a finite number")

// Valid checks that op has the fields that its verb uses, so that a writer can
// rely on them, and that nameable accepts each of its signals.
func Valid(op *ir.Op, nameable func(ir.Signal) error) error {
	v := validator{nameable: nameable}
	switch t, verb := op.Type, op.Verb; {
	case t == ir.Unknown, t == ir.Action && verb == ir.Reset:
	case t == ir.Action && verb == ir.Set:
		v.signal(op.Signal)
		v.numbers(op.Value)
	case t == ir.Wait:
		if v.numbers(op.Value); v.err == nil && *op.Value != 0 {
			v.times(*op.Value)
		}
	case t == ir.Check && verb == ir.Now, t == ir.Control && verb == ir.If:
		v.condition(op.Condition)
	case t == ir.Check && (verb == ir.Within || verb == ir.Throughout):
		v.condition(op.Condition)
		v.times(op.Seconds)
	case t == ir.Check && verb == ir.Pulses && op.Pulse != nil:
		v.signal(op.Signal)
		v.numbers(&op.Pulse.On, &op.Pulse.Off, &op.Pulse.Tolerance)
		v.times(op.Seconds, op.Pulse.OnSeconds, op.Pulse.OffSeconds)
	case t == ir.Control && verb == ir.Loop:
		if op.Count < 1 || op.Count > math.MaxInt32 {
			return fmt.Errorf("a loop cannot run %d times", op.Count)
		}
	case t == ir.MacroCall:
		v.arguments(op.Args)
	default:
		return fmt.Errorf("there is no step of type %q and verb %q with these fields", t, verb)
	}
	return v.err
}

// A validator keeps the first error.
type validator struct {
	nameable func(ir.Signal) error
	err      error
}

func (v *validator) fail(err error) {
	if v.err == nil {
		v.err = err
	}
}

func (v *validator) signal(s ir.Signal) { v.fail(v.nameable(s)) }

func (v *validator) numbers(values ...*float64) {
	for _, value := range values {
		if value == nil || math.IsNaN(*value) || math.IsInf(*value, 0) {
			v.fail(errNumber)
		}
	}
}

func (v *validator) times(seconds ...float64) {
	for _, s := range seconds {
		if !(s > 0 && s <= maxSeconds) {
			v.fail(fmt.Errorf("a time must be above 0 and at most 24 days, not %g s", s))
		}
	}
}

func (v *validator) arguments(args []ir.Arg) {
	for _, arg := range args {
		switch {
		case arg.Signal != nil:
			v.signal(*arg.Signal)
		case arg.Text == nil || arg.Value != nil:
			v.numbers(arg.Value)
		}
	}
}

func (v *validator) condition(c *ir.Condition) {
	if c == nil {
		v.fail(errors.New("the step has no condition"))
		return
	}
	switch c.Operator {
	case ir.And, ir.Or:
		if len(c.Operands) == 0 {
			v.fail(fmt.Errorf("%q joins nothing", c.Operator))
		}
		for i := range c.Operands {
			v.condition(&c.Operands[i])
		}
	case ir.Between, ir.Inside:
		v.signal(c.Signal)
		if v.numbers(c.Min, c.Max); v.err == nil && *c.Min > *c.Max {
			v.fail(fmt.Errorf("the range from %g to %g is empty; write the lower bound first", *c.Min, *c.Max))
		}
	case ir.Equal, ir.NotEqual, ir.Less, ir.LessEqual, ir.Greater, ir.GreaterEqual:
		v.signal(c.Signal)
		v.numbers(c.Target)
	default:
		v.fail(fmt.Errorf("there is no operator %q", c.Operator))
	}
}

// Joins reports whether c is an and or an or.
func Joins(c *ir.Condition) bool { return c.Operator == ir.And || c.Operator == ir.Or }
