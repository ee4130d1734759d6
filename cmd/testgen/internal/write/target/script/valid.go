package script

import "daehwa/cmd/testgen/internal/ir"

// Valid checks that op is whole, and that nameable accepts each of its own signals.
func Valid(op *ir.Op, nameable func(ir.Signal) error) error {
	err := op.Validate()
	if err == nil {
		op.Signals(func(s ir.Signal) {
			if err == nil {
				err = nameable(s)
			}
		})
	}
	return err
}
