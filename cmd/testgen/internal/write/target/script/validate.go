package script

import "daehwa/cmd/testgen/internal/ir"

// Validate checks that op has its fields, and that nameable accepts each of its own signals.
func Validate(op *ir.Op, nameable func(ir.Signal) error) error {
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
