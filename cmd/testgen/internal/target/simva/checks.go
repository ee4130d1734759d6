package simva

import (
	"strings"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/target/script"
)

// A SIMVA check is named by a family and a comparison, as in turn_eq.
var (
	families    = map[ir.Verb]string{ir.Now: "is_", ir.Within: "turn_", ir.Throughout: "keep_"}
	comparisons = map[ir.Operator]string{
		ir.Equal: "eq", ir.NotEqual: "ne", ir.Less: "lt", ir.LessEqual: "le",
		ir.Greater: "gt", ir.GreaterEqual: "ge", ir.Between: "btw_in", ir.Inside: "btw_ex",
	}
)

func (w *writer) check(op *ir.Op) {
	switch {
	case op.Verb == ir.Pulses:
		p := op.Pulse
		args := []string{w.keys[op.Signal]}
		for _, v := range []float64{p.On, p.Off, p.OnSeconds, p.OffSeconds, op.Seconds, p.Tolerance} {
			args = append(args, script.Number(v, ""))
		}
		w.Line("simva.onoff_pulsing(", strings.Join(args, ", "), ")")
	case op.Verb == ir.Now:
		w.verdict(op.Condition)
	case !script.Joins(op.Condition):
		w.compare(op.Verb, op.Condition, ", "+script.Number(op.Seconds, ""))
	case op.Verb == ir.Within:
		w.poll(op.Seconds, func() { w.Line("if ", w.expression(op.Condition), ":") })
		w.verdict(op.Condition)
	default:
		w.poll(op.Seconds, func() {
			w.Line("held = ", w.expression(op.Condition))
			w.Line("if not held:")
		})
		w.verdict(op.Condition)
		// The verdict reads the signals anew, and they may have recovered by then.
		w.Line("if not held:")
		w.Nested(func() {
			w.Line(`raise AssertionError("the condition did not hold for `, script.Number(op.Seconds, ""), ` s")`)
		})
	}
}

// poll waits for a time, or until the if that until writes is true. It counts
// waits, and reads no clock, because the bench's time may be simulated.
func (w *writer) poll(seconds float64, until func()) {
	count, each := script.Polls(seconds)
	w.Line(repeat(count))
	w.Nested(func() {
		until()
		w.Nested(func() { w.Line("break") })
		w.wait(each)
	})
}

// verdict checks c now. What a check returns is not documented, so an or reads
// the signals to find an operand that holds, and checks that one or else the last.
func (w *writer) verdict(c *ir.Condition) {
	if !script.Joins(c) {
		w.compare(ir.Now, c, "")
		return
	}
	for i := range c.Operands {
		operand := &c.Operands[i]
		switch {
		case c.Operator == ir.And || len(c.Operands) == 1:
			w.verdict(operand)
			continue
		case i == 0:
			w.Line("if ", w.expression(operand), ":")
		case i < len(c.Operands)-1:
			w.Line("elif ", w.expression(operand), ":")
		default:
			w.Line("else:")
		}
		w.Nested(func() { w.verdict(operand) })
	}
}

func (w *writer) compare(verb ir.Verb, c *ir.Condition, timeArg string) {
	var values string
	if c.Operator == ir.Between || c.Operator == ir.Inside {
		values = script.Number(*c.Min, c.Written) + ", " + script.Number(*c.Max, c.Written)
	} else {
		values = script.Number(*c.Target, c.Written)
	}
	w.Labelled(script.Labels(c), "simva.", families[verb], comparisons[c.Operator], "(", w.keys[c.Signal], ", ", values, timeArg, ")")
}

// expression returns c as Python that reads the signals and records nothing.
func (w *writer) expression(c *ir.Condition) string {
	if script.Joins(c) {
		parts := make([]string, len(c.Operands))
		for i := range c.Operands {
			if parts[i] = w.expression(&c.Operands[i]); script.Joins(&c.Operands[i]) {
				parts[i] = "(" + parts[i] + ")"
			}
		}
		return strings.Join(parts, " "+string(c.Operator)+" ")
	}
	value := "simva.get_signal(" + w.keys[c.Signal] + ")"
	switch c.Operator {
	case ir.Between:
		return script.Number(*c.Min, c.Written) + " <= " + value + " <= " + script.Number(*c.Max, c.Written)
	case ir.Inside:
		return script.Number(*c.Min, c.Written) + " < " + value + " < " + script.Number(*c.Max, c.Written)
	}
	return value + " " + string(c.Operator) + " " + script.Number(*c.Target, c.Written)
}
