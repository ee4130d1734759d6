package step

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"daehwa/cmd/testgen/internal/ir"
)

// emit turns frames into steps. The section and the verbs say which set, and which check.
func (r *reader) emit(f *frame) (steps []ir.Step, err error) {
	if f.operator == ir.Or {
		op, err := r.anyOf(f)
		return []ir.Step{{Op: op}}, err
	}
	for i, child := range f.children {
		var ops []*ir.Op
		next := &frame{}
		if i+1 < len(f.children) {
			next = f.children[i+1]
		}
		switch {
		case child.children != nil:
			more, err := r.emit(child)
			if err != nil {
				return nil, err
			}
			steps = append(steps, more...)
			continue
		case child.op != nil:
			ops = []*ir.Op{child.op}
		default:
			if ops, err = r.signalOps(child, next); err != nil {
				return nil, err
			}
		}
		if child.delay > 0 {
			ops = slices.Insert(ops, 0, waitOp(child.delay, ""))
		}
		for _, op := range ops {
			steps = append(steps, ir.Step{Op: op})
		}
	}
	return steps, nil
}

// checks reports whether a clause is a check, and not something to do.
func (r *reader) checks(f *frame) (bool, error) {
	acts := f.acts() || f.roles&set != 0 && f.roles&(become|turns|check|copula) == 0 && f.mark&subject == 0
	switch {
	case r.section == ir.Expected && f.acts() && f.roles&stay == 0:
		return false, errors.New("it is worded as an action, and stands among the expected results")
	case r.section == ir.Expected, f.roles&(until|wait) == until|wait:
		return true, nil
	case f.roles&ensure != 0 && r.section != ir.Procedure:
		return false, nil
	case f.roles&check != 0:
		return true, nil
	case acts || r.section != ir.Procedure:
		return false, nil
	case f.roles&(must|equals) != 0 && f.mark&object == 0:
		return true, nil
	case f.roles&causes == 0 && (f.mark&subject != 0 || f.roles&(turns|show|copula) != 0 && f.roles&assigns == 0 || f.roles&(become|set) == become):
		return false, f.setsOrChecks()
	}
	return false, nil
}

func (r *reader) signalOps(f, next *frame) ([]*ir.Op, error) {
	isCheck, err := r.checks(f)
	switch {
	case err != nil:
		return nil, err
	case !isCheck:
		return r.setOps(f, next)
	case next.joint&arrow != 0 && next.inherits: // "OFF -> ON" is a change
		if next.roles |= become | f.roles&check; f.joint&arrow != 0 && f.inherits {
			return nil, errors.New("a check follows one change, not a sequence: write a line for each")
		}
		next.within = cmp.Or(next.within, f.within)
		return nil, nil
	case f.traits&ordered != 0:
		return nil, errors.New("a check cannot see an order: write a line for each change")
	case next.inherits && next.signal == f.signal && !f.isTimed() && !next.isTimed() && next.delay == 0 && next.roles&(become|stay) == 0,
		next.joint&then != 0 && f.roles&(ending|copula|become|stay) == 0 && r.section == ir.Expected:
		return nil, fmt.Errorf("it is unclear when each value of %s is to be checked", f.signal.Name)
	}
	if err := f.observable(); err != nil {
		return nil, err
	}
	if f.cycle != nil {
		return []*ir.Op{r.pulseOp(f)}, nil
	}
	verb, seconds, err := r.timing(f)
	if len(f.conditions) == 1 || verb != ir.Now {
		return []*ir.Op{checkOp(f.condition(), verb, seconds, f.signal.Unit)}, err
	}
	return []*ir.Op{checkOp(f.conditions[0], verb, 0, f.signal.Unit), checkOp(f.conditions[1], verb, 0, f.signal.Unit)}, err
}

// observable keeps a check of a thing from passing on the mere request for it.
func (f *frame) observable() error {
	said, s := f.said.Said, f.signal
	unsaid := s.Concepts["request"] && !said["request"] || s.Concepts["switch"] && !said["switch"] && (said["lamp"] || said["wiper"] || said["heater"] || said["window"])
	if said != nil && unsaid && f.said.How != "description" {
		return fmt.Errorf("%s is a switch or a request, which does not show what it brings about: name it if it is meant", s.Name)
	}
	return nil
}

func (f *frame) condition() ir.Condition {
	if len(f.conditions) == 1 {
		return f.conditions[0]
	}
	return ir.Condition{Operator: ir.And, Operands: f.conditions}
}

func checkOp(c ir.Condition, verb ir.Verb, seconds float64, unit string) *ir.Op {
	return &ir.Op{Type: ir.Check, Verb: verb, Signal: c.Signal, Value: c.Target, Written: c.Written, Unit: unit, Condition: &c, Seconds: seconds}
}

func (r *reader) timing(f *frame) (ir.Verb, float64, error) {
	lasts, comes := f.during > 0 || f.roles&stay != 0, f.within > 0 || f.roles&(become|until) != 0
	switch {
	case lasts && comes:
		return "", 0, errors.New("it says both that the value comes and that it stays: write a clause for each")
	case lasts:
		return ir.Throughout, r.orDefault(f.during, r.Defaults.Throughout, "it must hold"), nil
	case comes:
		return ir.Within, r.orDefault(f.within, r.Defaults.Within, "it may take"), nil
	}
	return ir.Now, 0, nil
}

func (r *reader) orDefault(given, fallback float64, what string) float64 {
	if given == 0 {
		r.assume("%s", "no time is given, so "+what+" for the default of "+Format(fallback)+" s")
	}
	return cmp.Or(given, fallback)
}

func (r *reader) pulseOp(f *frame) *ir.Op {
	if f.margin == 0 {
		r.assume("no tolerance is given, so it is the default of %s s", Format(r.Defaults.Tolerance))
	}
	const periods = 2
	return &ir.Op{
		Type: ir.Check, Verb: ir.Pulses, Signal: f.signal.Logical(),
		Seconds: r.orDefault(f.during, max(r.Defaults.Throughout, periods*(f.cycle.value+f.cycle.offTime)), "it must blink"),
		Pulse: &ir.Pulse{
			On: *f.conditions[0].Target, Off: *f.conditions[1].Target,
			OnSeconds: f.cycle.value, OffSeconds: f.cycle.offTime, Tolerance: cmp.Or(f.margin, r.Defaults.Tolerance),
		},
	}
}

func (r *reader) setOps(f, next *frame) ([]*ir.Op, error) {
	s, c := f.signal, f.conditions[0]
	// "Not pressed" is a value where there is only one other.
	if c.Operator == ir.NotEqual && f.roles&not != 0 && len(s.Labels) == 2 && (r.section != ir.Procedure && !f.acts() || f.roles&steady != 0) {
		other := s.Labels[0]
		if other.Value == *c.Target {
			other = s.Labels[1]
		}
		c.Operator, c.Target, c.Written = ir.Equal, &other.Value, other.Name
	}
	switch {
	case c.Operator != ir.Equal || f.roles&equals != 0:
		return nil, fmt.Errorf("it gives no one value to set %s to: give one, or add \"check\"", s.Name)
	case f.within > 0 || f.during > 0 && f.roles&shift != 0:
		return nil, fmt.Errorf("%s is set at once, and not over a time: use a macro for a ramp, or add \"check\"", s.Name)
	case f.during > 0 && f.roles&(stay|drives) == 0 && next.signal != s && (s.Unit == "" || f.roles&set == 0 || f.stated != nil):
		return nil, fmt.Errorf("it does not say what becomes of %s after the time: set it, wait, and set it again", s.Name)
	}
	ops := []*ir.Op{{Type: ir.Action, Verb: ir.Set, Signal: c.Signal, Value: c.Target, Written: c.Written, Unit: s.Unit}}
	if f.during > 0 {
		ops = append(ops, waitOp(f.during, ""))
	}
	return ops, nil
}

// anyOf makes one check of alternatives, which have one time between them.
func (r *reader) anyOf(f *frame) (*ir.Op, error) {
	var shared frame
	for _, leaf := range f.leaves() {
		if leaf.signal == nil || leaf.delay > 0 || leaf.cycle != nil {
			return nil, errors.New("\"or\" can only join checks of values")
		}
		if leaf.isTimed() && shared.isTimed() && (leaf.within != shared.within || leaf.during != shared.during) {
			return nil, errors.New("the alternatives of an \"or\" have different times")
		}
		shared.within, shared.during, shared.roles = max(shared.within, leaf.within), max(shared.during, leaf.during), shared.roles|leaf.roles
	}
	for _, leaf := range f.leaves() {
		leaf.roles |= shared.roles & (check | must)
		if isCheck, err := r.checks(leaf); err != nil || !isCheck {
			return nil, cmp.Or(err, errors.New("it does not say which of its alternatives to set"))
		}
		if err := leaf.observable(); err != nil {
			return nil, err
		}
	}
	verb, seconds, err := r.timing(&shared)
	return checkOp(f.tree(), verb, seconds, ""), err
}

// test returns a branch's condition.
func (f *frame) test() (*ir.Condition, error) {
	leaves := f.leaves()
	for i, leaf := range leaves {
		takesTime := leaf.isTimed() || leaf.delay > 0 || leaf.cycle != nil || leaf.joint&(then|arrow) != 0 || leaf.roles&(become|stay) != 0
		if leaf.signal == nil || leaf.acts() || leaf.traits&transitive != 0 && leaf.commands() || takesTime {
			return nil, errors.New("a branch can only ask what values signals have now")
		}
		if i == 0 || leaf.joint&or != 0 {
			continue
		}
		previous := leaves[i-1]
		mayBeAction := leaf.joint&(comma|verbal) == comma && leaf.mark&subject != 0 && previous.mark == 0 && previous.roles&(ending|copula|compare) == 0
		listsValues := leaf.inherits && leaf.conditions[0].Operator == ir.Equal
		if mayBeAction || listsValues {
			return nil, errors.New("it is unclear how the parts of its condition are joined: write \"and\" or \"or\"")
		}
	}
	return new(f.tree()), nil
}

func (f *frame) tree() ir.Condition {
	switch len(f.children) {
	case 0:
		return f.condition()
	case 1:
		return f.children[0].tree()
	}
	c := ir.Condition{Operator: f.operator}
	for _, child := range f.children {
		c.Operands = append(c.Operands, child.tree())
	}
	return c
}
