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
	besideCheck bool // it is terse, and may share the verb of a check in its list
	afterVerify bool // a verb of checking stands before it, and may serve the clauses after it too
	isAwaited   bool // an action follows when it has come about
	borrowsTime bool // its duration is that of the next clause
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
			fault = l.checkIsList()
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

// isUnnamed reports a relation that is about the signals of the clause before.
func (c *clause) isUnnamed() bool {
	return c.relation != nil && c.names(c.relation.Subjects)[0].Is(notation.It)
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
		isForFirst := q.Keyword == notation.After || q.Keyword == notation.Remark || q.Keyword == notation.Of || q.Keyword == notation.First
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
			c.afterVerify = c.afterVerify || n.Leads && q.Keyword == notation.Checked
			c.borrowsTime = c.borrowsTime || q.Keyword == notation.For && c != takers[len(takers)-1]
		}
	}
	return nil
}
