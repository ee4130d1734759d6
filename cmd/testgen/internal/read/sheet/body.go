package sheet

import (
	"regexp"
	"slices"
	"strings"
)

// This file readies the rows under a header, before their columns are judged.

// takeUnitRow moves a row of units into the header. It is known by that of a time, or by holding nothing else.
func (t *table) takeUnitRow() {
	if len(t.body) == 0 {
		return
	}
	unit := func(c column) string { return strings.Trim(t.text(point{t.body[0], c.index}), "()[] ") }
	hasTimeUnit := func(c column) bool { return c.role.isTime() && timeUnitWord(unit(c)) != "" }
	hasOtherText := func(c column) bool { return !isNothing(unit(c)) && (c.role != roleSignal || !isUnit(unit(c))) }
	if !slices.ContainsFunc(t.columns, hasTimeUnit) && slices.ContainsFunc(t.columns, hasOtherText) {
		return
	}
	for i, c := range t.columns {
		if !isNothing(unit(c)) {
			t.columns[i].unit = unit(c)
		}
	}
	t.body = t.body[1:]
}

// unitText leaves out the single letters, which may be labels.
var unitText = regexp.MustCompile(`^(?i:km/h|kph|mph|m/s[²2]?|rpm|%|°C?|℃|deg ?C?|m[VA]|Nm|k?Pa|bar|mm|k?Hz)$`)

func isUnit(text string) bool { return unitText.MatchString(text) }

// takeDittos gives each cell that says "same as above" the text above it.
func (t *table) takeDittos() {
	const longest = len("same as the above.")
	for _, c := range t.columns {
		if !c.role.isContent() && !c.role.isTime() && c.role != roleSignal {
			continue
		}
		for _, row := range t.body[min(1, len(t.body)):] {
			text := t.text(point{row, c.index})
			if text == "" || len(text) > longest || hasDigit(text) || !means(text, wordDitto) {
				continue
			}
			if above := t.extent(point{row - 1, c.index}).first; t.text(above) != "" && t.marks[above] == (mark{}) && !t.resumes[row-1] {
				t.rows[row][c.index] = t.text(above)
			}
		}
	}
}
