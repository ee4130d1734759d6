package detect

import (
	"slices"
	"unicode/utf8"
)

// namesSomething reports a word that is not generic, or a label: the 404 page.
func (c clause) namesSomething() bool {
	for i, t := range c {
		if t.is(specific) || t.is(number) && c.at(i+1).is(target) {
			return true
		}
	}
	return false
}

// complaint returns the place of the word that complains, or -1.
func (c clause) complaint(wishes bool) int {
	if at := c.index(flaw); at >= 0 && (!wishes && !c.has(done) || c[:at].has(generic)) {
		return at
	}
	if at := c.index(excess); at >= 0 && c[:at].has(generic) { // too much of anything
		return at
	}
	return -1
}

// subject returns what the complaint at i is about: "X is slow", "they hate X".
func (c clause) subject(i int) clause {
	if c[:i].has(generic) || !c[i:].has(generic) {
		c = c[:i+1]
	}
	first := c.index(generic)
	if first < 0 {
		return c
	}
	last := first
	for i, t := range c {
		if t.is(generic) {
			last = i
		}
	}
	for first > 0 && c[first-1].is(specific) {
		first--
	}
	return c[first : last+1]
}

// hasFigure reports a number that is no time of day.
func (c clause) hasFigure() bool { return c.has(number) && !c.has(clock) }

// isMeasurable reports a result that can be observed: "under 2 s", "until the tests pass".
func (c clause) isMeasurable() bool {
	isReport := c.has(done) && !c.has(demand)
	for i, t := range c {
		isQuantity := t.is(number|numeral) && c.at(i+1).is(unit)
		isCriterion := t.is(criterion) && !t.is(filler|requirement)
		switch {
		case isQuantity && !isReport && !c.has(flaw),
			t.is(number) && c.isBounded(i),
			isCriterion && (!isReport || c.language() == Chinese && !c[:i].has(done)),
			t.is(demand) && !c.has(clarify) && (c.namesSomething() || c.hasFigure()):
			return true
		}
	}
	return false
}

// isBounded reports a limit beside the number at i that is not a deadline.
func (c clause) isBounded(i int) bool {
	return c[max(i-1, 0):min(i+4, len(c))].has(bound) && !c.at(i+1).is(clock)
}

// asksToClarify reports a request for questions: "clarify the requirements".
func (c clause) asksToClarify() bool {
	switch {
	case c.has(again) && c.has(clarify) && !c.has(specific|generic|blockers|tweak):
		return true
	case c.has(interview):
		return !c[:c.index(interview)].has(negation|asks) && (c.language() != Korean || !c.has(negation))
	case !c.has(clarify) || !c.has(requirement):
		return false
	}
	return !c.hasBut(blockers, harmless)
}

// refines reports a request that holds a word which each reader takes in their own
// way, such as "improve", "modern" or "the design".
func (c clause) refines(text phrasing) bool {
	if c[0].is(goal) && !c[0].is(quality) && !c.has(perfect|copula) {
		return true
	}
	isTaste := func(t token) bool {
		return !t.is(target) && (t.is(quality) && t.aim == Look || t.is(goal) && !t.is(quality))
	}
	asked := c.has(want | request | opener)
	isAboutTaste := text.holds(taste) && !text.holds(placing)
	return asked && slices.ContainsFunc(c, isTaste) || isAboutTaste && (asked || c.has(verbs))
}

// details counts specific words. Two Korean or Chinese characters make one.
func (c clause) details() int {
	halves := 0
	for _, t := range c {
		if t.is(specific) && t.isKoreanOrChinese() {
			halves += utf8.RuneCountInString(t.text)
		} else if t.is(specific) {
			halves += 2
		}
	}
	return (halves + 1) / 2
}

// isSweeping reports an object that takes in all of something generic, so that a
// word or two which are not listed do not narrow it.
func (c clause) isSweeping() bool {
	return c.has(target) && !c.has(code|feature|number) && c.details() <= 2 && c.phrasing().holds(sweeping)
}

// listsAGenericThing reports an object such as "the back end and the database",
// whose first part is left open whatever the second is.
func (c clause) listsAGenericThing() bool {
	at := c.index(and)
	if at <= 0 {
		return false
	}
	firstIsGeneric := c[at-1].is(target) && !c[:at].namesSomething()
	secondIsAThing := c[at:].details() <= 2 && !c[at:].has(concrete|verbs|code)
	return firstIsGeneric && secondIsAThing
}

// isSymptom reports that something fails, or that something named does not happen.
// "It does not look good" is a complaint instead.
func (c clause) isSymptom(text phrasing, wishes bool) bool {
	if wishes || c.has(quality|aspect|flaw|verbs|deed) || text.holds(solved) {
		return false
	}
	isNamed := c.has(code|feature) || c.has(copula) && c.details() > 1
	return text.holds(failing) || c.has(negation) && isNamed
}

// namesAChange reports a specific change to something named: "rename the cart".
func (c clause) namesAChange(wishes bool) bool {
	if !c.has(concrete) || !c.namesSomething() {
		return false
	}
	return !wishes || c.language() == English && c[c.index(concrete):].englishObject().namesSomething()
}

// saysHow reports a word that says more of the wanted result than "better" does.
func (c clause) saysHow() bool {
	return slices.ContainsFunc(c, func(t token) bool {
		return (t.aim != "" || t.is(quality|manner|flaw|specific|describing)) && !clause{t}.phrasing().holds(merely)
	})
}

// instructs reports a request that is about something specific.
func (c clause) instructs() bool {
	asksOfSomething := c.has(verbs|concrete|want|request|do) && c.namesSomething()
	return !c.has(blockers) && (c.has(code|feature) || asksOfSomething)
}
