package bind

import (
	"slices"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/parse/notation"
	"daehwa/cmd/testgen/internal/parse/refusal"
)

// set gives a signal each value of a clause in turn, and holds the last for any time.
func (b *binder) set(c *clause, s subject, values []value) (steps []Step, fault *refusal.Refusal) {
	r := c.relation
	switch {
	case r.Form == notation.Range || r.Form == notation.Tolerance || c.bound != nil:
		return nil, noOneValue(c, s)
	case c.during > 0 && c.aspect == change:
		return nil, refusal.New(refusal.Incomplete, c.Where(), "it is a ramp, and does not say from which value %s starts", s.Name)
	case c.during > 0 && c.aspect != lasting && values[0].base != nil:
		return nil, refusal.New(refusal.Incomplete, c.Where(), "it is a ramp, and does not say from which value %s starts", s.Name)
	case r.Form == notation.Each && b.goesAndReturns(s, values):
		return nil, refusal.New(refusal.Unclear, c.Where(), `it is unclear whether %s has these values in turn, or one in each run: write "A -> B" for the first`, s.Name)
	case slices.ContainsFunc(r.Values, isReleased) && b.hasReleasePosition(s):
		return nil, refusal.New(refusal.Unclear, c.Where(), "it may let %s go, or move it to its position for release: give one of %s", s.Name, labelList(s.Signal))
	case c.within > 0:
		return nil, refusal.New(refusal.Unclear, c.Where(), `%s is set at once, and not within a time: write a ramp, wait first, or add "check"`, s.Name)
	case c.during > 0 && r.Form == notation.Chain && c.apart == 0:
		return nil, refusal.New(refusal.Unclear, c.Where(), "it is unclear which value of %s is held for the time", s.Name)
	}
	for _, v := range values {
		op, fault := b.setOp(c, s, v)
		if fault != nil {
			return nil, fault
		}
		if steps != nil && c.apart > 0 {
			steps = append(steps, wait(c.apart))
		}
		steps = append(steps, Step{Op: op, Follows: steps != nil || isDeed(c)})
	}
	switch name, _ := r.Values[0].(notation.Name); {
	case r.Form == notation.Each:
		steps = varied(steps)
	case r.Form == notation.Chain && len(values) == 2 && c.apart == 0 && s.Unit != "" && r.Sign != notation.Is:
		b.warn("%s jumps from one value to the other: give a time if it is a ramp", s.Name)
	case r.Form == notation.One && name.Is("pressed") && c.mood == forced && c.during == 0 && b.section == ir.Procedure:
		if up, ok := b.word(s, "released"); ok && up.numbers[0] != *steps[0].Value {
			steps[0].Release = setTo(s, up.numbers[0], "")
		}
	}
	b.warnIfObserved(s)
	if c.during == 0 {
		return steps, nil
	}
	return b.hold(c, s, steps)
}

func isReleased(v notation.Value) bool {
	name, _ := v.(notation.Name)
	return name.Is("released")
}

// hasReleasePosition reports a switch that has one besides that in which it rests.
func (b *binder) hasReleasePosition(s subject) bool {
	return s.Concepts["switch"] && b.labelsFor(s, "release") != nil && b.labelsFor(s, "neutral", "none", "idle", "off") != nil
}

// goesAndReturns reports a list that is more likely a sequence: a value comes twice, or it has both off and on.
func (b *binder) goesAndReturns(s subject, values []value) bool {
	for i, v := range values {
		if slices.ContainsFunc(values[:i], func(earlier value) bool { return slices.Equal(earlier.numbers, v.numbers) }) {
			return true
		}
	}
	has := func(state string) bool {
		v, ok := b.word(s, state)
		return ok && slices.ContainsFunc(values, func(other value) bool { return slices.Equal(other.numbers, v.numbers) })
	}
	return s.Unit == "" && has("on") && has("off")
}

// varied makes one step of those for each of a list of values.
func varied(steps []Step) []Step {
	first := steps[0]
	for _, step := range steps {
		first.Variants = append(first.Variants, step.Op)
	}
	return []Step{first}
}

func (b *binder) warnIfObserved(s subject) {
	if b.Observes(s.Signal) {
		b.warn("%s is forced, though an ECU under test sends it: a check of it shows nothing of that ECU", s.Name)
	}
}

func noOneValue(c *clause, s subject) *refusal.Refusal {
	return refusal.New(refusal.Incomplete, c.Where(), `it gives no one value to set %s to: give one, or add "check"`, s.Name)
}

func (b *binder) setOp(c *clause, s subject, v value) (*ir.Op, *refusal.Refusal) {
	n, fault := v.one(s)
	if fault != nil {
		return nil, fault
	}
	written := b.written(v.at)
	switch operator := c.operator(); {
	case operator == ir.Equal && (v.base == nil || v.base.Remembered == ""):
	case v.base != nil:
		return nil, noOneValue(c, s)
	case operator == ir.NotEqual:
		// "Not pressed" is a value where there is only one other. "Do not press" is nothing to do.
		other, ok := otherValue(s, n)
		if !ok || c.aspect != state && c.mood == forced {
			return nil, noOneValue(c, s)
		}
		n, written = other, ""
	default:
		side := 1.0
		if operator == ir.Less || operator == ir.LessEqual {
			side = -1
		}
		bound := n
		n, written = nearest(s.Signal, n, side, operator == ir.Less || operator == ir.Greater), ""
		b.choose("%s is set to %s, the nearest value that is %s %s", s.Name, withUnit(n, s.Signal), operator, notation.Format(bound))
		fault = Allows(s.Signal, n, v.at)
	}
	op := setTo(s, n, written)
	op.Base = v.base
	return op, fault
}

func setTo(s subject, n float64, written string) *ir.Op {
	return &ir.Op{Type: ir.Action, Verb: ir.Set, Signal: s.Logical(), Value: &n, Written: written, Unit: s.Unit}
}

func otherValue(s subject, n float64) (float64, bool) {
	switch {
	case len(s.Labels) == 2 && s.Labels[0].Value == n:
		return s.Labels[1].Value, true
	case len(s.Labels) == 2:
		return s.Labels[0].Value, s.Labels[1].Value == n
	}
	return 1 - n, isBinary(s) && s.Range != nil && s.Range.Min == 0
}

// hold waits, and says what becomes of the signal then. A quantity stays, as does
// whatever is "kept". A switch that is on for a time goes off.
func (b *binder) hold(c *clause, s subject, steps []Step) ([]Step, *refusal.Refusal) {
	end := Step{Op: &ir.Op{Type: ir.Action, Verb: ir.Set, Signal: s.Logical()}, Cue: endsHold, Follows: true}
	if off, ok := b.word(s, "released"); ok && isBinary(s) && off.numbers[0] != *steps[len(steps)-1].Value {
		end.Op = setTo(s, off.numbers[0], "")
	}
	isState := c.mood <= stated && b.section == ir.Precondition || c.mood == stated && b.section != ir.Procedure
	stays := c.aspect == lasting || isState || s.Unit != ""
	switch {
	case c.borrowsTime && !stays && end.Value != nil:
		return nil, refusal.New(refusal.Unclear, c.Where(), "it is unclear whether %s is released after the time: write a line for each set, and the wait", s.Name)
	case c.borrowsTime: // the next clause waits
		return steps, nil
	case stays:
		b.assume("%s keeps its value after the time, until a step sets it again", s.Name)
		return append(steps, wait(c.during)), nil
	}
	return append(steps, wait(c.during), end), nil
}

// endHolds keeps the end of each hold that the text does not end itself.
func endHolds(steps []Step, at notation.Span) (kept []Step, fault *refusal.Refusal) {
	for i, step := range steps {
		if step.Cue == endsHold {
			later := steps[i+1:]
			if end := slices.IndexFunc(later, func(s Step) bool { return s.Verb != ir.Set }); end >= 0 {
				later = later[:end]
			}
			if slices.ContainsFunc(later, func(s Step) bool { return s.Signal == step.Signal }) {
				continue
			}
			if step.Cue = Plain; step.Value == nil {
				return nil, refusal.New(refusal.Incomplete, at, "it does not say what becomes of %s after the time: set it, wait, and set it again", step.Keyword)
			}
		}
		kept = append(kept, step)
	}
	return kept, nil
}
