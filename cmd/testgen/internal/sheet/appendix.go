package sheet

import (
	"regexp"
	"slices"
	"strings"
)

var headingNumber = regexp.MustCompile(`^[\PL]*`)

// isAppendixTitle reports a title such as "5. Revision history" or "결재 (Approval)".
func isAppendixTitle(text string) bool {
	text, _, _ = strings.Cut(headingNumber.ReplaceAllString(text, ""), "(")
	return means(text, wordAppendix)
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
			inAppendix = !looksLikeID(id) || series(id) != series(lastID) && !t.hasNotation(row) || !isNew(id)
		case len(body) > 0 && !hasDigit(id) && t.startsAppendix(row, id, lastID):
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

func (t *table) hasNotation(row int) bool {
	return slices.ContainsFunc(t.rows[row], assignmentText.MatchString)
}

// startsAppendix judges a row, whose cell among the IDs is id, after the case lastID.
func (t *table) startsAppendix(row int, id, lastID string) bool {
	if id == "" && lastID != "" && !t.isBlank(row-1) && t.text(point{row, 0}) == "" { // a further step
		return false
	}
	texts := t.filled(row)
	if len(texts) == 0 || t.hasNotation(row) {
		return false
	}
	if isAppendixTitle(texts[0]) {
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
	return known > 1 && 2*known >= len(texts) && (standsApart || id != "") || standsApart && id != "" && lastID != "" && known > 0
}
