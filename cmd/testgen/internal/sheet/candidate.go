package sheet

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// A candidate is a column and counts of what a sample of its cells holds.
type candidate struct {
	column
	filled, ordinals, verdicts, methods, formal, sentences, words, retired int
}

var (
	ordinalText  = regexp.MustCompile(`(?i)^(?:step|s|스텝|단계|#)?[ _(]*(\d{1,6})(?:[.-](\d{1,3}))?(?:[.-]\d+)*[.) ]*(?:단계)?$`)
	formalText   = regexp.MustCompile(`[=<>]|\w\(`)
	sentenceText = regexp.MustCompile(`\d|\n|[다함것.]$|\S+ \S+ \S+| (?i:on|off)$`)
)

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
		if s.filled++; s.filled == size {
			break
		}
	}
	return s
}

// isHeading reports whether a text stands alone in the first column of its row.
func (t *table) isHeading(row, col int) bool {
	return col == t.columns[0].index && len(t.filled(row)) == 1 && !looksLikeID(t.text(point{row, col}))
}

func (c candidate) mostly(n int) bool { return 2*n > c.filled }

func (c candidate) holdsSteps() bool {
	return c.filled > 0 && (c.rank == configured || !c.mostly(c.ordinals) && !c.mostly(c.methods) && !c.mostly(c.verdicts))
}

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

// of returns the candidates for roles: the configured ones alone, if there are any.
func (all candidates) of(roles ...role) candidates {
	return all.where(func(c candidate) bool { return slices.Contains(roles, c.role) }).
		prefer(func(c candidate) bool { return c.rank == configured })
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
	return candidate{}, fmt.Errorf("each of %s may hold the %s; name one as `%[2]s:` %[3]s", list(all.columns()), r, inConfig)
}
