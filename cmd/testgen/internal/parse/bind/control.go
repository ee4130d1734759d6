package bind

import (
	"slices"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/parse/notation"
	"daehwa/cmd/testgen/internal/parse/refusal"
)

func (b *binder) branch(br *branch) (_ []Step, fault *refusal.Refusal) {
	step, outer := Step{Op: &ir.Op{Type: ir.Control, Verb: ir.If}}, b.last
	if br.askedBefore != nil {
		b.last = br.askedBefore
	}
	if step.Condition, fault = b.test(br.test); fault != nil {
		return nil, fault
	}
	if test, ok := br.test.(*clause); ok && test.aspect == event && br.otherwise == nil {
		b.warn(`the condition is asked once, and not waited for: write "wait until" if it is still to come`)
	}
	if next, ok := br.otherwise.(*branch); ok {
		next.askedBefore = b.last
	}
	if br.askedBefore != nil && b.last[0].Entry == br.askedBefore[0].Entry {
		b.last = outer
	}
	if step.Then, fault = b.block(br.then); fault == nil && br.otherwise != nil {
		step.Else, fault = b.block(br.otherwise)
	}
	return []Step{step}, fault
}

func (b *binder) loop(l *loop) ([]Step, *refusal.Refusal) {
	count, fault := countOf(l.times)
	if fault != nil {
		return nil, fault
	}
	body, fault := b.block(l.body)
	if fault == nil && l.cycle && !goesBackAndForth(body) {
		fault = refusal.New(refusal.Unclear, l.times.Where(), `it is unclear what is repeated: put that on a line of its own, as in "Repeat 2 times: …"`)
	}
	if fault != nil || count == 1 {
		return body, fault
	}
	body = b.withReleases(body)
	return []Step{{Op: &ir.Op{Type: ir.Control, Verb: ir.Loop, Count: count}, Body: body}}, nil
}

// withReleases ends a loop's body by letting go of what it only presses.
func (b *binder) withReleases(body []Step) []Step {
	for _, s := range body {
		if s.Release != nil && !goesBackAndForth(slices.DeleteFunc(slices.Clone(body), func(other Step) bool { return other.Signal != s.Signal })) {
			pause := wait(b.Press)
			pause.Cue = Chosen
			b.choose("%s is released after each press; a press and a pause last %s s (timing.press)", s.Keyword, notation.Format(b.Press))
			body = append(body, pause, Step{Op: s.Release, Follows: true}, pause)
		}
	}
	return body
}

// goesBackAndForth reports steps that act, and give each signal that they set several values.
func goesBackAndForth(steps []Step) bool {
	if slices.ContainsFunc(steps, isMacro) && slices.ContainsFunc(steps, isSet) { // the macro may be set-up
		return false
	}
	acts := false
	for _, s := range steps {
		changes := func(other Step) bool {
			return other.Verb == ir.Set && other.Signal == s.Signal && (*other.Value != *s.Value || other.Base != nil)
		}
		if s.Verb == ir.Set && !slices.ContainsFunc(steps, changes) {
			return false
		}
		acts = acts || s.Type == ir.Action || s.Type == ir.MacroCall
	}
	return acts
}

func isMacro(s Step) bool { return s.Type == ir.MacroCall && !s.IsStandard() }

func isSet(s Step) bool { return s.Verb == ir.Set }

func countOf(n notation.Number) (int, *refusal.Refusal) {
	if n.Unit != "" || n.Value < 1 || n.Value > maxLoopCount || n.Value != float64(int(n.Value)) {
		return 0, refusal.New(refusal.BadValue, n.Where(), "%s is not a count from 1 to %d", n, maxLoopCount)
	}
	return int(n.Value), nil
}
