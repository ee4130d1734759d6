package sheet

import (
	"regexp"
	"slices"
	"strings"
)

var headingNumber = regexp.MustCompile(`^[\PL]*`)

// isAppendixTitle reports a title such as "5. Revision history" or "결재 (Approval)".
func isAppendixTitle(text string) bool {
	text = headingNumber.ReplaceAllString(text, "")
	if i := strings.IndexAny(text, "(:："); i >= 0 {
		text = text[:i]
	}
	return means(text, wordAppendix)
}

// isAppendix reports a table without steps that has such a title, or whose rows are known by their version.
func (t *table) isAppendix() bool {
	if slices.ContainsFunc(t.columns, func(c column) bool { return c.rank >= strong && c.role.isContent() }) {
		return false
	}
	first := t.columns[:min(2, len(t.columns))]
	listsVersions := slices.ContainsFunc(first, func(c column) bool { return means(c.header, wordVersion) }) &&
		!slices.ContainsFunc(t.columns, func(c column) bool { return c.role == roleID || c.role == roleSignal || c.role.isContent() })
	return listsVersions || isAppendixTitle(t.heading) || isAppendixTitle(t.name)
}

// dropAppendices takes the tables of revisions and signatures out of the body, and returns their first rows.
// One ends at a repeated header, or at a case of a new ID.
func (t *table) dropAppendices() (starts []int) {
	idColumn := none
	if i := slices.IndexFunc(t.columns, func(c column) bool { return c.role == roleID }); i >= 0 {
		idColumn = t.columns[i].index
	}
	var (
		lastID     string
		inAppendix bool
		body       []int
	)
	isNew := func(id string) bool {
		return !slices.ContainsFunc(body, func(row int) bool { return t.text(point{row, idColumn}) == id })
	}
	for _, row := range t.body {
		id := t.text(point{row, idColumn})
		switch {
		case t.resumes[row]:
			inAppendix = false
		case inAppendix:
			isCase := (isOfSeries(id, lastID) || looksLikeID(id) && t.hasNotation(row)) && isNew(id)
			inAppendix = !isCase && (idColumn != none || !t.hasNotation(row))
		case len(body) > 0 && (!hasDigit(id) || strings.Contains(id, " ")) && t.startsAppendix(row, idColumn, lastID):
			inAppendix, starts = true, append(starts, row)
		}
		if !inAppendix {
			if body = append(body, row); hasDigit(id) {
				lastID = id
			}
		}
	}
	t.body = body
	return starts
}

// isOfSeries reports whether two IDs are whole numbers, or start alike.
func isOfSeries(id, other string) bool {
	isNumber := func(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }
	return isNumber(id) && isNumber(other) || looksLikeID(id) && series(id) == series(other)
}

func (t *table) hasNotation(row int) bool {
	return slices.ContainsFunc(t.rows[row], assignmentText.MatchString)
}

// startsAppendix judges a row that follows the case lastID.
func (t *table) startsAppendix(row, idColumn int, lastID string) bool {
	id := t.text(point{row, idColumn})
	if id == "" && lastID != "" && !t.isBlank(row-1) && t.text(point{row, 0}) == "" { // a further step
		return false
	}
	texts := t.filled(row)
	if len(texts) == 0 || t.hasNotation(row) {
		return false
	}
	if isAppendixTitle(texts[0]) {
		return !slices.ContainsFunc(texts[1:], isPhrase) // or else it names a feature that is tested
	}
	if len(texts) > 1 && !slices.ContainsFunc(texts, func(text string) bool { return !isSignOffField(text) }) {
		return true
	}
	// A header has short names, and no numbers.
	if len(texts) < 2 || slices.ContainsFunc(texts, func(text string) bool { return hasDigit(text) || strings.Count(text, " ") > 2 }) {
		return false
	}
	known := 0
	for _, text := range texts {
		if r := meaningOf(text).role; r == roleOther || r == roleDescription || means(text, wordAppendix) {
			known++
		}
	}
	standsApart := t.isBlank(row-1) || len(t.filled(row-1)) == 1
	if known > 1 && 2*known >= len(texts) {
		return standsApart || id != ""
	}
	// With names that are unknown, it takes a row below that is no case either.
	next := t.text(point{row + 1, idColumn})
	headsOthers := next != "" && !isOfSeries(next, lastID) && !t.hasNotation(row+1)
	return standsApart && id != "" && lastID != "" && (known > 0 || headsOthers)
}

// isSignOffField reports a text such as "Tested by: Kim" or "Date: ____".
func isSignOffField(text string) bool {
	label, _, ok := strings.Cut(strings.Replace(text, "：", ":", 1), ":")
	return ok && (meaningOf(label).role == roleOther || means(label, wordAppendix))
}
