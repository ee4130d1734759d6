package repl

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

const (
	columns, rows = 120, 50
	tabStop       = 8
	// filler takes the cells behind a wide character or a tab.
	filler = 0
)

// A paper is a terminal's text as whole lines: where a screen would wrap, the
// line goes on. x/vt cannot serve here, since it forgets where it wrapped and
// what was a tab, and drops a wide character at the margin.
type paper struct {
	lines    []line // not yet taken; never empty
	row, col int
}

type line struct {
	cells   []rune
	redrawn bool // so spaces at its end only rubbed something out
}

func (l line) text(from, to int) string {
	var text strings.Builder
	for _, r := range l.cells[min(from, len(l.cells)):min(to, len(l.cells))] {
		if r != filler {
			text.WriteRune(r)
		}
	}
	return text.String()
}

func (l line) String() string {
	if l.redrawn {
		return strings.TrimRight(l.text(0, len(l.cells)), " ")
	}
	return l.text(0, len(l.cells))
}

func blankPaper() paper { return paper{lines: make([]line, 1)} }

func (p *paper) current() *line { return &p.lines[p.row] }

// take removes the first n lines, which must be above the cursor.
func (p *paper) take(n int) []string {
	texts := make([]string, n)
	for i, l := range p.lines[:n] {
		texts[i] = l.String()
	}
	p.lines, p.row = slices.Delete(p.lines, 0, n), p.row-n
	return texts
}

func (p *paper) print(r rune) {
	p.put(r)
	if r >= 0x1100 && ansi.StringWidth(string(r)) == 2 {
		p.put(filler)
	}
}

func (p *paper) put(r rune) {
	l := p.current()
	for len(l.cells) < p.col {
		l.cells = append(l.cells, ' ')
	}
	if p.col == len(l.cells) {
		l.cells = append(l.cells, r)
	} else {
		l.cells[p.col], l.redrawn = r, true
	}
	p.col++
}

func (p *paper) tab() {
	next := p.col + tabStop - p.col%tabStop
	for r := '\t'; p.col < next && p.col >= len(p.current().cells); r = filler {
		p.put(r)
	}
	p.col = next
}

// rowStart is the cell with which the cursor's row on a screen would begin.
func (p *paper) rowStart() int {
	if p.col >= len(p.current().cells) { // a full row has not wrapped yet
		return max(p.col-1, 0) / columns * columns
	}
	return p.col / columns * columns
}

func (p *paper) toColumn(x int) { p.col = p.rowStart() + min(max(x, 0), columns-1) }

func (p *paper) moveBy(cells int) { p.toColumn(p.col - p.rowStart() + cells) }

func (p *paper) down() {
	start := p.rowStart()
	if start+columns < len(p.current().cells) {
		p.col += columns
		return
	}
	if p.row, p.col = p.row+1, p.col-start; p.row == len(p.lines) {
		p.lines = append(p.lines, line{})
	}
}

func (p *paper) up() {
	switch {
	case p.rowStart() > 0:
		p.col -= columns
	case p.row > 0:
		p.row--
		p.col += max(len(p.current().cells)-1, 0) / columns * columns
	}
}

// erase blanks the cursor's line from one cell up to another.
func (p *paper) erase(from, to int) {
	l := p.current()
	if to >= len(l.cells) {
		l.cells = l.cells[:min(from, len(l.cells))]
		return
	}
	for i := from; i < to; i++ {
		l.cells[i] = ' '
	}
	l.redrawn = true
}

func (p *paper) eraseBelow() {
	p.erase(p.col, len(p.current().cells))
	p.lines = p.lines[:p.row+1]
}

func (p *paper) deleteCells(n int) {
	l := p.current()
	l.cells = slices.Delete(l.cells, min(p.col, len(l.cells)), min(p.col+n, len(l.cells)))
}

// freshLine goes below all that is written: clearing a screen loses no output.
func (p *paper) freshLine() {
	if p.row, p.col = len(p.lines)-1, 0; len(p.current().cells) > 0 {
		p.lines, p.row = append(p.lines, line{}), p.row+1
	}
}
