package sheet

import (
	"cmp"
	"fmt"
	"slices"
)

// This file chooses the columns that a table can do without.

// chooseAround takes the surest columns of a role, and those beside them that are numbered alike or hold notation.
func (l *layout) chooseAround(all candidates, r role, steps candidate) {
	sure := all.of(r).like(steps).prefer(isStrong)
	for _, c := range all.where(func(c candidate) bool { return c.role == r }) {
		isSure := slices.ContainsFunc(sure, func(s candidate) bool { return s.index == c.index })
		mayJoin := sure[0].rank != configured && !steps.twin
		if isSure || mayJoin && (c.mostly(c.assignments) || c.isNumberedLike(sure[0].column)) {
			l.around = append(l.around, c.column)
		}
	}
}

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
}

func (l *layout) chooseUnits(all candidates) {
	for _, c := range all.of(roleUnit) {
		if before := c.index - 1; before != none && l.holdsNumbers(before) {
			l.units[before] = c.index
		}
	}
}

func (l *layout) holdsNumbers(col int) bool {
	return slices.ContainsFunc(slices.Concat(l.data, []column{l.at, l.wait, l.timeout}), func(c column) bool { return c.index == col }) ||
		slices.ContainsFunc(l.values, func(v valueColumn) bool { return v.index == col })
}

func (l *layout) chooseTimes(t *table, all candidates) {
	hasSteps := l.steps != none
	isTime := func(c candidate) bool { return !hasSteps || c.holdsTimes() }
	take := func(to *column, some candidates) {
		if some = some.where(isTime).prefer(isStrong); len(some) > 0 {
			*to = some[0].column
			to.unit = cmp.Or(timeUnitWord(to.unit), to.unit)
		}
	}
	take(&l.timeout, all.of(roleTimeout))
	take(&l.at, all.of(roleAt).where(func(c candidate) bool { return isStrong(c) || !hasSteps || t.startsAtZero(c.index) }))
	if l.at.index != none && l.at.unit == "" && t.looksLikeSeconds(l.at.index) {
		l.at.unit, l.remarks = "s", append(l.remarks, fmt.Sprintf("the times in %s have no unit, and are taken for seconds", l.at))
	}
	if !hasSteps {
		take(&l.wait, all.of(roleDuration)) // for which a row's inputs hold
	}
	take(&l.wait, all.of(roleWait))
	if l.wait.index != none && l.wait.index < l.steps {
		l.remarks = append(l.remarks, fmt.Sprintf("the wait in %s runs after the steps of its row; to wait before them, write it as a step", l.wait))
	}
}

// holdsTimes doubts a plain "Time", which may be the hour at which a case was run.
func (c candidate) holdsTimes() bool {
	return isStrong(c) || c.mostly(c.times) || c.unit != "" && timeUnitWord(c.unit) != ""
}

// looksLikeSeconds reports a column that has bare numbers, all too small for milliseconds.
func (t *table) looksLikeSeconds(col int) bool {
	const limit = 100
	largest := 0.0
	for _, row := range t.body {
		if text := t.text(point{row, col}); bareNumber.MatchString(text) {
			n, _ := leadingNumber(text)
			largest = max(largest, n)
		}
	}
	return largest > 0 && largest < limit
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
			return c.holdsTimes()
		case roleRepeat, roleTolerance:
			return c.rank > guessed || c.mostly(c.times)
		}
		// Minutes are left out, since they mostly say how long a case takes.
		hasUnit := isUnit(c.unit) || slices.Contains([]string{"V", "A", "s", "ms"}, cmp.Or(timeUnitWord(c.unit), c.unit))
		return c.role == "" && (c.mostly(c.assignments) || hasUnit && c.mostly(c.times))
	}).columns()
}
