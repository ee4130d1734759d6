package bind

import (
	"errors"
	"fmt"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/parse/notation"
)

// Adopt takes steps that are IR already, such as an approval's, if their notation binds.
func (b *Bench) Adopt(steps []ir.Step) ([]Step, error) {
	if len(steps) == 0 {
		return nil, errors.New("a list of steps is empty")
	}
	var unknown error
	for _, s := range steps {
		if err := s.Validate(); err != nil {
			return nil, err
		}
	}
	ir.Walk(steps, func(s *ir.Step) {
		if s.Type == ir.Unknown || s.Verb == ir.Together || s.Verb == ir.Ran || s.Verb == ir.Remember || s.IsStandard() {
			unknown = fmt.Errorf("a step of type %q and verb %q has no place here", s.Type, s.Verb)
		}
		s.Signals(func(logical ir.Signal) {
			if b.Index.Catalog.Of(logical) == nil {
				unknown = fmt.Errorf("there is no signal called %q", logical.Keyword)
			}
		})
	})
	if unknown != nil {
		return nil, unknown
	}
	adopted := fromIR(steps)
	text := b.Notation(adopted, ir.Procedure)
	node, fault := notation.Parse(text)
	if fault == nil {
		_, fault = b.Bind(node, ir.Procedure, func(span notation.Span) string { return span.Of(text) })
	}
	if fault != nil {
		return nil, fault
	}
	return adopted, nil
}

func fromIR(steps []ir.Step) (adopted []Step) {
	for _, s := range steps {
		op := *s.Op
		op.Then, op.Else, op.Body = nil, nil, nil
		adopted = append(adopted, Step{Op: &op, Then: fromIR(s.Then), Else: fromIR(s.Else), Body: fromIR(s.Body), Follows: op.Type != ir.Check})
	}
	return adopted
}

// ToIR is the reverse of Adopt.
func ToIR(steps []Step) (plain []ir.Step) {
	for _, s := range steps {
		op := *s.Op
		op.Then, op.Else, op.Body = ToIR(s.Then), ToIR(s.Else), ToIR(s.Body)
		plain = append(plain, ir.Step{Op: &op})
	}
	return plain
}
