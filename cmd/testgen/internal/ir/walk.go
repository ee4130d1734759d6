package ir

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

// Walk visits each step, and then those nested in it.
func Walk(steps []Step, visit func(*Step)) {
	for i := range steps {
		s := &steps[i]
		visit(s)
		Walk(s.Then, visit)
		Walk(s.Else, visit)
		Walk(s.Body, visit)
		for _, track := range s.Tracks {
			Walk(track, visit)
		}
	}
}
