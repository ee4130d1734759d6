package step

import (
	"fmt"

	"daehwa/cmd/testgen/internal/ir"
)

// joinBounds makes one range of "above 5 and below 10".
func joinBounds(frames []*frame) (joined []*frame) {
	for _, f := range frames {
		if len(joined) > 0 && f.inherits && f.joint&(or|then) == 0 && f.delay == 0 {
			last := joined[len(joined)-1]
			if both, ok := rangeOf(last.conditions, f.conditions); ok && last.signal == f.signal && (!last.isTimed() || !f.isTimed()) {
				last.conditions, last.roles = both, last.roles|f.roles
				last.within, last.during = max(last.within, f.within), max(last.during, f.during)
				continue
			}
		}
		joined = append(joined, f)
	}
	return joined
}

// follow relates f to the clause before it.
func (f *frame) follow(previous *frame) error {
	if f.inherits && f.converted && previous.isBare {
		return fmt.Errorf("it is unclear whether the unit of %s is that of the number before it too", f.conditions[0].Written)
	}
	if previous.borrows && previous.signal == f.signal && !f.inherits && previous.conditions[0].Written == f.conditions[0].Written {
		return fmt.Errorf("two things that it names are both taken for %s", f.signal.Name)
	}
	f.isPlural = previous.signal != f.signal && (previous.borrows && f.joint&(verbal|then) == 0 || f.borrows)
	return nil
}

// shareDelay waits once, before the first of "A and B are off after 2 s".
func shareDelay(frames []*frame) {
	for i := len(frames) - 1; i > 0; i-- {
		if f, previous := frames[i], frames[i-1]; f.isPlural && (previous.delay == 0 || previous.delay == f.delay) {
			previous.delay, f.delay = f.delay, 0
		}
	}
}

// share lends a clause what its neighbours say for both. A Korean verb comes
// last and serves those before it; an English one comes first.
func (r *reader) share(frames []*frame, korean bool) error {
	for i := 1; i < len(frames); i++ {
		f, giver := frames[i], frames[i-1]
		if korean {
			f, giver = frames[len(frames)-1-i], frames[len(frames)-i]
		}
		if f.signal == nil || giver.signal == nil {
			continue
		}
		if err := r.shareCheck(f, giver, korean); err != nil {
			return err
		}
		if hasNoVerb := f.roles&(ending|copula|set|become|stay|show|blink) == 0; hasNoVerb && !f.isTimed() && (korean || !f.leads) {
			f.roles |= giver.roles & (become | stay | set)
			if !giver.inherits || !korean {
				f.within, f.during = giver.within, giver.during
			}
		}
	}
	shareLeadingTime(frames)
	r.shareTrailingTime(frames)
	return nil
}

// shareCheck makes f a check if its neighbour is one, and it does not act.
func (r *reader) shareCheck(f, giver *frame, korean bool) error {
	lent := giver.roles & (check | must)
	isBare := f.roles&(ending|copula) == 0 && f.mark == 0
	switch {
	case lent == 0, f.acts(), (f.joint|giver.joint)&then != 0:
	case korean && r.section != ir.Expected && f.commands():
		if isSure := f.roles&set != 0 || f.traits&transitive != 0 || f.signal.IsInput(); !isSure {
			return f.setsOrChecks()
		}
	case isBare && f.signal.IsInput() && (korean || f.joint&comma != 0):
	default:
		f.roles |= lent
	}
	return nil
}

func (f *frame) setsOrChecks() error {
	return fmt.Errorf("it is unclear whether it sets or checks %s: add \"set\" or \"check\"", f.signal.Name)
}

// shareLeadingTime applies the time of "within 1 s, A and B" to both.
func shareLeadingTime(frames []*frame) {
	first := frames[0]
	for _, f := range frames[1:] {
		if !first.timeLeads || f.signal == nil || f.isTimed() || f.joint&then != 0 || first.within > 0 && f.roles&stay != 0 {
			break
		}
		f.within, f.during = first.within, first.during
	}
}

// shareTrailingTime reads "A = 1 and B = 1 for 3 s", which may mean both or the
// last. The stricter is taken.
func (r *reader) shareTrailingTime(frames []*frame) {
	last := frames[len(frames)-1]
	if r.section != ir.Expected || last.signal == nil || !last.isTimed() || last.roles&(become|stay|ending) != 0 || last.joint&(or|then) != 0 {
		return
	}
	for _, f := range frames[:len(frames)-1] {
		switch {
		case f.signal == nil || f.isTimed() || f.roles&(become|stay) != 0:
		case last.during > 0:
			f.during = last.during
			r.assume("the time at the end is taken for %s too", f.signal.Name)
		default:
			r.assume("the time at the end is not taken for %s", f.signal.Name)
		}
	}
}

// checkAlternatives refuses an "or" between values of one signal that can hardly
// fail: "not P or N", "on or off".
func checkAlternatives(frames []*frame) error {
	values := 1
	for i := 1; i < len(frames); i++ {
		f, previous := frames[i], frames[i-1]
		if f.joint&or == 0 || !f.inherits || f.signal != previous.signal {
			values = 1
			continue
		}
		if (f.roles|previous.roles)&not != 0 || f.conditions[0].Operator == ir.NotEqual || previous.conditions[0].Operator == ir.NotEqual {
			return fmt.Errorf("it is unclear which values of %s are denied: write a clause for each", f.signal.Name)
		}
		if values++; values == len(f.signal.Labels) && f.signal.Unit == "" && f.signal.Range != nil && f.signal.Range.Max < float64(values) {
			return fmt.Errorf("it allows every value of %s, and so checks nothing", f.signal.Name)
		}
	}
	return nil
}
