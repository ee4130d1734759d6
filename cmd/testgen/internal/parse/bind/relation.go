package bind

import (
	"slices"
	"strings"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/parse/notation"
	"daehwa/cmd/testgen/internal/parse/refusal"
	"daehwa/cmd/testgen/internal/parse/unit"
)

// relation sets or checks each subject of a clause.
func (b *binder) relation(c *clause) (steps []Step, fault *refusal.Refusal) {
	subjects, fault := b.subjects(c.names(c.relation.Subjects), func(s subject) (evidence, *refusal.Refusal) { return b.try(c, s) })
	if fault != nil {
		return nil, fault
	}
	_, isNumber := c.relation.Values[0].(notation.Number)
	followsValue := c.isUnnamed() && isNumber && c.relation.Sign == notation.Is && c.after == 0 // "A, B 50, 90"
	if len(subjects) > 1 && (c.relation.Form == notation.Each || followsValue) {
		return nil, refusal.New(refusal.Unclear, c.Where(), "it is unclear which value is for which signal: write a clause for each")
	}
	if c.isUnnamed() && c.mood == forced && b.acted != nil && b.acted[0].Entry != subjects[0].Entry {
		return nil, refusal.New(refusal.Unclear, c.Where(), "it may be about %s or %s: name the signal", b.acted[0].Name, subjects[0].Name)
	}
	var each [][]Step
	for _, s := range subjects {
		own, fault := b.relate(c, s)
		if fault != nil {
			return nil, fault
		}
		each = append(each, own)
	}
	if each[0][0].Verb == ir.Set {
		b.acted = subjects
		b.hasOrder = b.hasOrder || c.mood == forced && !c.passive
	}
	if c.ordered {
		return slices.Concat(each...), nil
	}
	return sideBySide(each, c.Where())
}

func (b *binder) relate(c *clause, s subject) ([]Step, *refusal.Refusal) {
	values, fault := b.operand(c, s)
	if fault != nil {
		return nil, fault
	}
	if c.relation.Form == notation.Each && b.depth > 1 {
		return nil, refusal.New(refusal.Misplaced, c.Where(), "a list of values runs the whole case for each, so it cannot stand in a branch or a loop")
	}
	if fault := b.mayBeRise(c, s, values[0]); fault != nil {
		return nil, fault
	}
	sets, fault := b.sets(c, s)
	switch {
	case fault != nil:
		return nil, fault
	case sets && c.reacted:
		return nil, unclearDirection(c, s)
	case sets && c.repeats:
		return nil, noOneValue(c, s)
	case sets:
		return b.set(c, s, values)
	}
	return b.check(c, s, values)
}

// mayBeRise refuses a plus sign with no verb, where nothing is ever negative: "level +1".
// A supply is often written so, and only gets a warning.
func (b *binder) mayBeRise(c *clause, s subject, v value) *refusal.Refusal {
	isUnsigned := s.Labels == nil && s.Range != nil && s.Range.Min >= 0
	if b.section == ir.Precondition || c.mood != terse || c.compares() || !isUnsigned {
		return nil
	}
	switch written := b.written(v.at); {
	case !strings.HasPrefix(written, "+"):
	case unit.Same(s.Unit, "V"):
		b.warn("%s is taken for the value of %s, and not for a rise", written, s.Name)
	default:
		return refusal.New(refusal.Unclear, c.Where(), `%s may be the value of %s, or a rise: leave the sign out, or write "by"`, written, s.Name)
	}
	return nil
}

// try is the trial of a relation.
func (b *binder) try(c *clause, s subject) (evidence, *refusal.Refusal) {
	values, fault := b.operand(c, s)
	if fault != nil {
		return evidence{}, fault
	}
	said := values[len(values)-1].evidence
	said.sets, _ = b.sets(c, s)
	return said, nil
}

// sideBySide interleaves the steps of several subjects, which share their waits.
func sideBySide(each [][]Step, at notation.Span) (steps []Step, fault *refusal.Refusal) {
	if slices.ContainsFunc(each, func(own []Step) bool { return len(own) != len(each[0]) }) {
		return nil, refusal.New(refusal.Unclear, at, "it does not mean the same for each of its signals: write a clause for each")
	}
	for i, first := range each[0] {
		steps = append(steps, first)
		for _, own := range each[1:] {
			own[i].Follows = false
			if own[i].Type != ir.Wait {
				steps = append(steps, own[i])
			}
		}
	}
	return steps, nil
}

// operand reads the values of a relation. Those of a range are its two ends.
func (b *binder) operand(c *clause, s subject) ([]value, *refusal.Refusal) {
	r := c.relation
	switch {
	case r.Sign == notation.Add || r.Sign == notation.Subtract:
		n, ok := r.Values[0].(notation.Number)
		if !ok || r.Form != notation.One {
			return nil, refusal.New(refusal.BadValue, r.Where(), "%s takes one number", r.Sign)
		}
		by, fault := b.difference(s, n)
		if r.Sign == notation.Subtract {
			by = -by
		}
		return []value{{numbers: []float64{by}, base: &ir.Base{Signal: s.Logical()}, at: n.Where()}}, fault
	case r.Form == notation.Tolerance:
		return b.around(s, r.Values[0], r.Values[1].(notation.Number))
	case c.bound != nil:
		return b.values(s, slices.Concat(r.Values, c.bound.Values))
	}
	return b.values(s, r.Values)
}
