package sheet

// This file chooses the columns that a table can do without.

func (l *layout) chooseSwitches(all candidates) {
	for _, r := range []role{roleRetirement, roleEnable, roleDisable, roleAutomated, roleManual, roleType} {
		l.switches = append(l.switches, all.of(r).columns()...)
	}
	for _, c := range all {
		isMethod := c.role == roleSteps && c.mostly(c.methods) // one of which may be "manual"
		switch {
		case l.reads(c.index):
		case isMethod, c.rank <= guessed && c.manual > 0 && c.mostly(c.methods+c.manual):
			c.role = roleType
			fallthrough
		case c.retired > 0:
			l.switches = append(l.switches, c.column)
		}
	}
}

func (l *layout) chooseData(all candidates) {
	l.data = all.where(func(c candidate) bool {
		isInput := c.role == roleSteps && c.direction == Input
		return isFilled(c) && (c.role == roleData || c.role == roleValue || isInput)
	}).prefer(func(c candidate) bool { return c.rank == configured }).columns()
	for _, c := range all.of(roleUnit) {
		if before := c.index - 1; l.holdsNumbers(before) {
			l.units[before] = c.index
		}
	}
}

func (l *layout) holdsNumbers(col int) bool {
	for _, c := range l.data {
		if c.index == col {
			return true
		}
	}
	for _, v := range l.values {
		if v.index == col {
			return true
		}
	}
	return false
}

func (l *layout) chooseTimes(t *table, all candidates) {
	// A plain "Time" may be when a case was run, or how long it took.
	isTime := func(c candidate) bool { return isStrong(c) || c.mostly(c.values) && c.mostly(c.times) }
	take := func(to *column, some candidates) {
		if some = some.where(isTime).prefer(isStrong); len(some) > 0 {
			*to = some[0].column
			to.unit = timeUnitOf(to.header)
		}
	}
	hasSteps := l.steps != none
	take(&l.timeout, all.of(roleTimeout))
	take(&l.at, all.of(roleAt).where(func(c candidate) bool { return isStrong(c) || !hasSteps || t.startsAtZero(c.index) }))
	if !hasSteps {
		take(&l.wait, all.of(roleDuration)) // for which a row's inputs hold
	}
	take(&l.wait, all.of(roleWait))
}

func (t *table) startsAtZero(col int) bool {
	for _, row := range t.body {
		if text := t.text(point{row, col}); !isNothing(text) {
			n, ok := leadingNumber(text)
			return ok && n == 0
		}
	}
	return false
}

// chooseUnplaced takes, of the columns that are left, those that could change a test.
func (l *layout) chooseUnplaced(all candidates) {
	l.unplaced = all.where(func(c candidate) bool {
		switch c.role {
		case roleWait, roleTimeout, roleAt, roleDuration:
			return isStrong(c) || c.mostly(c.times)
		case roleRepeat, roleTolerance:
			return true
		}
		return c.role == "" && c.mostly(c.assignments)
	}).columns()
}
