package sheet

import (
	"regexp"
	"slices"
	"strings"
)

// This file reads what stands around the steps: preconditions, initial steps and clean-up.

var sectionTag = regexp.MustCompile(`(?i)[\[<【] *(?:(init(?:ial(?:i[sz](?:e|ation))?)?|set[ -]?up|초기(?:화| ?설정)?)|` +
	`clean[ _-]?up|tear[ -]?down|정리|종료|후처리) *[\]>】] *:?`)

// addAround adds the initial steps and the clean-up of a row to its case, and its preconditions to given.
func (b *builder) addAround(c *Case, given *[]Cell, row int) {
	for _, col := range b.around {
		cell := b.cell(point{row, col.index})
		if col.role == rolePrecondition {
			addOnce(given, cell)
			continue
		}
		section := &c.Cleanup
		if col.role == roleInitial || col.role == roleReset && col.index < b.steps {
			section = &c.Initial
		}
		start := 0
		for _, tag := range sectionTag.FindAllStringSubmatchIndex(cell.Text, -1) {
			addOnce(section, Cell{strings.TrimSpace(cell.Text[start:tag[0]]), cell.Source})
			if start, section = tag[1], &c.Cleanup; tag[2] >= 0 {
				section = &c.Initial
			}
		}
		addOnce(section, Cell{strings.TrimSpace(cell.Text[start:]), cell.Source})
	}
}

// addOnce leaves out a text that is merged or copied down the rows of a case.
func addOnce(cells *[]Cell, cell Cell) {
	const columns = 4 // more than any table has for one section
	recent := (*cells)[max(len(*cells)-columns, 0):]
	if !isNothing(cell.Text) && !slices.ContainsFunc(recent, func(c Cell) bool { return c.Text == cell.Text }) {
		*cells = append(*cells, cell)
	}
}

// preconditionsConflict reports whether the rows of a case give one subject several states, as
// "Ign = ON" and "Ign = OFF" do. Those cannot all hold at the start, so each belongs to its own row.
func (b *builder) preconditionsConflict(lines []line) bool {
	if len(lines) == 1 {
		return false
	}
	type state struct {
		text string
		row  int
	}
	states := map[string]state{}
	for _, n := range lines {
		for _, item := range strings.FieldsFunc(n.given, func(r rune) bool { return strings.ContainsRune("\n;,", r) }) {
			subject, text := fold(subjectOf(item)), fold(strings.TrimLeft(item, listMarks))
			if earlier, known := states[subject]; known && earlier.row != n.row && earlier.text != text {
				return true
			}
			states[subject] = state{text, n.row}
		}
	}
	return false
}

const listMarks = "0123456789.)-• "

// subjectOf returns what stands before an item's = sign, or else before its last word.
func subjectOf(item string) string {
	item = strings.TrimSpace(strings.TrimLeft(item, listMarks))
	if subject, _, ok := strings.Cut(item, "="); ok {
		return subject
	}
	if i := strings.LastIndexByte(item, ' '); i > 0 {
		return item[:i]
	}
	return item
}
