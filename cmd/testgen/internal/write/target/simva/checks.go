package simva

import (
	"strconv"
	"strings"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/write/target/python"
	"daehwa/cmd/testgen/internal/write/target/script"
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
	c, seconds := op.Condition, script.Number(op.Seconds, "")
	switch {
	case op.Verb == ir.Together:
		w.tracks(op.Tracks)
	case op.Verb == ir.Pulses:
		w.pulses(op)
	case op.Verb == ir.Count:
		w.callTrack(script.Labels(c), expectCount, "lambda: "+w.expression(c), strconv.Itoa(op.Count), seconds)
	case op.Verb == ir.Now:
		w.verdict(c)
	case !w.inTrack && !c.Joins() && !c.Base.IsLive():
		w.compare(op.Verb, c, ", "+seconds)
	case op.Verb == ir.Within:
		w.within(op)
	default:
		w.throughout(op)
	}
}

func (w *writer) pulses(op *ir.Op) {
	p, args := op.Pulse, []string{w.signalNames[op.Signal]}
	for _, v := range []float64{p.On, p.Off, p.OnSeconds, p.OffSeconds, op.Seconds, p.Tolerance} {
		args = append(args, script.Number(v, ""))
	}
	if w.inTrack {
		w.callTrack("", expectPulses, args...)
	} else {
		w.Line("simva.onoff_pulsing(", strings.Join(args, ", "), ")")
	}
}

func (w *writer) within(op *ir.Op) {
	if holds := w.expression(op.Condition); w.inTrack {
		w.callTrack("", until, "lambda: "+holds, script.Number(op.Seconds, ""))
	} else {
		w.poll(op.Seconds, func() { w.Line("if ", holds, ":") })
	}
	w.verdict(op.Condition)
}

func (w *writer) throughout(op *ir.Op) {
	holds, seconds := w.expression(op.Condition), script.Number(op.Seconds, "")
	if w.inTrack {
		w.Line("held = not (yield from ", w.use(until), "(lambda: not (", holds, "), ", seconds, "))")
	} else {
		w.poll(op.Seconds, func() {
			w.Line("held = ", holds)
			w.Line("if not held:")
		})
	}
	w.verdict(op.Condition)
	// The verdict reads the signals anew, and they may have recovered by then.
	w.FailIf("not held", "the condition did not hold for "+seconds+" s")
}

// poll waits for a time, or until the if that until writes is true. It counts
// waits, and reads no clock, because the bench's time may be simulated.
func (w *writer) poll(seconds float64, until func()) {
	count, each := script.Polls(seconds)
	w.Line(python.Repeat(count))
	w.Nested(func() {
		until()
		w.Nested(func() { w.Line("break") })
		w.wait(each)
	})
}

// verdict checks c now. What a check returns is not documented, so an or reads
// the signals to find an operand that holds, and checks that one or else the last.
func (w *writer) verdict(c *ir.Condition) {
	if !c.Joins() {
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
		values = w.value(*c.Min, c.Written, c.Base) + ", " + w.value(*c.Max, c.Written, c.Base)
	} else {
		values = w.value(*c.Target, c.Written, c.Base)
	}
	w.Labelled(script.Labels(c), "simva.", families[verb], comparisons[c.Operator], "(", w.signalNames[c.Signal], ", ", values, timeArg, ")")
}

// expression returns c as Python that reads the signals and records nothing.
func (w *writer) expression(c *ir.Condition) string {
	if c.Joins() {
		parts := make([]string, len(c.Operands))
		for i := range c.Operands {
			if parts[i] = w.expression(&c.Operands[i]); c.Operands[i].Joins() {
				parts[i] = "(" + parts[i] + ")"
			}
		}
		return strings.Join(parts, " "+string(c.Operator)+" ")
	}
	value := "simva.get_signal(" + w.signalNames[c.Signal] + ")"
	switch c.Operator {
	case ir.Between:
		return w.value(*c.Min, c.Written, c.Base) + " <= " + value + " <= " + w.value(*c.Max, c.Written, c.Base)
	case ir.Inside:
		return w.value(*c.Min, c.Written, c.Base) + " < " + value + " < " + w.value(*c.Max, c.Written, c.Base)
	}
	return value + " " + string(c.Operator) + " " + w.value(*c.Target, c.Written, c.Base)
}

// value returns v, or its sum with a base. A sum is rounded, as 0.1 + 0.2 is not 0.3.
func (w *writer) value(v float64, written string, base *ir.Base) string {
	var from string
	switch {
	case base == nil:
		return script.Number(v, written)
	case base.IsLive():
		from = "simva.get_signal(" + w.signalNames[base.Signal] + ")"
	default:
		from = w.Remembered(base.Remembered)
	}
	if v == 0 {
		return from
	}
	return "round(" + script.Offset(from, v) + ", 9)"
}
