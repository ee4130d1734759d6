package ir

import (
	"fmt"
	"slices"
)

var newVerbs = map[Verb]string{
	Remember: "a remembered value",
	Count:    "a count",
	Together: "checks that run together",
	Ran:      "that some check must have run",
}

// BeyondVersion1 says what in op needs version 2, leaving aside the steps nested
// in it, or returns nil.
func (op *Op) BeyondVersion1() error {
	what := newVerbs[op.Verb]
	op.Bases(func(*Base) { what = "a value that is relative to another" })
	if what == "" {
		return nil
	}
	return fmt.Errorf("version 1 of the IR cannot say %s; if its reader takes version 2, put `ir: 2` in testgen.yaml", what)
}

// Version1 returns c without the fields that version 2 gave to cases and notes.
// Its variant joins its ID, and what was chosen joins the assumptions.
func (c Case) Version1() Case {
	c.ID, c.Variant = c.Label(), ""
	c.Steps, c.Cleanup = version1(c.Steps), version1(c.Cleanup)
	return c
}

func version1(steps []Step) []Step {
	changes := false
	Walk(steps, func(s *Step) { changes = changes || s.Meta.hasNewFields() })
	if !changes {
		return steps
	}
	steps = slices.Clone(steps)
	for i := range steps {
		s := &steps[i]
		op := *s.Op
		op.Then, op.Else, op.Body = version1(op.Then), version1(op.Else), version1(op.Body)
		if s.Op = &op; s.Meta.hasNewFields() {
			notes := *s.Meta.Notes
			notes.Assumptions = slices.Concat(notes.Assumptions, notes.Chosen)
			notes.Code, notes.Words, notes.Chosen = "", "", nil
			s.Meta.Notes = &notes
		}
	}
	return steps
}

func (n *Notes) hasNewFields() bool {
	return n != nil && (n.Code != "" || n.Words != "" || len(n.Chosen) > 0)
}
