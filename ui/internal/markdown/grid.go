package markdown

import (
	"slices"
	"strings"

	"daehwa/ui/internal/layout"
)

const (
	maxColumns     = 32
	minColumnWidth = 8   // a column is squeezed no further
	maxLabelWidth  = 32  // of a header that is repeated beside its cells
	maxLabelBytes  = 256 // since combining marks have no width
	columnGap      = " │ "
	columnCrossing = "─┼─"
)

// layOut returns the table as a grid no wider than room, or else as records.
func (t table) layOut(room int) []layout.Text {
	// Short rows are padded, so a small source can ask for a vast grid.
	if len(t.header) > maxColumns || len(t.header)*len(t.rows) > layout.MaxBlockBytes {
		return t.records(room)
	}
	if widths := t.columnWidths(room); widths != nil {
		return t.grid(widths)
	}
	return t.records(room)
}

// columnWidths narrows the widest columns until all fit, or returns nil.
func (t table) columnWidths(room int) []int {
	wanted := slices.Repeat([]int{1}, len(t.header))
	for _, row := range append([][]cell{t.header}, t.rows...) {
		for i, c := range row {
			wanted[i] = max(wanted[i], c.width())
		}
	}
	widths := make([]int, len(wanted))
	room -= layout.Width(columnGap) * (len(wanted) - 1)
	for i := range widths {
		widths[i] = min(wanted[i], minColumnWidth)
		room -= widths[i]
	}
	if room < 0 {
		return nil
	}
	for room > 0 && !slices.Equal(widths, wanted) {
		for i := range widths {
			if room > 0 && widths[i] < wanted[i] {
				widths[i]++
				room--
			}
		}
	}
	return widths
}

func (t table) grid(widths []int) []layout.Text {
	dashes := make([]string, len(widths))
	for i, width := range widths {
		dashes[i] = strings.Repeat("─", width)
	}
	rule := layout.Styled(strings.Join(dashes, columnCrossing), dim())

	rows := make([][]layout.Text, len(t.rows))
	tall := false // if so, only rules tell the rows apart
	for i, row := range t.rows {
		rows[i] = t.gridRow(row, widths)
		tall = tall || len(rows[i]) > 1
	}
	lines := append(t.gridRow(t.header, widths), rule)
	for i, row := range rows {
		if tall && i > 0 {
			lines = append(lines, rule)
		}
		lines = append(lines, row...)
	}
	return lines
}

func (t table) gridRow(row []cell, widths []int) []layout.Text {
	columns := make([][]layout.Text, len(widths))
	height := 1
	for i, c := range row {
		columns[i] = c.wrap(widths[i])
		height = max(height, len(columns[i]))
	}
	lines := make([]layout.Text, height)
	for y := range lines {
		var line builder
		for i, column := range columns {
			if i > 0 {
				line.write(columnGap, dim())
			}
			var part layout.Text
			if y < len(column) {
				part = column[y]
			}
			spare := widths[i] - layout.Width(part.S)
			before := [...]int{left: 0, centre: spare / 2, right: spare}[t.alignments[i]]
			line.write(spaces(before), plain())
			line.writeText(part)
			line.write(spaces(spare-before), plain())
		}
		lines[y] = trimRight(line.take())
	}
	return lines
}

func (c cell) wrap(width int) []layout.Text {
	var parts []layout.Text
	for _, line := range c {
		for _, row := range layout.Rows([]layout.Line{{Body: line}}, width) {
			parts = append(parts, trimRight(row.Body))
		}
	}
	return parts
}

func trimRight(t layout.Text) layout.Text { return t.Slice(0, len(strings.TrimRight(t.S, " "))) }

// records returns each row as lines of "header: cell", with a rule between rows.
func (t table) records(room int) []layout.Text {
	longest := 0
	for _, row := range t.rows {
		longest = max(longest, len(row))
	}
	labels := make([]layout.Text, len(t.header))
	complete := longest == len(t.header) // the labels show all of the header
	for i, c := range t.header {
		label := layout.Truncate(c[0].S[:min(len(c[0].S), maxLabelBytes)], maxLabelWidth)
		complete = complete && len(c) == 1 && label == c[0].S
		if label != "" {
			labels[i] = layout.Styled(layout.Clean(label)+": ", bold())
		}
	}
	var lines []layout.Text
	if complete { // a passage must stand once, so only a header's first label is its passage
		for i, c := range t.header {
			labels[i].Pieces = c[0].Pieces
		}
	} else {
		lines = slices.Concat(t.header...)
	}
	rule := layout.Styled(strings.Repeat("─", min(room, minColumnWidth)), dim())
	for _, row := range t.rows {
		if len(lines) > 0 {
			lines = append(lines, rule)
		}
		for i, c := range row {
			lines = append(append(lines, layout.Join(labels[i], c[0])), c[1:]...)
			labels[i].Pieces = nil
		}
	}
	return lines
}
