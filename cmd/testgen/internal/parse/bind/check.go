package bind

import (
	"cmp"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/parse/notation"
	"daehwa/cmd/testgen/internal/parse/refusal"
)

// check observes one signal.
func (b *binder) check(c *clause, s subject, values []value) (steps []Step, fault *refusal.Refusal) {
	isOwnSwitch := b.Drives(s.Signal) && isBinary(s) && s.isUnsaidSwitch()
	if isOwnSwitch && b.section == ir.Expected { // any ECU would pass
		return nil, suggest(s.Entry, s.name.Where(), showsNoEffect)
	}
	m := c.manner
	switch {
	case c.still && c.after > 0 && m.aspect != lasting:
		m.aspect = state
	case c.isAwaited && b.section == ir.Procedure:
		m.aspect = change
	}
	switch form := c.relation.Form; {
	case form == notation.Chain && len(values) > 2:
		return b.changes(c, s, values)
	case form == notation.Chain && m.aspect == lasting:
		return nil, refusal.New(refusal.Unclear, c.Where(), comesAndStays)
	case form == notation.Chain:
		from, fault := b.compare(s, ir.Equal, values[0])
		if fault != nil {
			return nil, fault
		}
		m.aspect, steps = change, []Step{{Op: checkOp(from, ir.Now, 0, s.Unit), Cue: Earlier}}
	case form == notation.Each:
		return b.checkEach(c, s, values)
	}
	condition, fault := b.condition(c, s, values)
	if fault != nil {
		return nil, fault
	}
	if m.never && m.aspect == change && condition.Operator == ir.NotEqual && s.Unit != "" && condition.Base == nil {
		return nil, refusal.New(refusal.Unclear, c.Where(), "it does not say on which side of the value %s stays", s.Name)
	}
	more, fault := b.observe(condition, m, s.Unit, c.Where())
	return append(steps, more...), fault
}

// changes checks that a signal takes several values in turn.
func (b *binder) changes(c *clause, s subject, values []value) (steps []Step, fault *refusal.Refusal) {
	if c.isTimed() || c.denied || c.after > 0 || c.aspect == lasting {
		return nil, refusal.New(refusal.Unclear, c.Where(), "it is unclear when %s is to have each value: write a line for each", s.Name)
	}
	for i := range values {
		condition, fault := b.condition(c, s, values[:i+1])
		if fault != nil {
			return nil, fault
		}
		steps = append(steps, Step{Op: checkOp(condition, ir.Within, b.orDefault(0, b.Defaults.Within, "it may take"), s.Unit), Follows: i > 0})
	}
	return steps, nil
}

func (b *binder) checkEach(c *clause, s subject, values []value) (steps []Step, fault *refusal.Refusal) {
	for i := range values {
		condition, fault := b.condition(c, s, values[i:i+1])
		if fault != nil {
			return nil, fault
		}
		more, fault := b.observe(condition, c.manner, s.Unit, c.Where())
		if fault == nil && len(more) > 1 {
			fault = refusal.New(refusal.Unclear, c.Where(), "a list of values can only hold plain ones")
		}
		if fault != nil {
			return nil, fault
		}
		steps = append(steps, more...)
	}
	return varied(steps), nil
}

// observe checks a condition at the time that a manner gives.
func (b *binder) observe(c ir.Condition, m manner, unit string, at notation.Span) (steps []Step, fault *refusal.Refusal) {
	verb, seconds, fault := b.when(m, at)
	if fault != nil {
		return nil, fault
	}
	steps = remembers(c)
	if verb == ir.Now && c.Operator == ir.And {
		for _, operand := range c.Operands {
			steps = append(steps, Step{Op: checkOp(operand, verb, 0, unit)})
		}
		return steps, nil
	}
	step := Step{Op: checkOp(c, verb, seconds, unit)}
	if verb != ir.Now && !m.isTimed() {
		step.Cue = Default
	}
	if isChange := m.aspect == event || m.aspect == change; isChange && !m.denied && !m.isTimed() {
		step.Due, step.Slack = m.after, m.slack
	}
	return append(steps, step), nil
}

// when says in which time a check is to hold. What must not come about must stay away throughout.
func (b *binder) when(m manner, at notation.Span) (ir.Verb, float64, *refusal.Refusal) {
	lasts, comes := m.during > 0 || m.aspect == lasting, m.within > 0 || m.aspect == change
	switch {
	case m.denied && m.narrowed: // never in that time, or never for so long?
		return "", 0, refusal.New(refusal.Unclear, at, unclearDenial)
	case m.denied && m.isLasting() && (m.within == 0 || m.during == 0):
		return ir.Throughout, b.orDefault(m.within+m.during, b.Defaults.Throughout, "it must hold for"), nil
	case m.denied && m.within > 0 && m.aspect != change: // by then, or never in that time?
		return "", 0, refusal.New(refusal.Unclear, at, unclearDenial)
	case lasts && comes:
		return "", 0, refusal.New(refusal.Unclear, at, comesAndStays)
	case lasts:
		return ir.Throughout, b.orDefault(m.during, b.Defaults.Throughout, "it must hold for"), nil
	case comes:
		return ir.Within, b.orDefault(m.within, b.Defaults.Within, "it may take"), nil
	}
	return ir.Now, 0, nil
}

func (b *binder) orDefault(given, fallback float64, what string) float64 {
	if given == 0 {
		b.assume("no time is given, so %s the default of %s s", what, notation.Format(fallback))
	}
	return cmp.Or(given, fallback)
}

func checkOp(c ir.Condition, verb ir.Verb, seconds float64, unit string) *ir.Op {
	op := &ir.Op{Type: ir.Check, Verb: verb, Signal: c.Signal, Written: c.Written, Unit: unit, Condition: &c, Seconds: seconds}
	if c.Base == nil {
		op.Value = c.Target
	}
	return op
}

// remembers returns the steps that keep the earlier values with which c compares.
func remembers(c ir.Condition) (steps []Step) {
	if c.Base != nil && c.Base.Remembered != "" {
		return []Step{{Op: &ir.Op{Type: ir.Action, Verb: ir.Remember, Signal: c.Base.Signal, Name: c.Base.Remembered}, Cue: Earlier}}
	}
	for _, operand := range c.Operands {
		steps = append(steps, remembers(operand)...)
	}
	return steps
}

// alternatives makes one check of an "or", whose parts have one time between them.
func (b *binder) alternatives(l *list) ([]Step, *refusal.Refusal) {
	var shared manner
	all := clauses(l)
	for i, c := range all {
		mayServeNext := c.mood != terse && i+1 < len(all) && all[i+1].mood == terse
		if c.denied && (c.aspect != state || c.narrowed || mayServeNext) {
			return nil, refusal.New(refusal.Unclear, c.Where(), unclearDenial+`: write "neither … nor", or a line for each`)
		}
		if c.isTimed() && shared.isTimed() && (c.within != shared.within || c.during != shared.during) {
			return nil, refusal.New(refusal.Unclear, c.Where(), `the alternatives of an "or" have different times`)
		}
		shared.within, shared.during = max(shared.within, c.within), max(shared.during, c.during)
		shared.mood, shared.aspect = max(shared.mood, c.mood), max(shared.aspect, c.aspect)
	}
	var delay []Step
	if len(all) > 0 && all[0].after > 0 {
		delay, all[0].after = []Step{wait(all[0].after)}, 0
	}
	condition, fault := b.conditionOf(l, func(c *clause, s subject) *refusal.Refusal {
		c.mood, c.within = shared.mood, shared.within
		sets, fault := b.sets(c, s)
		if sets {
			return refusal.New(refusal.Incomplete, l.Where(), "it does not say which of its alternatives to set")
		}
		return fault
	})
	if fault != nil {
		return nil, fault
	}
	steps, fault := b.observe(condition, shared, "", l.Where())
	return append(delay, steps...), fault
}
