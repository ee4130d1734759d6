package timing

import (
	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/parse/refusal"
	"daehwa/cmd/testgen/internal/parse/unit"
)

// A clock is the time of a case, in seconds, as far as it is known before the case runs.
// A macro is taken to need none.
type clock struct {
	now       float64
	added     float64 // of that, by inserted waits since the last time of the sheet's
	isUnknown bool    // a step has taken as long as the ECU did

	setUp    float64 // when the steps began
	hasBegun bool
	isUsed   bool // the sheet has given a time of the case
}

// enter notes the end of the preconditions. What they waited for is then in the past.
func (c *clock) enter(section ir.Section) {
	if !c.hasBegun && (section == ir.Procedure || section == ir.Expected) {
		if c.hasBegun, c.setUp = true, c.now; c.isUnknown {
			c.isUnknown, c.now, c.added, c.setUp = false, 0, 0, 0
		}
	}
}

// until waits up to a time of the case. If the preconditions alone take longer than
// the first such time, all are counted from the first step.
func (s *schedule) until(e Entry) {
	at := *e.Value
	if !s.isUsed && at < s.setUp {
		s.now, e.Meta = unit.Round(s.now-s.setUp), chosen(e.Meta, "times count from the first step, since the preconditions take %v s", s.setUp)
	}
	s.isUsed = true
	left := unit.Round(at - s.now)
	switch {
	case s.isUnknown:
		s.steps = append(s.steps, refused(e.Meta, refusal.New(refusal.Misplaced, refusal.Span{}, "the time of the case is not known after a check with a deadline, or a branch: write a wait")))
	case unit.Round(left+s.added) < 0:
		s.steps = append(s.steps, refused(e.Meta, refusal.New(refusal.Misplaced, refusal.Span{}, "%v s is over by then: the steps before it take %v s", at, unit.Round(s.now-s.added))))
	case left < 0:
		s.steps = append(s.steps, ir.Step{Op: waitOp(0), Meta: warned(e.Meta, "it runs %v s late, after the waits that the bus needs", -left)})
		s.added = -left
	case left > 0:
		s.steps = append(s.steps, ir.Step{Op: waitOp(left), Meta: chosen(e.Meta, "waits %v s, until %v s of the case", left, at)})
		s.now, s.added, s.fresh = at, 0, nil
	}
}
