package bind

import (
	"slices"

	"daehwa/cmd/testgen/internal/parse/notation"
	"daehwa/cmd/testgen/internal/parse/refusal"
)

// A part is a *clause, *list, *branch or *loop: notation in which each qualifier
// has been given to the clauses that it is for.
type part interface{ Where() notation.Span }

// A clause is a call or a relation.
type clause struct {
	notation.Place
	call     *notation.Call
	relation *notation.Relation
	bound    *notation.Relation // the other end of a range: A > 5 and it < 10
	manner

	trails      bool // it has qualifiers behind it, which may serve the clauses before it too
	repeats     bool // it has the value of the clause before
	beforeCheck bool // it is terse, and may share the verb of a check that follows
}

type list struct {
	notation.Place
	joint notation.Joint
	parts []part
}

type branch struct {
	notation.Place
	test, then, otherwise part

	askedBefore []subject // of an "else if": what "it" stands for in its test
}

type loop struct {
	notation.Place
	times notation.Number
	body  part
	cycle bool
}

func arrange(node notation.Node) (p part, fault *refusal.Refusal) {
	inner := func(n notation.Node) (p part) {
		if n != nil && fault == nil {
			p, fault = arrange(n)
		}
		return p
	}
	switch n := node.(type) {
	case *notation.Call:
		p = &clause{Place: n.Place, call: n}
	case *notation.Relation:
		p = &clause{Place: n.Place, relation: n, manner: manner{mood: moodOf(n.Sign)}}
	case *notation.If:
		p = &branch{Place: n.Place, test: inner(n.Test), then: inner(n.Then), otherwise: inner(n.Else)}
	case *notation.Repeat:
		p = &loop{n.Place, n.Times, inner(n.Body), n.Cycle}
	case *notation.Qualified:
		if p = inner(n.Node); fault == nil {
			fault = qualify(p, n)
		}
	case *notation.List:
		l := &list{Place: n.Place, joint: n.Joint}
		for _, each := range n.Parts {
			l.parts = append(l.parts, inner(each))
		}
		if fault == nil {
			fault = l.cutsNoOperand()
		}
		if fault == nil {
			p = l.share()
		}
	}
	return p, fault
}

// names returns the subjects of a relation, or those that "it" stands for in a call.
func (c *clause) names(written []notation.Name) []notation.Name {
	if c.of != nil && written[0].Is(notation.It) {
		return c.of
	}
	return written
}

func moodOf(sign notation.Sign) mood {
	switch sign {
	case notation.Assign, notation.Add, notation.Subtract:
		return forced
	case notation.Equal:
		return checked
	}
	return terse
}

// clauses returns those of a list, and of the lists in it.
func clauses(p part) (all []*clause) {
	switch p := p.(type) {
	case *clause:
		return []*clause{p}
	case *list:
		for _, inner := range p.parts {
			all = append(all, clauses(inner)...)
		}
	}
	return all
}

// qualify gives qualifiers to a clause, or to those of a list that do not say otherwise.
func qualify(p part, n *notation.Qualified) *refusal.Refusal {
	all := clauses(p)
	for _, q := range n.Qualifiers {
		isForFirst := q.Keyword == notation.After || q.Keyword == notation.Remark || q.Keyword == notation.Of
		takers := all
		if len(all) > 1 && isForFirst {
			takers = all[:1]
		} else if len(all) > 1 {
			takers = slices.DeleteFunc(slices.Clone(all), func(c *clause) bool { return !c.accepts(q) || c.call != nil && !c.callChecks() })
		}
		holdsSeveral := q.Keyword == notation.For && slices.ContainsFunc(takers, func(c *clause) bool { return c.mood == forced })
		switch {
		case len(all) > 1 && q.Keyword == notation.Denied:
			return refusal.New(refusal.Unclear, q.Where(), unclearDenial+": write a clause for each value")
		case len(takers) == 0 && q.Keyword != notation.Stated, len(all) > 1 && holdsSeveral:
			return refusal.New(refusal.Unclear, q.Where(), "it is unclear which part %q is for: write a clause for each", q)
		}
		for _, c := range takers {
			if fault := c.apply(q); fault != nil {
				return fault
			}
			c.trails = c.trails || !n.Leads && !isForFirst
		}
	}
	return nil
}

// cutsNoOperand refuses a list that is more likely one clause: a bare value, and
// then a verb with no subject that may be for both. "기어가 P 또는 N이 아니다"
func (l *list) cutsNoOperand() *refusal.Refusal {
	for i := 1; i < len(l.parts); i++ {
		before, after := clauses(l.parts[i-1]), clauses(l.parts[i])
		if before == nil || after == nil || after[0].relation == nil || !after[0].names(after[0].relation.Subjects)[0].Is(notation.It) {
			continue
		}
		first, second := before[len(before)-1], after[0]
		isBare := first.relation != nil && first.mood <= stated && first.aspect == state && !first.isTimed()
		_, isNumber := second.relation.Values[0].(notation.Number)
		endsList := isNumber && second.mood == forced && second.relation.Sign == notation.Is && second.after == 0 // "10, 20, 30으로 설정"
		isForBoth := second.denied || second.relation.Form == notation.Chain || endsList
		if l.joint == notation.Or && second.denied || isBare && (l.joint == notation.Arrow && second.trails || l.joint == notation.And && isForBoth) {
			return refusal.New(refusal.Unclear, l.Where(), "it is unclear which values its verb is for: write a clause for each")
		}
	}
	return nil
}

// share lets the clauses of a list have what one of them says for all.
func (l *list) share() part {
	for i := len(l.parts) - 1; i > 0; i-- {
		first, second := oneValue(l.parts[i-1]), oneValue(l.parts[i])
		if first == nil || second == nil || !second.names(second.relation.Subjects)[0].Is(notation.It) {
			continue
		}
		first.relation = withUnitOf(first.relation, second.relation)
		if l.joint == notation.And && first.isOtherEndOf(second) {
			first.bound, first.mood, first.trails = second.relation, max(first.mood, second.mood), second.trails
			first.aspect, first.within, first.during = second.aspect, second.within, second.during
			l.parts = slices.Delete(l.parts, i, i+1)
		}
	}
	if len(l.parts) == 1 {
		return l.parts[0]
	}
	all := clauses(l)
	shareValue(all)
	if l.joint == notation.And {
		shareVerb(all)
	}
	return l
}

// oneValue returns a part that relates its subject to one value, or nil.
func oneValue(p part) *clause {
	if c, ok := p.(*clause); ok && c.relation != nil && c.bound == nil && c.relation.Form == notation.One {
		return c
	}
	return nil
}

// withUnitOf reads the 12 of "12 or 13 mV".
func withUnitOf(r, next *notation.Relation) *notation.Relation {
	n, isNumber := r.Values[0].(notation.Number)
	other, _ := next.Values[0].(notation.Number)
	if !isNumber || n.Unit != "" {
		return r
	}
	n.Unit = other.Unit
	with := *r
	with.Values = []notation.Value{n}
	return &with
}

// isOtherEndOf reports two bounds that make one range, with the verb of the second.
func (c *clause) isOtherEndOf(next *clause) bool {
	isLower := func(s notation.Sign) bool { return s == notation.Greater || s == notation.GreaterEqual }
	isUpper := func(s notation.Sign) bool { return s == notation.Less || s == notation.LessEqual }
	a, b := c.relation.Sign, next.relation.Sign
	isPlain := !c.denied && !next.denied && c.aspect == state && !c.isTimed() && next.after == 0 && next.remarks == nil
	return isPlain && (isLower(a) && isUpper(b) || isUpper(a) && isLower(b))
}

// shareValue reads the "it = it always" of "turns on and stays so".
func shareValue(all []*clause) {
	for i := 1; i < len(all); i++ {
		c, previous := all[i], all[i-1]
		if c.relation == nil || previous.relation == nil || previous.mood == forced {
			continue
		}
		if value, ok := c.relation.Values[0].(notation.Name); ok && value.Is(notation.It) {
			same := *previous.relation
			if same.Subjects = c.relation.Subjects; same.Form == notation.Chain {
				same.Form, same.Values = notation.One, same.Values[len(same.Values)-1:]
			}
			c.relation, c.bound, c.denied, c.repeats = &same, previous.bound, previous.denied, true
		}
	}
}

// shareVerb lets the verb at the end of a list serve the clauses before it that
// have none, as in "A는 ON, B는 OFF를 유지한다" and "A = 1 and B = 1 for 3s". A
// deadline with no verb stays with its own clause, which is the stricter reading.
func shareVerb(all []*clause) {
	for i := len(all) - 1; i > 0; i-- {
		c, next := all[i-1], all[i]
		if c.relation == nil || !next.trails || c.mood == forced {
			continue
		}
		isBare := !c.trails && !c.isTimed() && c.aspect == state
		if isBare && next.mood != forced && !next.denied && (next.aspect >= change || next.during > 0) {
			c.aspect, c.within, c.during, c.trails = next.aspect, next.within, next.during, true
		}
		switch {
		case next.mood != checked && next.mood != ensured && !next.beforeCheck:
		case c.mood == terse:
			c.beforeCheck, c.trails = true, true
		default:
			c.mood = max(c.mood, next.mood)
		}
	}
}
