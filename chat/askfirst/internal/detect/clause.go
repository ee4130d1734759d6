package detect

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

func (c clause) isMeasurable() bool {
	isReport := c.has(done) && !c.has(demand)
	for i, t := range c {
		switch {
		case t.is(number|numeral) && c.at(i+1).is(unit) && !isReport && !c.has(flaw),
			t.is(number) && c.isBounded(i),
			t.is(criterion) && !t.is(filler|requirement) && (!isReport || c.language() == Chinese && !c[:i].has(done)),
			t.is(demand) && !c.has(clarify) && (c.namesSomething() || c.has(number) && !c.has(clock)):
			return true
		}
	}
	return false
}

// isBounded reports a limit beside the number at i that is not a deadline.
func (c clause) isBounded(i int) bool {
	return c[max(i-1, 0):min(i+4, len(c))].has(bound) && !c.at(i+1).is(clock)
}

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
