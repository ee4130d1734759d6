package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// none is the index of a column that a table does not have.
const none = -1

// A layout says which columns of a table are read.
type layout struct {
	id, title, requirement, number, steps, expected int

	mixed    bool     // the steps hold the checks too
	prose    int      // the steps for people, where twin columns are read
	further  []column // of steps and of results, beside the first of each
	around   []column // preconditions, initial and clean-up
	switches []column // those that can keep a case from being converted

	data              []column
	at, wait, timeout column // with the index none, if there is no such column
	values            []valueColumn
	units             map[int]int // the column of units that follows another
	unplaced          []column    // they could change a test, and have no place in a Row

	remarks []string
	// doubtful is set if the header is so vague that the table may be a cover, an index of cases or a list of inputs and outputs.
	doubtful bool
}

// reads reports whether a column has been given a job.
func (l *layout) reads(col int) bool {
	is := func(c column) bool { return c.index == col }
	return slices.Contains([]int{l.id, l.title, l.requirement, l.number, l.steps, l.expected, l.prose}, col) ||
		slices.ContainsFunc(slices.Concat(l.further, l.around, l.switches, l.data, l.unplaced, []column{l.at, l.wait, l.timeout}), is) ||
		slices.ContainsFunc(l.values, func(v valueColumn) bool { return v.index == col || v.signals == col }) ||
		l.units[col-1] == col && col > 0
}

// free returns the candidates that have no job yet.
func (l *layout) free(all candidates) candidates {
	return all.where(func(c candidate) bool { return !l.reads(c.index) })
}

// A lackError is a table without a column that cases need.
type lackError struct {
	role   role
	found  candidates
	likely bool // it holds cases, and is no mere list of them
}

func (e *lackError) Error() string {
	return fmt.Sprintf("no column holds the %s among %s; %s", e.role, list(e.found.columns()), advise(e.found))
}

func chooseLayout(t *table, all candidates) (*layout, error) {
	missing := column{index: none}
	l := &layout{
		id: none, title: none, requirement: none, number: none, steps: none, expected: none, prose: none,
		at: missing, wait: missing, timeout: missing, units: map[int]int{},
	}
	l.chooseValues(all)
	steps, err := l.chooseSteps(l.free(all))
	if err == nil {
		err = l.chooseExpected(l.free(all), steps)
	}
	switch {
	case err != nil:
	case l.steps == none:
		steps, err = l.doWithoutSteps(all)
	case l.expected == none && len(l.values) == 0:
		err = l.doWithoutExpected(all, steps)
	}
	if err != nil {
		return nil, err
	}
	slices.SortFunc(l.values, func(a, b valueColumn) int { return a.index - b.index })
	for _, r := range []role{roleInitial, roleReset, rolePrecondition, roleCleanup} {
		l.chooseAround(l.free(all), r, steps)
	}
	l.chooseSwitches(l.free(all))
	l.chooseData(l.free(all))
	l.chooseTimes(t, l.free(all).where(isFilled))
	l.chooseUnits(l.free(all))
	err = l.chooseLabels(t, l.free(all).where(isFilled))
	l.chooseUnplaced(l.free(all).where(isFilled))
	l.doubtful = l.doubtful || l.id == none && l.steps != none && !isStrong(steps) && steps.formal == 0
	return l, err
}

// chooseSteps leaves l.steps at none if no header names them.
func (l *layout) chooseSteps(all candidates) (candidate, error) {
	if prose := all.of(roleProse); len(prose) > 0 {
		l.steps, l.mixed = prose.first(), true
		return prose[0], nil
	}
	named := all.where(func(c candidate) bool { return c.role == roleSteps })
	some := named.where(candidate.holdsSteps).of(roleSteps)
	if len(some) == 0 {
		if len(named) > 0 && len(l.values) == 0 && !slices.ContainsFunc(all, isFilled) { // an empty table
			l.steps = named.first()
			return named[0], nil
		}
		return candidate{}, nil
	}
	isText := func(c candidate) bool { return c.formal+c.sentences > 0 }
	best := some.prefer(func(c candidate) bool { return c.twin }).
		prefer(func(c candidate) bool { return c.direction != Input }). // beside steps, inputs are their data
		prefer(func(c candidate) bool { return isStrong(c) && isText(c) }).prefer(isText).prefer(isStrong)
	if len(l.values) == 0 {
		l.addFurther(best[0], all.where(func(c candidate) bool { return c.isNumberedLike(best[0].column) }))
	}
	steps, err := l.free(best).only(roleSteps)
	if err != nil {
		return steps, err
	}
	if l.steps = steps.index; steps.twin {
		l.prose = some.where(func(c candidate) bool { return !c.twin && c.direction != Input }).first()
	}
	l.remark(steps, some.where(func(c candidate) bool { return c.direction != Input }), roleSteps)
	return steps, nil
}

func (l *layout) chooseExpected(all candidates, steps candidate) error {
	if l.mixed {
		return nil
	}
	some := all.where(func(c candidate) bool { return c.role == roleExpected && (isStrong(c) || c.holdsSteps()) }).of(roleExpected)
	if some = some.prefer(isStrong).like(steps).prefer(candidate.holdsSteps); len(some) == 0 {
		return nil
	}
	l.addFurther(some[0], all.where(func(c candidate) bool { return c.isNumberedLike(some[0].column) }))
	c, err := l.free(some).only(roleExpected)
	if err != nil && isStrong(some[0]) && isFilled(some[0]) { // all that is expected must hold
		c, err = some[0], nil
		l.addFurther(c, some)
	}
	if err == nil {
		l.expected = c.index
		l.addFurther(c, all.where(func(other candidate) bool { return !steps.twin && other.holdsChecks() }))
		l.remark(c, all.of(roleExpected), roleExpected)
	} else if isFilled(some[0]) {
		return err
	}
	return nil
}

// remark tells of a choice that a reader of the sheet might have made otherwise.
func (l *layout) remark(chosen candidate, rivals candidates, r role) {
	rivals = rivals.where(func(c candidate) bool { return c.index != chosen.index && !l.reads(c.index) && c.holdsSteps() })
	if len(rivals) > 0 {
		l.remarks = append(l.remarks, fmt.Sprintf("%s is read, and not %s; to change that, %s",
			chosen.column, list(rivals.columns()), paste(setting{r, rivals[0].header})))
	}
}

// chooseLabels finds the columns that name and number cases and steps.
func (l *layout) chooseLabels(t *table, all candidates) error {
	ids := all.of(roleID).where(func(c candidate) bool { return isStrong(c) || c.mostly(c.words) }).prefer(isStrong).
		prefer(func(c candidate) bool { return !c.mostly(c.ordinals) }).
		prefer(func(c candidate) bool { return c.mostly(c.words) }).
		prefer(func(c candidate) bool { return !strings.ContainsAny(c.header, "()") })
	if len(ids) > 1 {
		return ambiguity(ids, roleID)
	}
	numbers := all.where(func(c candidate) bool {
		return c.role == roleNumber || c.role == roleSteps && c.mostly(c.ordinals)
	})
	ofSteps := func(c candidate) bool {
		return c.role == roleSteps || isStrong(c) || l.at.index != none || t.restarts(c.index)
	}
	if len(ids) == 0 {
		ids = numbers.where(func(c candidate) bool { return !ofSteps(c) })
	}
	l.id = ids.first()
	l.number = numbers.where(ofSteps).first()
	l.requirement = all.of(roleRequirement).prefer(isStrong).first()
	others := all.of(roleID, roleDescription).where(func(c candidate) bool { return c.index != l.id && !c.mostly(c.words) })
	l.title = slices.Concat(all.of(roleTitle).prefer(isStrong), others).first()
	return nil
}

// restarts reports whether a column counts from 1 more than once, as steps do and rows do not.
func (t *table) restarts(col int) bool {
	last := 0
	for _, row := range t.body {
		n, ok := ordinal(t.text(point{row, col}))
		if ok && n == stepUnit && last > 0 {
			return true
		}
		last = cmp.Or(n, last)
	}
	return false
}
