package sheet

import (
	"cmp"
	"slices"
	"strings"
)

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
	if !hasSteps {
		take(&l.wait, all.of(roleDuration)) // for which a row's inputs hold
	}
	take(&l.wait, all.of(roleWait))
}

// holdsTimes doubts a plain "Time", which may be the hour at which a case was run.
func (c candidate) holdsTimes() bool {
	return isStrong(c) || c.mostly(c.times) || c.unit != "" && timeUnitWord(c.unit) != ""
}

// takeUnitRow moves a row of units, which is known by that of a time, into the header.
func (t *table) takeUnitRow() {
	if len(t.body) == 0 {
		return
	}
	unit := func(c column) string { return strings.Trim(t.text(point{t.body[0], c.index}), "()[] ") }
	if !slices.ContainsFunc(t.columns, func(c column) bool { return c.role.isTime() && timeUnitWord(unit(c)) != "" }) {
		return
	}
	for i, c := range t.columns {
		if !isNothing(unit(c)) {
			t.columns[i].unit = unit(c)
		}
	}
	t.body = t.body[1:]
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
			return true
		}
		return c.role == "" && c.mostly(c.assignments)
	}).columns()
}
