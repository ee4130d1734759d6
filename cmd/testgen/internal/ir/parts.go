package ir

// Joins reports whether c is an and or an or.
func (c *Condition) Joins() bool { return c.Operator == And || c.Operator == Or }

// Comparisons visits the conditions in c that compare a signal. c may be nil.
func (c *Condition) Comparisons(visit func(*Condition)) {
	switch {
	case c == nil:
	case c.Joins():
		for i := range c.Operands {
			c.Operands[i].Comparisons(visit)
		}
	default:
		visit(c)
	}
}

// IsLive reports a Base that is read at the instant of its use. b may be nil.
func (b *Base) IsLive() bool { return b != nil && b.Remembered == "" }

// Bases visits the Bases of op, leaving aside the steps nested in it.
func (op *Op) Bases(visit func(*Base)) {
	if op.Base != nil {
		visit(op.Base)
	}
	op.Condition.Comparisons(func(c *Condition) {
		if c.Base != nil {
			visit(c.Base)
		}
	})
}

// Signals visits each use of a signal in op, leaving aside the steps nested in it.
func (op *Op) Signals(visit func(Signal)) {
	if op.Verb == Set || op.Verb == Remember || op.Verb == Pulses {
		visit(op.Signal)
	}
	op.Condition.Comparisons(func(c *Condition) { visit(c.Signal) })
	op.Bases(func(b *Base) {
		if b.IsLive() {
			visit(b.Signal)
		}
	})
	for _, arg := range op.Args {
		if arg.Signal != nil {
			visit(*arg.Signal)
		}
	}
}
