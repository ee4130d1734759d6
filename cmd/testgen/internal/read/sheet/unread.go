package sheet

import (
	"fmt"
	"slices"
)

// This file finds the cells of a row that could change its test, and have no place in a Row.

func (b *builder) readUnplaced(row int) {
	for _, c := range b.unplaced {
		cell := b.cell(point{row, c.index})
		neutral := 0.0
		if c.role == roleRepeat {
			neutral = 1
		}
		if n, ok := leadingNumber(cell.Text); cell.Text == "" || ok && n == neutral && timeText.MatchString(cell.Text) {
			continue
		}
		b.unread = append(b.unread, Unread{cell, fmt.Sprintf("the column %s could change the test, and is not read; move it into the steps, or %s",
			c, paste(setting{roleIgnored, c.header}))})
	}
}

// readStrays takes the cells that have no header. In a workbook, where nothing shifts, those beside the table are notes.
func (b *builder) readStrays(row int) {
	cells, last := b.rows[row], b.columns[len(b.columns)-1].index
	found := false
	for col := b.columns[0].index; col < len(cells); col++ {
		p := point{row, col}
		if col < maxColumns && b.named[col] || isNothing(cells[col]) {
			continue
		}
		if !b.delimited && col-1 != b.steps && col-1 != b.expected && !assignmentText.MatchString(cells[col]) {
			b.leaveOut(b.table, column{index: col})
			continue
		}
		reason := "cell %s has no header; give its column one"
		if b.delimited && col > last {
			reason = "cell %s stands past the header; if it is part of the cell before it, quote the two as one or escape the delimiter"
		}
		if cell := b.take(p); cell.Text != "" {
			b.unread, found = append(b.unread, Unread{cell, fmt.Sprintf(reason, b.place(p))}), true
		}
	}
	if isShifted := b.width > 0 && len(cells) > b.width && b.text(point{row, last}) != ""; isShifted && !found {
		p := point{row, last}
		b.unread = append(b.unread, Unread{Cell{b.text(p), new(b.source(p))}, fmt.Sprintf(
			"the row has %d cells and the header %d, so cell %s may be part of one before it; quote a cell that holds the delimiter", len(cells), b.width, b.place(p))})
	}
}

// usualWidth returns the width of a text's header, if some row has the same, and else 0.
func (t *table) usualWidth() int {
	width := len(t.rows[t.top])
	if t.delimited && !t.oneCase && slices.ContainsFunc(t.body, func(row int) bool { return len(t.rows[row]) == width && !t.isBlank(row) }) {
		return width
	}
	return 0
}
