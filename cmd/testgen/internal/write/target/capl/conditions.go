package capl

import (
	"strings"

	"daehwa/cmd/testgen/internal/ir"
)

// expression returns whether c holds now. No comparison holds of a signal that was
// never on the bus: getSignal would give its start value.
func (w *writer) expression(c *ir.Condition) string {
	if !c.Joins() {
		holds := w.comparison(c)
		if c.Base.IsLive() {
			holds += w.andHeard(c.Base.Signal)
		}
		return holds
	}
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

func (w *writer) comparison(c *ir.Condition) string {
	key := w.signalNames[c.Signal]
	if c.Operator == ir.Equal && c.Base == nil {
		if isVariable(key) {
			return "@" + key + " == " + number(*c.Target, c.Written)
		}
		return "checkSignalMatch(" + key + ", " + number(*c.Target, c.Written) + ") == 1" + w.andHeard(c.Signal)
	}
	s := w.adapter.span(c)
	low, high := s.ends(w.base(c.Base))
	var inside string
	switch {
	case !isVariable(key):
		inside = "checkSignalInRange(" + key + ", " + low + ", " + high + ") == 1"
	case s.low == -unbounded:
		inside = "@" + key + " <= " + high
	case s.high == unbounded:
		inside = "@" + key + " >= " + low
	default:
		inside = low + " <= @" + key + " && @" + key + " <= " + high
	}
	if s.outside {
		return "!(" + inside + ")" + w.andHeard(c.Signal)
	}
	return inside
}

// andHeard returns the end of a condition which asks that s has been on the bus.
func (w *writer) andHeard(s ir.Signal) string {
	if isVariable(w.signalNames[s]) {
		return ""
	}
	return " && " + w.use(isHeard) + "(" + w.signalNames[s] + ")"
}

// read returns the present value of s.
func (w *writer) read(s ir.Signal) string {
	if isVariable(w.signalNames[s]) {
		return "@" + w.signalNames[s]
	}
	return "getSignal(" + w.signalNames[s] + ")"
}

// base returns the value of b, or "" if it is nil.
func (w *writer) base(b *ir.Base) string {
	switch {
	case b == nil:
		return ""
	case b.IsLive():
		return w.read(b.Signal)
	}
	return w.remembered(b.Remembered)
}
