package bind

import (
	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/parse/notation"
	"daehwa/cmd/testgen/internal/parse/refusal"
)

// sets decides whether a clause is something to do, or to check. The first of these
// that has an answer decides: its words, the ECUs under test, and its column.
func (b *binder) sets(c *clause, s subject) (bool, *refusal.Refusal) {
	switch {
	case c.mood == forced && c.passive && b.comesAbout(c, s):
		return false, nil
	case c.mood == forced:
		return true, b.mayAct(c)
	case b.section == ir.Procedure && b.result && c.afterVerify && s.isHandled() && !b.Observes(s.Signal): // "시동을 켤 때 브레이크 페달 ON"
		return false, unclearDirection(c, s)
	case c.mood == checked, b.Observes(s.Signal), b.DUT == nil && c.isTimedAsCheck():
		return false, nil
	case b.section == ir.Expected:
		return b.setsInResult(c, s), nil
	case b.section == ir.Procedure:
		return b.setsInStep(c, s)
	}
	return true, nil
}

// comesAbout reports that what another clause follows is no action: "after the lamp is turned off".
func (b *binder) comesAbout(c *clause, s subject) bool {
	if b.DUT != nil {
		return b.Observes(s.Signal)
	}
	return s.IsShown() && (b.hasCheck || c.aspect == change || b.section == ir.Expected)
}

// setsInResult reports the A = 1 of "A = 1 → B = 3".
func (b *binder) setsInResult(c *clause, s subject) bool {
	if !b.stimulus || c.mood > stated {
		return false
	}
	if b.DUT == nil && !s.IsInput() {
		b.warn(`%s is checked, and not set: if it is the stimulus, write ":=", or name the ECU under test with "dut:"`, s.Name)
		return false
	}
	return true
}

// setsInStep decides for the column of steps, which may hold results too.
func (b *binder) setsInStep(c *clause, s subject) (bool, *refusal.Refusal) {
	mayBeResult := c.besideCheck || c.passive && (b.hasOrder || s.IsShown() && c.aspect == change)
	switch {
	case s.isHandled() && c.isDoneTo(): // "The button shall be pressed for 3 s"
		return true, nil
	case c.mood == ensured: // "The lamp shall be on"
		return false, nil
	case b.DUT != nil: // which does not send it
		return true, nil
	case c.mood == terse && !c.compares() && (!mayBeResult || s.IsInput()): // "Gear D"
		return true, nil
	case c.besideCheck && (c.compares() || s.IsShown() || s.Concepts["status"]): // "Lamp ON, chime OFF 확인"
		return false, nil
	}
	return false, unclearDirection(c, s)
}

// isHandled reports what only a person moves.
func (s subject) isHandled() bool { return s.Concepts["switch"] || s.Concepts["pedal"] }

func unclearDirection(c *clause, s subject) *refusal.Refusal {
	return refusal.New(refusal.Unclear, c.Where(), `it is unclear whether it sets or checks %s: add "set" or "check", or name the ECU under test with "dut:"`, s.Name)
}

// compares reports a relation that gives no one value.
func (c *clause) compares() bool {
	return c.relation.Sign != notation.Is || c.relation.Form == notation.Range || c.relation.Form == notation.Tolerance
}

// isTimedAsCheck reports a deadline, or a bound that lasts.
func (c *clause) isTimedAsCheck() bool { return c.within > 0 || c.compares() && c.during > 0 }

// isDoneTo reports a statement that, of a switch, says what the tester does.
func (c *clause) isDoneTo() bool {
	if c.compares() || c.denied || c.aspect == lasting {
		return false
	}
	return c.mood == stated || c.mood == ensured && (c.aspect == change || c.during > 0)
}

// mayAct refuses an action among the expected results, unless it is the stimulus of one.
func (b *binder) mayAct(c *clause) *refusal.Refusal {
	if b.section == ir.Expected && !b.stimulus {
		return refusal.New(refusal.Misplaced, c.Where(), "it is worded as an action, and stands among the expected results")
	}
	return nil
}
