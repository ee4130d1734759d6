package sheet

import (
	"regexp"
	"slices"
)

// This file chooses the layout of a table that lacks a column of steps, or one of results.

// doWithoutSteps finds the stimulus of a table in which no header names steps.
func (l *layout) doWithoutSteps(all candidates) (candidate, error) {
	if l.chooseSignalTable(all) {
		return candidate{}, nil
	}
	free := l.free(all).where(isFilled)
	expected := all.where(func(c candidate) bool { return c.index == l.expected && c.holdsSteps() })
	descriptions := free.of(roleDescription)
	unknown := free.of("").where(candidate.holdsProse)
	// A vague header, such as "Output" or "기준", needs more to speak for tests.
	if expected = expected.where(func(c candidate) bool { return isStrong(c) || c.mostly(c.formal) || all.areTests(c) }); len(expected) == 0 {
		l.expected = none
	}
	switch {
	case len(expected) == 0 && len(l.values) == 0:
		return l.chooseProse(all)
	case slices.ContainsFunc(unknown, func(c candidate) bool { return c.mostly(c.formal) || len(descriptions) == 0 }):
		return candidate{}, &lackError{roleSteps, all, true}
	case len(descriptions) > 0:
		steps := descriptions.longest()
		l.steps = steps.index
		l.remark(steps, descriptions, roleSteps)
		return steps, nil
	}
	// The cases may only check what their preconditions or their data bring about.
	isPrepared := len(free.of(rolePrecondition, roleInitial, roleData, roleValue)) > 0
	if c := expected[0]; !isPrepared || c.mostly(c.stimuli) {
		l.steps, l.expected, l.mixed = c.index, none, true
	}
	return expected[0], nil
}

// chooseProse finds the one column that holds both stimulus and checks.
func (l *layout) chooseProse(all candidates) (candidate, error) {
	some := all.of(roleDescription).where(candidate.holdsProse)
	if len(some) == 0 {
		some = all.of("", roleTitle, roleID).where(func(c candidate) bool {
			return c.holdsProse() && (c.mostly(c.checks) || c.role == roleID)
		})
	}
	if len(some) == 0 && slices.ContainsFunc(all.of(roleID), isStrong) {
		some = all.of(roleDescription).where(candidate.holdsSteps)
	}
	if len(some) > 0 {
		if prose := some.longest(); all.areTests(prose) {
			l.steps, l.expected, l.mixed, l.doubtful = prose.index, none, true, true
			return prose, l.checkNoResults(all, prose)
		}
	}
	likely := slices.ContainsFunc(all.of(""), func(c candidate) bool { return c.mostly(c.formal) })
	return candidate{}, &lackError{roleSteps, all, likely}
}

var saysTest = regexp.MustCompile(`(?i)\btest|s[cz]enario|prüf|시험|테스트|시나리오|测试|用例|テスト|試験`)

// areTests reports whether a column of prose holds cases, and not requirements, defects or revisions.
func (all candidates) areTests(prose candidate) bool {
	isOfTests := func(c candidate) bool {
		switch c.role {
		case roleID:
			return isStrong(c) || saysTest.MatchString(c.header) || c.mostly(c.caseIDs)
		case roleExpected:
			return c.mostly(c.verdicts)
		}
		return c.role == roleOther && isStrong(c)
	}
	if slices.ContainsFunc(all, isOfTests) || saysTest.MatchString(prose.header) {
		return prose.role == roleDescription || prose.holdsProse() || prose.mostly(prose.checks)
	}
	listsRequirements := len(all.of(roleRequirement)) > 0 && len(all.of(roleID)) == 0
	return prose.mostly(prose.checks) && !listsRequirements
}

// doWithoutExpected takes the steps to hold the checks too.
func (l *layout) doWithoutExpected(all candidates, steps candidate) error {
	if !isStrong(steps) && steps.formal == 0 {
		if !all.areTests(steps) {
			return &lackError{roleExpected, all, false}
		}
		l.doubtful = true
	}
	l.mixed = true
	return l.checkNoResults(all, steps)
}

// checkNoResults refuses a table in which a column of an unknown name may hold what its steps lack.
func (l *layout) checkNoResults(all candidates, steps candidate) error {
	mayHoldResults := func(c candidate) bool {
		return c.mostly(c.formal) || !steps.mostly(steps.checks) && c.holdsSteps() && (c.index > steps.index || c.holdsProse())
	}
	if steps.role != roleProse && slices.ContainsFunc(l.free(all).of(""), mayHoldResults) {
		return &lackError{roleExpected, all, isStrong(steps) || steps.formal > 0}
	}
	return nil
}

// withProseHeader gives a header to a list of cases that has none: one column, whose texts set and check the bench's signals.
func withProseHeader(g *grid, names *namer) *grid {
	var checks, others int
	for row := range g.rows {
		switch texts := g.filled(row); {
		case len(texts) == 0:
		case len(texts) == 1 && names.checksSignal(texts[0]) && stimulusText.MatchString(texts[0]):
			checks++
		case len(texts) > 1, checks == 0:
			return g
		default:
			others++
		}
	}
	if checks <= others {
		return g
	}
	headed := *g
	first := slices.IndexFunc(g.rows, func(cells []string) bool { return slices.ContainsFunc(cells, hasText) })
	header := append(make([]string, slices.IndexFunc(g.rows[first], hasText)), stepsHeader)
	headed.rows, headed.merges, headed.marks = append([][]string{header}, g.rows...), nil, map[point]mark{}
	for p, m := range g.marks {
		headed.marks[point{p.row + 1, p.col}] = m
	}
	headed.locate = func(p point) point { return point{max(p.row-1, 0), p.col} }
	return &headed
}

var nameText = regexp.MustCompile(`[A-Za-z]\w*(?:(?:\.|::)\w+)*`)

func (n *namer) mentionsSignal(text string) bool {
	return slices.ContainsFunc(nameText.FindAllString(text, -1), n.isSignal)
}

func (n *namer) checksSignal(text string) bool {
	return checkText.MatchString(text) && n.mentionsSignal(text)
}
