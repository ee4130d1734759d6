package sheet

import (
	"slices"
	"strings"
)

// This file reads a table that has several columns of steps, or of results.

// isNumberedLike reports whether two headers differ only in a number at the end, as "Step 1" and "Step 2" do.
func (c column) isNumberedLike(other column) bool {
	a, b := fold(c.header), fold(other.header)
	return a != b && strings.TrimRight(a, "0123456789") == strings.TrimRight(b, "0123456789")
}

// addFurther has columns read beside the chosen one, in its role.
func (l *layout) addFurther(chosen candidate, others candidates) {
	for _, c := range others {
		if c.index != chosen.index && chosen.rank != configured && !l.reads(c.index) {
			c.role = chosen.role
			l.further = append(l.further, c.column)
		}
	}
}

// spread makes a Row of each step and each result that a row has in several columns. They run from left to right.
func (b *builder) spread(row Row, index int) []Row {
	if len(b.further) == 0 {
		return []Row{row}
	}
	type part struct {
		Cell
		col      int
		isResult bool
	}
	parts := []part{{row.Steps, b.steps, false}, {row.Mixed, b.steps, false}, {row.Expected, b.expected, true}}
	for _, c := range b.further {
		parts = append(parts, part{b.cell(point{index, c.index}), c.index, c.role == roleExpected})
	}
	parts = slices.DeleteFunc(parts, func(p part) bool { return p.Text == "" })
	slices.SortStableFunc(parts, func(p, q part) int { return p.col - q.col })
	if first := slices.IndexFunc(parts, func(p part) bool { return !p.isResult }); first > 0 && parts[0].col < b.steps {
		parts = slices.Concat(parts[first:], parts[:first]) // results that stand left of the steps still follow them
	}

	wait := row.Wait
	row.Steps, row.Mixed, row.Expected, row.Wait = Cell{}, Cell{}, Cell{}, Cell{}
	row.Unread, b.unread = append(row.Unread, b.unread...), nil
	rows, lastStep := []Row{row}, 0
	for _, p := range parts {
		last := rows[len(rows)-1]
		if last.Expected.Text != "" || !p.isResult && last.Steps.Text+last.Mixed.Text != "" {
			rows = append(rows, Row{Timeout: row.Timeout})
		}
		switch i := len(rows) - 1; {
		case p.isResult:
			rows[i].Expected = p.Cell
		case b.mixed:
			rows[i].Mixed, lastStep = p.Cell, i
		default:
			rows[i].Steps, lastStep = p.Cell, i
		}
	}
	rows[lastStep].Wait = wait
	return rows
}
