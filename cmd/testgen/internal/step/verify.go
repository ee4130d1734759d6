package step

import (
	"errors"
	"fmt"
	"slices"

	"daehwa/cmd/testgen/internal/catalog"
	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/macro"
)

// Verify holds steps that the grammar did not make, such as a model's, to the
// same rules: each is whole, and its signals, values and macros are the bench's.
func Verify(steps []ir.Step, signals *catalog.Catalog, macros *macro.Library) error {
	return verifier{signals, macros}.steps(steps, 0)
}

type verifier struct {
	signals *catalog.Catalog
	macros  *macro.Library
}

func (v verifier) steps(steps []ir.Step, depth int) error {
	if len(steps) == 0 {
		return errors.New("a list of steps is empty")
	}
	if depth > maxDepth {
		return errTooDeep
	}
	for _, s := range steps {
		if err := v.op(s.Op, depth); err != nil {
			return err
		}
	}
	return nil
}

func (v verifier) op(op *ir.Op, depth int) error {
	if op.Verb != ir.If && (op.Then != nil || op.Else != nil) || op.Verb != ir.Loop && op.Body != nil {
		return errors.New("only a branch or a loop holds steps")
	}
	type kind struct {
		ir.Type
		ir.Verb
	}
	switch (kind{op.Type, op.Verb}) {
	case kind{ir.Action, ir.Set}:
		return v.values(op.Signal, op.Value)
	case kind{ir.Action, ir.Reset}:
		if ecu, _ := v.signals.ECU(op.ECU); ecu != op.ECU {
			return fmt.Errorf("there is no ECU called %q", op.ECU)
		}
		return nil
	case kind{Type: ir.Wait}:
		if op.Value == nil || *op.Value < 0 || *op.Value > maxSeconds {
			return errors.New("a wait needs a time from 0 to a week")
		}
		return nil
	case kind{Type: ir.MacroCall}:
		return v.call(op)
	case kind{ir.Check, ir.Now}:
		return v.condition(op.Condition, depth)
	case kind{ir.Check, ir.Within}, kind{ir.Check, ir.Throughout}:
		return errors.Join(positive(op.Seconds), v.condition(op.Condition, depth))
	case kind{ir.Check, ir.Pulses}:
		if p := op.Pulse; p != nil {
			return errors.Join(positive(op.Seconds, p.OnSeconds, p.OffSeconds, p.Tolerance), v.values(op.Signal, &p.On, &p.Off))
		}
	case kind{ir.Control, ir.If}:
		err := errors.Join(v.condition(op.Condition, depth), v.steps(op.Then, depth+1))
		if err == nil && op.Else != nil {
			err = v.steps(op.Else, depth+1)
		}
		return err
	case kind{ir.Control, ir.Loop}:
		if op.Count >= 1 && op.Count <= maxLoopCount {
			return v.steps(op.Body, depth+1)
		}
	}
	return fmt.Errorf("a step of type %q and verb %q is not whole", op.Type, op.Verb)
}

func positive(times ...float64) error {
	if slices.ContainsFunc(times, func(t float64) bool { return t <= 0 || t > maxSeconds }) {
		return errors.New("a check's time must be above 0, and at most a week")
	}
	return nil
}

func (v verifier) values(logical ir.Signal, values ...*float64) error {
	signal := v.signals.Of(logical)
	if signal == nil {
		return fmt.Errorf("there is no signal called %q", logical.Keyword)
	}
	for _, value := range values {
		if value == nil {
			return fmt.Errorf("a value for %s is missing", signal.Name)
		} else if err := allows(signal, *value); err != nil {
			return err
		}
	}
	return nil
}

func (v verifier) condition(c *ir.Condition, depth int) error {
	switch {
	case c == nil:
		return errors.New("a condition is missing")
	case depth > maxDepth:
		return errTooDeep
	}
	switch c.Operator {
	case ir.Equal, ir.NotEqual, ir.Less, ir.LessEqual, ir.Greater, ir.GreaterEqual:
		return v.values(c.Signal, c.Target)
	case ir.Between, ir.Inside:
		err := v.values(c.Signal, c.Min, c.Max)
		if err == nil && *c.Min > *c.Max {
			err = errors.New("a range's minimum is above its maximum")
		}
		return err
	case ir.And, ir.Or:
		for i := range c.Operands {
			if err := v.condition(&c.Operands[i], depth+1); err != nil {
				return err
			}
		}
		if len(c.Operands) > 1 {
			return nil
		}
	}
	return fmt.Errorf("a condition with the operator %q is not whole", c.Operator)
}

func (v verifier) call(op *ir.Op) error {
	for _, arg := range op.Args {
		if arg.Signal != nil && v.signals.Of(*arg.Signal) == nil || arg.Signal == nil && arg.Value == nil && arg.Text == nil ||
			span(arg.Name, isNameByte) < len(arg.Name) || arg.Name != "" && isDigit(arg.Name[0]) {
			return fmt.Errorf("%s cannot take %q", op.Name, arg.Written)
		}
	}
	err := fmt.Errorf("there is no macro called %q", op.Name)
	for _, m := range v.macros.Named(op.Name) {
		if m.Name == op.Name {
			if _, err = m.Bind(op.Args); err == nil {
				break
			}
		}
	}
	return err
}
