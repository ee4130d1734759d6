package bind

import (
	"slices"

	"daehwa/cmd/testgen/internal/parse/notation"
	"daehwa/cmd/testgen/internal/parse/refusal"
)

// checkIsList refuses a list that is more likely one clause with several values: a bare
// value, and then a verb with no subject that may be for both. "기어가 P 또는 N이 아니다"
func (l *list) checkIsList() *refusal.Refusal {
	for i := 1; i < len(l.parts); i++ {
		before, after := clauses(l.parts[i-1]), clauses(l.parts[i])
		if before != nil && after != nil && after[0].isUnnamed() && after[0].verbMayServe(before[len(before)-1], l.joint) {
			return refusal.New(refusal.Unclear, l.Where(), "it is unclear which values its verb is for: write a clause for each")
		}
	}
	return nil
}

// verbMayServe reports whether the verb of an unnamed clause may be for the value before it too.
func (c *clause) verbMayServe(previous *clause, joint notation.Joint) bool {
	isBare := previous.relation != nil && previous.mood <= stated && previous.aspect == state && !previous.isTimed()
	switch joint {
	case notation.Or:
		return c.denied
	case notation.Arrow:
		return isBare && c.trails
	case notation.And:
		_, isNumber := c.relation.Values[0].(notation.Number)
		setsLastNumber := isNumber && c.mood == forced && c.relation.Sign == notation.Is && c.after == 0 // "10, 20, 30으로 설정"
		return isBare && (c.denied || c.relation.Form == notation.Chain || setsLastNumber)
	}
	return false
}

// share lets the clauses of a list have what one of them says for all.
func (l *list) share() part {
	l.joinPairs()
	if len(l.parts) == 1 {
		return l.parts[0]
	}
	all := clauses(l)
	shareValue(all)
	if l.joint == notation.And {
		shareLastVerb(all)
	}
	if l.joint == notation.Then {
		markAwaited(all)
	}
	shareCheck(all, l.joint)
	return l
}

// joinPairs makes one clause of two that say one thing about a signal.
func (l *list) joinPairs() {
	for i := len(l.parts) - 1; i > 0; i-- {
		first, second := oneValue(l.parts[i-1]), oneValue(l.parts[i])
		if first == nil || second == nil || !second.isUnnamed() {
			continue
		}
		first.relation = withUnitOf(first.relation, second.relation)
		switch {
		case l.joint != notation.And, !second.isPlain():
			continue
		case first.isOtherEndOf(second):
			first.bound, first.aspect, first.within = second.relation, second.aspect, second.within
		case first.isLasting() && !first.isTimed() && second.hasValueBefore() && second.within == 0: // "does not fall, and stays so for 6 s"
		default:
			continue
		}
		first.mood, first.trails, first.during = max(first.mood, second.mood), second.trails, second.during
		l.parts = slices.Delete(l.parts, i, i+1)
	}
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
	isBare := !c.denied && c.aspect == state && !c.isTimed()
	return isBare && (isLower(a) && isUpper(b) || isUpper(a) && isLower(b))
}

// isPlain reports a clause that has nothing which joining it to another would lose.
func (c *clause) isPlain() bool { return !c.denied && c.after == 0 && c.remarks == nil }

// hasValueBefore reports the "it = it" of "turns on and stays so".
func (c *clause) hasValueBefore() bool {
	value, ok := c.relation.Values[0].(notation.Name)
	return ok && value.Is(notation.It)
}

// shareValue gives such a clause the value of the check before it.
func shareValue(all []*clause) {
	for i := 1; i < len(all); i++ {
		c, previous := all[i], all[i-1]
		if c.relation == nil || previous.relation == nil || previous.mood == forced {
			continue
		}
		if c.hasValueBefore() {
			same := *previous.relation
			if same.Subjects = c.relation.Subjects; same.Form == notation.Chain {
				same.Form, same.Values = notation.One, same.Values[len(same.Values)-1:]
			}
			c.relation, c.bound, c.denied, c.repeats = &same, previous.bound, previous.denied, true
		}
	}
}

// shareLastVerb lets the verb at the end of a list serve the clauses before it that
// have none, as in "A는 ON, B는 OFF를 유지한다" and "A = 1 and B = 1 for 3s". A
// deadline with no verb stays with its own clause, which is the stricter reading.
func shareLastVerb(all []*clause) {
	for i := len(all) - 1; i > 0; i-- {
		c, next := all[i-1], all[i]
		if c.relation == nil || !next.trails || c.mood == forced {
			continue
		}
		isBare := !c.trails && !c.isTimed() && c.aspect == state
		hasTimeToShare := next.mood != forced && !next.denied && (next.aspect >= change || next.during > 0)
		if isBare && hasTimeToShare && !next.repeats {
			c.aspect, c.within, c.during = next.aspect, next.within, next.during
			c.trails, c.borrowsTime = true, true
		}
		if isCheck := next.mood == checked || next.mood == ensured || next.besideCheck; isCheck && c.mood == terse {
			c.besideCheck, c.trails = true, true
		} else if isCheck {
			c.mood = max(c.mood, next.mood)
		}
	}
}

// markAwaited finds the events that an action is to follow: "안개등이 꺼진 후 버튼을 누른다".
func markAwaited(all []*clause) {
	for i := 1; i < len(all); i++ {
		c, next := all[i-1], all[i]
		isEvent := c.aspect == event && c.mood == stated
		isPassive := c.aspect <= event && c.mood == forced && c.passive
		hasNoTime := !c.isTimed() && c.after == 0
		if (isEvent || isPassive) && hasNoTime && !c.denied && next.mood == forced {
			c.isAwaited = true
		}
	}
}

// shareCheck lets a check go on into the clauses after it that have no verb:
// "Verify A = 1, B = 1", "The lamp turns on, and then off".
func shareCheck(all []*clause, joint notation.Joint) {
	for i := 1; i < len(all); i++ {
		c, previous := all[i], all[i-1]
		switch {
		case c.relation == nil || c.mood != terse || previous.relation == nil || previous.mood == forced:
		case c.isUnnamed() && previous.mood != terse:
			c.besideCheck, c.afterVerify = true, previous.afterVerify
			if c.afterVerify {
				c.mood = checked
			}
			if c.aspect == event && previous.aspect == change && c.after == 0 {
				c.aspect = change
			}
		case previous.afterVerify && joint != notation.Then:
			c.besideCheck, c.afterVerify = true, true
		}
	}
}
