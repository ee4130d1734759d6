package capl

import (
	"math"
	"strconv"
	"strings"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/target/script"
)

const (
	pollCounter = "poll"
	// unbounded stands for the open end of a range.
	unbounded = "1e300"
)

func (w *writer) check(s *ir.Step) {
	c := s.Condition
	report := `, "` + strconv.Itoa(s.ID) + `", ` + reported(s.Meta.OriginalText) + ");"
	expect := func(label, met string) { w.Labelled(label, w.name(expectThat.name), "(", met, report) }
	switch {
	case s.Verb == ir.Pulses:
		expect("", w.pulsing(s.Op))
	case s.Verb == ir.Now:
		expect(script.Labels(c), w.expression(c))
	case w.isPolled(s.Op):
		expect(script.Labels(c), w.poll(s.Op))
	case s.Verb == ir.Within:
		expect(script.Labels(c), w.awaiting(c, milliseconds(s.Seconds)))
	default:
		w.Labelled(script.Labels(c), w.name(expectThroughout.name),
			"(", w.expression(c), ", ", w.watching(c), ", ", milliseconds(s.Seconds), report)
	}
}

// isPolled reports whether op is a timed check for which CAPL has no function.
func (w *writer) isPolled(op *ir.Op) bool {
	c := op.Condition
	if op.Verb != ir.Within && op.Verb != ir.Throughout || c == nil {
		return false
	}
	return script.Joins(c) || c.Operator == ir.Inside || w.learn(c.Signal) == nil && isVariable(w.keys[c.Signal])
}

// poll writes a loop that ends when the outcome of op is known, and returns the outcome.
func (w *writer) poll(op *ir.Op) (met string) {
	polls, each := script.Polls(op.Seconds)
	i, count, holds := w.name(pollCounter), strconv.FormatInt(polls, 10), w.expression(op.Condition)
	undecided, met := "!("+holds+")", holds
	if op.Verb == ir.Throughout {
		undecided = "(" + holds + ")"
		met = i + " == " + count + " && " + undecided
	}
	w.Line("for (", i, " = 0; ", i, " < ", count, " && ", undecided, "; ", i, "++)")
	w.Nested(func() { w.wait(each) })
	return met
}

// asRange restates a comparison as lying in a range, bounds included, or else
// outside one. The second is how the strict comparisons stay strict.
func asRange(c *ir.Condition) (bounds string, inside bool) {
	if c.Operator == ir.Between {
		return number(*c.Min, c.Written) + ", " + number(*c.Max, c.Written), true
	}
	value := number(*c.Target, c.Written)
	switch c.Operator {
	case ir.GreaterEqual, ir.Less:
		return value + ", " + unbounded, c.Operator == ir.GreaterEqual
	case ir.LessEqual, ir.Greater:
		return "-" + unbounded + ", " + value, c.Operator == ir.LessEqual
	}
	return value + ", " + value, c.Operator == ir.Equal
}

// awaiting returns a wait for c. A wait is negative on error, hence the == 1.
func (w *writer) awaiting(c *ir.Condition, ms string) string {
	function := "testWaitForSignalOutsideRange"
	values, inside := asRange(c)
	if c.Operator == ir.Equal {
		function, values = "testWaitForSignalMatch", number(*c.Target, c.Written)
	} else if inside {
		function = "testWaitForSignalInRange"
	}
	return function + "(" + w.keys[c.Signal] + ", " + values + ", " + ms + ") == 1"
}

// watching returns a call that starts a check, which reports when c does not hold.
func (w *writer) watching(c *ir.Condition) string {
	function := "ChkStart_MsgSignalValueInvalid"
	bounds, inside := asRange(c)
	if inside {
		function = "ChkStart_MsgSignalValueRangeViolation"
	}
	return function + "(" + w.keys[c.Signal] + ", " + bounds + ")"
}

func (w *writer) pulsing(op *ir.Op) string {
	p := op.Pulse
	slack := math.Floor(p.Tolerance*1000 + 1e-6) // never more lenient than was asked
	return w.name(pulses.name) + "(" + strings.Join([]string{
		w.keys[op.Signal], number(p.On, ""), number(p.Off, ""),
		milliseconds(p.OnSeconds), milliseconds(p.OffSeconds), milliseconds(op.Seconds), number(slack, ""),
	}, ", ") + ") == 1"
}

// expression returns whether c holds now.
func (w *writer) expression(c *ir.Condition) string {
	if script.Joins(c) {
		parts := make([]string, len(c.Operands))
		for i := range c.Operands {
			if parts[i] = w.expression(&c.Operands[i]); strings.ContainsAny(parts[i], "&|") {
				parts[i] = "(" + parts[i] + ")"
			}
		}
		if c.Operator == ir.And {
			return strings.Join(parts, " && ")
		}
		return strings.Join(parts, " || ")
	}
	key := w.keys[c.Signal]
	value := "getSignal(" + key + ")"
	switch {
	case isVariable(key):
		value = "@" + key
	case c.Operator == ir.Equal:
		return "checkSignalMatch(" + key + ", " + number(*c.Target, c.Written) + ") == 1"
	case c.Operator == ir.Between:
		bounds, _ := asRange(c)
		return "checkSignalInRange(" + key + ", " + bounds + ") == 1"
	}
	switch c.Operator {
	case ir.Between:
		return number(*c.Min, c.Written) + " <= " + value + " && " + value + " <= " + number(*c.Max, c.Written)
	case ir.Inside:
		return number(*c.Min, c.Written) + " < " + value + " && " + value + " < " + number(*c.Max, c.Written)
	}
	return value + " " + string(c.Operator) + " " + number(*c.Target, c.Written)
}
