package sheet

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A candidate is a column and counts of what a sample of its cells holds.
type candidate struct {
	column
	filled, size int // the cells, and their bytes

	ordinals, verdicts, methods, manual, retired, ids, caseIDs, signals, words, values, times int
	formal, assignments, sentences, phrases, checks, stimuli                                  int
}

var (
	ordinalText  = regexp.MustCompile(`(?i)^(?:step|s|스텝|단계|#)?[ _(]*(\d{1,6})(?:[.-](\d{1,3}))?(?:[.-]\d+)*[.) ]*(?:단계)?$`)
	formalText   = regexp.MustCompile(`[=<>]|\w\(`)
	sentenceText = regexp.MustCompile(`\d|\n|[다함것.]$|\S+ \S+ \S+| (?i:on|off)$`)

	assignmentText = regexp.MustCompile(`[\pL\w] ?[:=<>!]?= ?[-\pL\w]`)
	stepLikeText   = regexp.MustCompile(`(?i)=|\d ?(m?s|secs?|seconds?|min)\b|\d ?[초분秒]|^(set|wait|press|check|verify)\b`)
	timeText       = regexp.MustCompile(`^\+?(\d+(?:[.,]\d+)?(?:[eE][-+]?\d+)?) ?[\pL%]*$`)
	checkText      = regexp.MustCompile(`(?i)\b(verif|check|confirm|ensure|expect|observe|validate|assert|then\b)|prüf|==|→|=>|확인|검증|验证|检查|确认|確認`)
	stimulusText   = regexp.MustCompile(`(?i)\b(when|after|set|send|press|apply|if)\b|→|->|=>|입력|설정|인가|송신|[^\s][면고] | (시|후|때),? `)
)

// leadingNumber returns the number of a text such as "2.5 s".
func leadingNumber(text string) (float64, bool) {
	m := timeText.FindStringSubmatch(text)
	if m == nil {
		return 0, false
	}
	n, err := strconv.ParseFloat(strings.Replace(m[1], ",", ".", 1), 64)
	return n, err == nil
}

// candidates samples each column that is neither ignored nor struck through.
func (t *table) candidates() (all candidates) {
	isStruck := func(c column) bool { return t.marks[point{t.top, c.index}].struck }
	someLive := slices.ContainsFunc(t.columns, func(c column) bool { return !isStruck(c) })
	for _, c := range t.columns {
		if c.role == roleIgnored || someLive && isStruck(c) {
			continue
		}
		s := t.sample(c)
		isMarkedName := s.rank == guessed && s.direction != Unmarked && !bareNumber.MatchString(s.name) // "Expected voltage"
		if isMarkedName && s.mostly(s.values) {
			s.role = roleSignal
		}
		if s.role == roleNumber && means(s.header, wordStep) && s.holdsSteps() && (!s.mostly(s.words) || s.formal > 0) {
			s.meaning = meaning{role: roleSteps, rank: weak} // "Step" heads numbers or steps
		}
		all = append(all, s)
	}
	return all
}

func (t *table) sample(c column) candidate {
	const size = 200
	s := candidate{column: c}
	count := func(n *int, yes bool) {
		if yes {
			*n++
		}
	}
	for _, row := range t.body {
		text := t.text(point{row, c.index})
		if t.resumes[row] || isNothing(text) || len(t.columns) > 2 && t.isHeading(row, c.index) {
			continue
		}
		count(&s.ordinals, ordinalText.MatchString(text))
		count(&s.verdicts, means(text, wordVerdict))
		count(&s.methods, means(text, wordMethod))
		count(&s.formal, formalText.MatchString(text))
		count(&s.sentences, sentenceText.MatchString(text))
		count(&s.words, !strings.Contains(text, " "))
		count(&s.retired, c.role == roleOther && retiredRemark.MatchString(text))
		count(&s.manual, means(text, wordManual))
		count(&s.ids, looksLikeID(text))
		count(&s.caseIDs, c.role == roleID && caseTag.MatchString(text))
		count(&s.signals, t.isSignal != nil && t.isSignal(text))
		count(&s.values, valueText.MatchString(text))
		count(&s.times, timeText.MatchString(text))
		count(&s.assignments, assignmentText.MatchString(text))
		count(&s.phrases, isPhrase(text))
		count(&s.checks, checkText.MatchString(text))
		count(&s.stimuli, stimulusText.MatchString(text))
		s.size += len(text)
		if s.filled++; s.filled == size {
			break
		}
	}
	return s
}

// isPhrase reports a text that is long enough for a step: notation, three words, or as much in a script without blanks.
func isPhrase(text string) bool {
	const letters = 8
	isUnspaced := func(r rune) bool { return unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana) }
	return strings.Contains(text, "=") || len(strings.Fields(text)) > 2 ||
		utf8.RuneCountInString(text) >= letters && strings.ContainsFunc(text, isUnspaced)
}

// isHeading reports whether a text stands alone in the first column of its row.
func (t *table) isHeading(row, col int) bool {
	return !t.oneCase && col == t.columns[0].index && len(t.filled(row)) == 1 && !looksLikeID(t.text(point{row, col}))
}

func (c candidate) mostly(n int) bool { return 2*n > c.filled }

func (c candidate) holdsSteps() bool {
	return c.filled > 0 && (c.rank == configured || !c.mostly(c.ordinals) && !c.mostly(c.methods) && !c.mostly(c.verdicts))
}

// holdsChecks reports notation under a header such as "Verification". Under "Result", it may be what was observed.
func (c candidate) holdsChecks() bool {
	return c.role == roleExpected && checkText.MatchString(c.header) && c.mostly(c.assignments)
}

func (c candidate) holdsProse() bool { return c.holdsSteps() && c.mostly(c.phrases) }

type candidates []candidate

func (all candidates) where(keep func(candidate) bool) candidates {
	return slices.DeleteFunc(slices.Clone(all), func(c candidate) bool { return !keep(c) })
}

// prefer narrows the candidates, unless none would be left.
func (all candidates) prefer(keep func(candidate) bool) candidates {
	if some := all.where(keep); len(some) > 0 {
		return some
	}
	return all
}

// of returns the candidates for roles: the configured ones alone if there are any, and guessed ones only if there are no others.
func (all candidates) of(roles ...role) candidates {
	return all.where(func(c candidate) bool { return slices.Contains(roles, c.role) }).
		prefer(func(c candidate) bool { return c.rank == configured }).
		prefer(func(c candidate) bool { return c.rank != guessed })
}

// like narrows the candidates to those that go with the steps. If the steps are in a column
// marked for automation, it takes the marked ones even if they are empty: the plain ones are for people.
func (all candidates) like(steps candidate) candidates {
	if !steps.twin {
		all = all.prefer(isFilled)
	}
	return all.prefer(func(c candidate) bool { return c.twin == steps.twin })
}

func (all candidates) longest() candidate {
	return slices.MaxFunc(all, func(a, b candidate) int { return a.size - b.size })
}

func (all candidates) first() int {
	if len(all) == 0 {
		return none
	}
	return all[0].index
}

func (all candidates) columns() (columns []column) {
	for _, c := range all {
		columns = append(columns, c.column)
	}
	return columns
}

func isFilled(c candidate) bool { return c.filled > 0 }
func isStrong(c candidate) bool { return c.rank >= strong }

// only returns the one candidate, or the one in formal notation beside prose.
func (all candidates) only(r role) (candidate, error) {
	formal := all.where(func(c candidate) bool { return c.formal > 0 })
	switch {
	case len(all) == 1:
		return all[0], nil
	case len(formal) == 1 && formal[0].mostly(formal[0].formal):
		return formal[0], nil
	}
	return candidate{}, ambiguity(all, r)
}
