package markdown

import (
	"math"
	"strings"

	"github.com/gdamore/tcell/v2"

	"daehwa/ui/internal/layout"
)

type alignment int

const (
	left alignment = iota
	centre
	right
)

// A cell is its lines before they are wrapped.
type cell []layout.Text

// A table is read here because goldmark's extension drops surplus cells.
type table struct {
	alignments []alignment
	header     []cell
	rows       [][]cell // none longer than header
}

// findTable returns the index of the header among a paragraph's lines, or
// len(lines). A table runs to the end of its paragraph.
func findTable(lines []string) int {
	for i := 1; i < len(lines); i++ {
		columns := len(parseAlignments(lines[i]))
		if columns > 0 && strings.Contains(lines[i-1], "|") && len(splitRow(lines[i-1], columns)) == columns {
			return i - 1
		}
	}
	return len(lines)
}

// parseAlignments returns nil unless line is the one below a header.
func parseAlignments(line string) []alignment {
	if strings.Trim(line, "|:- \t") != "" || !strings.Contains(line, "|") {
		return nil
	}
	var alignments []alignment
	for _, source := range splitRow(line, math.MaxInt) {
		dashes, atLeft := strings.CutPrefix(strings.Trim(source, " \t"), ":")
		dashes, atRight := strings.CutSuffix(dashes, ":")
		switch {
		case dashes == "" || strings.Trim(dashes, "-") != "":
			return nil
		case atLeft && atRight:
			alignments = append(alignments, centre)
		case atRight:
			alignments = append(alignments, right)
		default:
			alignments = append(alignments, left)
		}
	}
	return alignments
}

// splitRow returns a row's cells. If there would be too many, a bar within a
// formula such as $|x|$ does not end a cell.
func splitRow(line string, columns int) []string {
	line = strings.TrimPrefix(strings.Trim(line, " \t"), "|")
	if !strings.HasSuffix(line, `\|`) {
		line = strings.TrimSuffix(line, "|")
	}
	hasSurplus := strings.Count(line, "|")-strings.Count(line, `\|`) >= columns
	var cells []string
	start := 0
	for i := 0; i < len(line); i++ {
		switch c := line[i]; {
		case c == '|' && (i == 0 || line[i-1] != '\\'):
			cells, start = append(cells, line[start:i]), i+1
		case hasSurplus && (c == '$' || c == '\\'):
			i += max(formulaLength(line[:i], line[i:])-1, 0)
		}
	}
	return append(cells, line[start:])
}

// parseTable reads lines that start at a header, and adds its cells to passages.
func parseTable(lines []string, passages *layout.Passages) table {
	t := table{alignments: parseAlignments(lines[1])}
	t.header = parseRow(lines[0], len(t.alignments), bold(), passages)
	for _, line := range lines[2:] {
		t.rows = append(t.rows, parseRow(line, len(t.alignments), plain(), passages))
	}
	return t
}

func parseRow(line string, columns int, style tcell.Style, passages *layout.Passages) []cell {
	sources := splitRow(line, columns)
	if len(sources) > columns { // the last cell takes the surplus
		sources = append(sources[:columns-1], strings.Join(sources[columns-1:], "|"))
	}
	var row []cell
	for _, source := range sources {
		in := inliner{inCell: true}
		c := in.run(source, style)
		for i, line := range c {
			c[i] = passages.Add(line)
		}
		row = append(row, c)
	}
	return row
}

func (c cell) width() (width int) {
	for _, line := range c {
		width = max(width, layout.Width(line.S))
	}
	return width
}
