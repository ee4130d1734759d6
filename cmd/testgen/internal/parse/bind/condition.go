package bind

import (
	"math"
	"slices"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/parse/notation"
	"daehwa/cmd/testgen/internal/parse/refusal"
	"daehwa/cmd/testgen/internal/parse/unit"
)

func operatorOf(sign notation.Sign) ir.Operator {
	switch sign {
	case notation.NotEqual, notation.Less, notation.LessEqual, notation.Greater, notation.GreaterEqual:
		return ir.Operator(sign)
	}
	return ir.Equal
}

// operator returns how a clause compares, after any denial.
func (c *clause) operator() ir.Operator {
	if c.denied {
		return operatorOf(c.relation.Sign).Opposite()
	}
	return operatorOf(c.relation.Sign)
}

// around returns the ends of a value with a tolerance. A share in % is of the
// value, unless that is in % itself.
func (b *binder) around(s subject, middle notation.Value, tolerance notation.Number) ([]value, *refusal.Refusal) {
	isShare := unit.Same(tolerance.Unit, "%") && !unit.Same(s.Unit, "%")
	if n, ok := middle.(notation.Number); ok && !isShare {
		if n.Unit == "" {
			n.Unit = tolerance.Unit
		} else if tolerance.Unit == "" {
			tolerance.Unit = n.Unit
		}
		middle = n
	}
	low, fault := b.value(s, middle)
	if fault != nil {
		return nil, fault
	}
	low.at = middle.Where()
	n, fault := low.one(s)
	by := math.Abs(n) * tolerance.Value / 100
	if fault == nil && !isShare {
		by, fault = b.difference(s, tolerance)
	}
	if fault == nil && (by < 0 || isShare && low.base != nil) {
		fault = refusal.New(refusal.BadValue, tolerance.Where(), "%s is no tolerance here", tolerance)
	}
	high := low
	low.numbers, high.numbers, high.at = []float64{unit.Round(n - by)}, []float64{unit.Round(n + by)}, tolerance.Where()
	return []value{low, high}, fault
}

// condition returns what must hold of a signal: of a change, where it ends.
func (b *binder) condition(c *clause, s subject, values []value) (ir.Condition, *refusal.Refusal) {
	if fault := s.observable(); fault != nil {
		return ir.Condition{}, fault
	}
	r := c.relation
	if r.Form != notation.One && operatorOf(r.Sign) != ir.Equal || c.denied && len(values) > 1 && r.Form != notation.Each {
		return ir.Condition{}, refusal.New(refusal.Unclear, c.Where(), "it is unclear what it says of %s: write a clause for each value", s.Name)
	}
	if r.Form == notation.Range || r.Form == notation.Tolerance || c.bound != nil {
		return b.between(c, s, values[0], values[1])
	}
	return b.compare(s, c.operator(), values[len(values)-1])
}

// compare takes a label that is repeated for any of its values.
func (b *binder) compare(s subject, operator ir.Operator, v value) (ir.Condition, *refusal.Refusal) {
	isEquality := operator == ir.Equal || operator == ir.NotEqual
	if _, fault := v.one(s); fault != nil && !isEquality {
		return ir.Condition{}, fault
	}
	written := b.written(v.at)
	switch {
	case v.isLowest && operator == ir.NotEqual: // no level may be on
		operator, written, v.numbers = ir.Equal, "", []float64{0}
	case v.isLowest:
		b.warn("%q is taken for 1, though %s has more values: write the number, or > 0", written, s.Name)
	case v.except:
		operator, written = operator.Opposite(), ""
	}
	all := ir.Condition{Operator: ir.Or}
	if operator == ir.NotEqual {
		all.Operator = ir.And
	}
	for _, n := range v.numbers {
		if fault := meets(s.Signal, n, v.at); fault != nil && isEquality && v.base == nil {
			return all, fault
		}
		all.Operands = append(all.Operands, ir.Condition{Operator: operator, Signal: s.Logical(), Target: &n, Base: v.base, Written: written})
	}
	if len(all.Operands) == 1 {
		return all.Operands[0], nil
	}
	return all, nil
}

func (b *binder) between(c *clause, s subject, low, high value) (ir.Condition, *refusal.Refusal) {
	above, below := ir.GreaterEqual, ir.LessEqual
	written := b.written(notation.Span{Start: low.at.Start, End: high.at.End})
	if c.bound != nil {
		if above, below = operatorOf(c.relation.Sign), operatorOf(c.bound.Sign); below == ir.Greater || below == ir.GreaterEqual {
			above, below, low, high = below, above, high, low
		}
		written = b.written(low.at) + " ~ " + b.written(high.at)
	}
	first, fault := b.compare(s, above, low)
	if fault != nil {
		return first, fault
	}
	second, fault := b.compare(s, below, high)
	if fault != nil {
		return second, fault
	}
	span := ir.Condition{Operator: ir.Between, Signal: s.Logical(), Min: first.Target, Max: second.Target, Base: low.base, Written: written}
	isClosed := above == ir.GreaterEqual && below == ir.LessEqual
	switch {
	case (low.base == nil) != (high.base == nil), low.base != nil && *low.base != *high.base:
	case *span.Min > *span.Max, *span.Min == *span.Max && !isClosed, low.byDefault || high.byDefault:
		return span, refusal.New(refusal.BadValue, c.Where(), "%s is no range of %s", written, s.Name)
	case isClosed && *span.Min == -*span.Max && *span.Max > 0 && low.base == nil && s.Range != nil && s.Range.Min == 0: // "within 10 km/h"
		return second, nil
	case isClosed:
		return span, nil
	case above == ir.Greater && below == ir.Less:
		span.Operator = ir.Inside
		return span, nil
	}
	return ir.Condition{Operator: ir.And, Operands: []ir.Condition{first, second}}, nil
}

// conditionOf joins the conditions of a part, and gives each of its clauses to visit.
func (b *binder) conditionOf(p part, visit func(*clause, subject) *refusal.Refusal) (all ir.Condition, fault *refusal.Refusal) {
	all.Operator = ir.And
	switch p := p.(type) {
	case *list:
		if p.joint != notation.And && p.joint != notation.Or {
			return all, notACondition(p)
		}
		all.Operator = ir.Operator(p.joint)
		for _, inner := range p.parts {
			operand, fault := b.conditionOf(inner, visit)
			if fault != nil {
				return all, fault
			}
			all.Operands = append(all.Operands, operand)
		}
		return all, b.canFail(all, p)
	case *clause:
		if p.call != nil && !IsStandard(p.call.Name) && b.Macros.Named(p.call.Name) == nil {
			return all, b.unknownMacro(p.call)
		}
		if p.relation == nil || p.mood == forced || p.after+p.until > 0 || p.relation.Form == notation.Chain || p.relation.Form == notation.Each {
			return all, notACondition(p)
		}
		if all.Operands, fault = b.conditionsOfClause(p, visit); len(all.Operands) == 1 {
			return all.Operands[0], fault
		}
		return all, fault
	}
	return all, notACondition(p)
}

func (b *binder) conditionsOfClause(c *clause, visit func(*clause, subject) *refusal.Refusal) (all []ir.Condition, fault *refusal.Refusal) {
	asCheck := *c
	asCheck.mood = checked
	names := c.names(c.relation.Subjects)
	subjects, fault := b.subjects(names, func(s subject) (evidence, *refusal.Refusal) { return b.try(&asCheck, s) })
	if len(subjects) > 1 && len(names) == 1 {
		return nil, refusal.New(refusal.Unclear, c.Where(), "it is unclear whether each signal may have either value: write a clause for each")
	}
	for _, s := range subjects {
		values, fault := b.operand(c, s)
		if fault == nil {
			fault = visit(c, s)
		}
		if fault != nil {
			return nil, fault
		}
		condition, fault := b.condition(c, s, values)
		if fault != nil {
			return nil, fault
		}
		all = append(all, condition)
	}
	if fault == nil {
		fault = b.leaveOutRemarks(c, nil)
	}
	return all, fault
}

func notACondition(p part) *refusal.Refusal {
	return refusal.New(refusal.Misplaced, p.Where(), `a branch, a count and an "or" can only ask what values signals have`)
}

// canFail refuses a list about one signal that always holds, or never: "on or off", "P and N".
func (b *binder) canFail(all ir.Condition, at part) *refusal.Refusal {
	for i, c := range all.Operands {
		var values []float64
		for _, other := range all.Operands[i:] {
			if other.Signal == c.Signal && other.Operator == c.Operator && other.Target != nil && other.Base == nil && !slices.Contains(values, *other.Target) {
				values = append(values, *other.Target)
			}
		}
		if len(values) < 2 {
			continue
		}
		s := b.Index.Catalog.Of(c.Signal)
		coversAll := s.Unit == "" && s.Range != nil && s.Range.Max-s.Range.Min < float64(len(values))
		switch {
		case all.Operator == ir.Or && (c.Operator == ir.NotEqual || c.Operator == ir.Equal && coversAll):
			return refusal.New(refusal.Unclear, at.Where(), "it allows every value of %s, and so checks nothing", s.Name)
		case all.Operator == ir.And && c.Operator == ir.Equal:
			return refusal.New(refusal.Unclear, at.Where(), "%s cannot have several values at once", s.Name)
		}
	}
	return nil
}

// test returns a branch's condition.
func (b *binder) test(p part) (*ir.Condition, *refusal.Refusal) {
	c, fault := b.conditionOf(p, func(c *clause, _ subject) *refusal.Refusal {
		if c.isTimed() || c.aspect >= change {
			return refusal.New(refusal.Misplaced, c.Where(), "it can only ask what values signals have now")
		}
		return nil
	})
	if fault == nil && remembers(c) != nil {
		fault = notACondition(p)
	}
	return &c, fault
}
