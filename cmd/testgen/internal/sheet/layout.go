package sheet

import (
	"fmt"
	"slices"
	"strings"
)

// none is the index of a column that a table does not have.
const none = -1

// A layout says which columns of a table are read.
type layout struct {
	id, title, requirement, number, steps, expected int

	prose    int      // the steps for people, where twin columns are read
	around   []column // preconditions, initial and clean-up
	switches []column // those that can keep a case from being converted
	remarks  []string

	// doubtful is set where only a vague header speaks for cases, as on a cover or in a list of inputs and outputs.
	doubtful bool
}

// A lackError is a table without a column that cases need.
type lackError struct {
	role   role
	found  []column
	likely bool // it holds cases, and is no mere list of them
}

func (e *lackError) Error() string {
	return fmt.Sprintf("no column holds the %s among %s; name it as `%[1]s:` %[3]s", e.role, list(e.found), inConfig)
}

func list(columns []column) string {
	var names []string
	for _, c := range columns[:min(len(columns), 30)] {
		names = append(names, c.String())
	}
	return strings.Join(names, ", ")
}

func chooseLayout(t *table) (*layout, error) {
	var all candidates
	for _, c := range t.columns {
		all = append(all, t.sample(c))
	}
	l := &layout{expected: none, prose: none}
	steps, err := l.chooseSteps(all)
	if err != nil {
		return nil, err
	}
	all = all.where(func(c candidate) bool { return c.index != steps.index })
	// Where the steps are a twin, so are the others, even if empty: the plain ones are for people.
	alike := func(some candidates) candidates {
		if !steps.twin {
			some = some.prefer(isFilled)
		}
		return some.prefer(func(c candidate) bool { return c.twin == steps.twin })
	}
	expected := all.of(roleExpected).where(func(c candidate) bool { return isStrong(c) || c.holdsSteps() })
	if expected = alike(expected.prefer(isStrong)).prefer(candidate.holdsSteps); len(expected) > 0 {
		c, err := expected.only(roleExpected)
		if err != nil && isFilled(expected[0]) {
			return nil, err
		}
		if err == nil {
			l.expected = c.index
			l.remark(c, all.of(roleExpected))
		}
	} else if slices.ContainsFunc(all, func(c candidate) bool { return c.role == "" && c.holdsSteps() }) {
		return nil, &lackError{roleExpected, t.columns, isStrong(steps) || steps.formal > 0}
	} else if !isStrong(steps) && steps.formal == 0 { // a summary of results
		return nil, &lackError{roleExpected, t.columns, false}
	}

	for _, r := range []role{roleInitial, roleReset, rolePrecondition, roleCleanup} {
		l.around = append(l.around, alike(all.of(r)).prefer(isStrong).columns()...)
	}
	for _, r := range []role{roleRetirement, roleEnable, roleDisable, roleAutomated, roleManual, roleType} {
		l.switches = append(l.switches, all.of(r).columns()...)
	}
	l.switches = append(l.switches, all.where(func(c candidate) bool { return c.retired > 0 }).columns()...)
	for _, c := range all.of(roleSteps) {
		if c.mostly(c.methods) { // one of which may be "manual"
			l.switches = append(l.switches, column{c.index, c.header, meaning{role: roleType}})
		}
	}
	err = l.chooseLabels(t, all.where(isFilled))
	l.doubtful = l.id == none && !isStrong(steps) && steps.formal == 0
	return l, err
}

func (l *layout) chooseSteps(all candidates) (candidate, error) {
	named := all.of(roleSteps)
	some := named.where(candidate.holdsSteps)
	if len(some) == 0 && slices.ContainsFunc(all, func(c candidate) bool {
		return c.role == roleSteps && c.mostly(c.ordinals) || c.role == roleNumber && isStrong(c)
	}) {
		some = all.of(roleDescription).where(isFilled) // Step, Description, Expected
	}
	if len(some) == 0 {
		// The table may be empty, or its cases may only check what their preconditions bring about.
		onlyChecks := len(named.where(isFilled)) == 0 && len(all.of("", roleDescription).where(isFilled)) == 0 &&
			slices.ContainsFunc(all.of(rolePrecondition), isFilled) && slices.ContainsFunc(all.of(roleExpected), candidate.holdsSteps)
		if len(named) > 0 && (onlyChecks || len(all.where(isFilled)) == 0) {
			l.steps = named.first()
			return named[0], nil
		}
		likely := slices.ContainsFunc(all.of(roleExpected), candidate.holdsSteps) ||
			slices.ContainsFunc(all.of(""), func(c candidate) bool { return c.mostly(c.formal) })
		return candidate{}, &lackError{roleSteps, all.columns(), likely}
	}
	some = some.prefer(func(c candidate) bool { return c.twin })
	steps, err := some.prefer(func(c candidate) bool { return isStrong(c) && c.formal+c.sentences > 0 }).
		prefer(func(c candidate) bool { return c.formal+c.sentences > 0 }).prefer(isStrong).only(roleSteps)
	if err != nil {
		return steps, err
	}
	if l.steps = steps.index; steps.twin {
		l.prose = named.where(func(c candidate) bool { return !c.twin && c.holdsSteps() }).first()
	}
	l.remark(steps, named)
	return steps, nil
}

// remark tells of a choice that a reader of the sheet might have made otherwise.
func (l *layout) remark(chosen candidate, rivals candidates) {
	rivals = rivals.where(func(c candidate) bool { return c.index != chosen.index && c.holdsSteps() })
	if len(rivals) > 0 {
		l.remarks = append(l.remarks, fmt.Sprintf("%s is read, and not %s; to change that, name `%s:` %s",
			chosen.column, list(rivals.columns()), rivals[0].role, inConfig))
	}
}

// chooseLabels finds the columns that name and number cases and steps.
func (l *layout) chooseLabels(t *table, all candidates) error {
	ids := all.of(roleID).where(func(c candidate) bool { return isStrong(c) || c.mostly(c.words) }).prefer(isStrong).
		prefer(func(c candidate) bool { return !c.mostly(c.ordinals) }).
		prefer(func(c candidate) bool { return c.mostly(c.words) })
	if len(ids) > 1 {
		ids = ids.prefer(func(c candidate) bool { return !strings.ContainsAny(c.header, "()") })
	}
	if len(ids) > 1 {
		return fmt.Errorf("each of %s may hold the ID; name one as `id:` %s", list(ids.columns()), inConfig)
	}
	numbers := all.where(func(c candidate) bool {
		return c.role == roleNumber || c.role == roleSteps && c.mostly(c.ordinals)
	})
	ofSteps := func(c candidate) bool { return c.role == roleSteps || isStrong(c) || t.restarts(c.index) }
	if len(ids) == 0 {
		ids = numbers.where(func(c candidate) bool { return !ofSteps(c) })
	}
	l.id = ids.first()
	l.number = numbers.where(ofSteps).first()
	l.requirement = all.of(roleRequirement).prefer(isStrong).first()
	titles := all.of(roleTitle).prefer(isStrong)
	others := all.of(roleID, roleDescription).where(func(c candidate) bool { return c.index != l.id && !c.mostly(c.words) })
	l.title = slices.Concat(titles, others).first()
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
		if ok {
			last = n
		}
	}
	return false
}
