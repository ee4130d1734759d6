package repl

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"
)

const (
	columns, rows = 120, 50
	tabStop       = 8
)

// A grid is a terminal's rows, from the first that is not yet taken. The cursor
// may be above them, where nothing is kept. x/vt cannot serve here, since it
// forgets where it wrapped and what was a tab, and drops a wide character at
// the margin.
type grid struct {
	position       // of the cursor; x is columns when a full row has yet to wrap
	top      int   // the y of rows[0]
	rows     []row // never empty
	noWrap   bool
}

type position struct{ y, x int }

type row struct {
	cells   []cell
	wrapped bool // its line goes on in the next row
	redrawn bool // it was written over, so spaces at its end are not text
}

// A cell is a character and its combining marks. The zero cell has no text: it
// stands behind a wide character or a tab.
type cell struct {
	r     rune
	marks string
}

var space = cell{r: ' '}

func (r *row) text(from, to int) string {
	var text strings.Builder
	for _, c := range r.cells[min(from, len(r.cells)):min(to, len(r.cells))] {
		if c.r != 0 {
			text.WriteRune(c.r)
		}
		text.WriteString(c.marks)
	}
	return text.String()
}

func (r *row) String() string {
	if r.redrawn && !r.wrapped {
		return strings.TrimRight(r.text(0, columns), " ")
	}
	return r.text(0, columns)
}

func (r *row) blank() bool {
	return !slices.ContainsFunc(r.cells, func(c cell) bool { return c.r > ' ' })
}

func (r *row) pad(to int) {
	for len(r.cells) < to {
		r.cells = append(r.cells, space)
	}
}

// erase blanks the cells from one up to another.
func (r *row) erase(from, to int) {
	if from >= columns { // or a colour's reset would cost a full row its last character
		return
	}
	if to >= len(r.cells) {
		r.cells, r.wrapped = r.cells[:min(from, len(r.cells))], false
		return
	}
	for i := from; i < to; i++ {
		r.cells[i] = space
	}
	r.redrawn = true
}

func (r *row) delete(at, n int) {
	r.cells = slices.Delete(r.cells, min(at, len(r.cells)), min(at+n, len(r.cells)))
}

func (r *row) insert(at, n int) {
	if at < len(r.cells) {
		r.cells = slices.Insert(r.cells, at, slices.Repeat([]cell{space}, n)...)
		r.cells = r.cells[:min(len(r.cells), columns)]
	}
}

func (g *grid) at(y int) *row {
	if y < g.top {
		return new(row)
	}
	for y > g.bottom() {
		g.rows = append(g.rows, row{})
	}
	return &g.rows[y-g.top]
}

func (g *grid) current() *row { return g.at(g.y) }

func (g *grid) bottom() int { return g.top + len(g.rows) - 1 }

// restartAt forgets every row. From now on only rows from y down are kept.
func (g *grid) restartAt(y int) { g.top, g.rows = y, make([]row, 1) }

func width(r rune) int {
	if r < 0x300 {
		return 1
	}
	return ansi.StringWidth(string(r))
}

func (g *grid) print(r rune) {
	n := width(r)
	if cells := g.current().cells; n == 0 && g.x > 0 && g.x <= len(cells) { // a combining mark
		cells[g.x-1].marks += string(r)
		return
	}
	g.makeRoom(n)
	g.put(cell{r: r})
	if n == 2 {
		g.put(cell{})
	}
}

// makeRoom wraps, unless n more cells fit in the row.
func (g *grid) makeRoom(n int) {
	switch {
	case g.x+max(n, 1) <= columns:
	case g.noWrap:
		g.x = columns - max(n, 1)
	case g.y == g.top-1 && len(g.rows) == 1 && g.rows[0].blank(): // the echo wraps, so its next row is not kept either
		g.position = position{y: g.y + 1}
		g.restartAt(g.y + 1)
	default:
		g.current().wrapped = true
		g.position = position{y: g.y + 1}
	}
}

func (g *grid) put(c cell) {
	if g.y >= g.top {
		r := g.current()
		if r.pad(g.x); g.x == len(r.cells) {
			r.cells = append(r.cells, c)
		} else {
			r.cells[g.x], r.redrawn = c, true
		}
	}
	g.x++
}

func (g *grid) tab() {
	g.makeRoom(1)
	next := g.x + tabStop - g.x%tabStop
	for c := (cell{r: '\t'}); g.x < next && g.x >= len(g.current().cells); c = (cell{}) {
		g.put(c)
	}
	g.x = next
}

func (g *grid) toColumn(x int) { g.x = min(max(x, 0), columns-1) }

func (g *grid) moveBy(cells int) { g.toColumn(min(g.x, columns-1) + cells) }

func (g *grid) eraseBelow() {
	g.current().erase(g.x, columns)
	if g.y < g.top {
		g.restartAt(g.top)
	} else {
		g.rows = g.rows[:g.y-g.top+1]
	}
}

// freshLine goes below all that is written: clearing a screen loses no output.
func (g *grid) freshLine() {
	if g.position = (position{y: g.bottom()}); g.current().String() != "" {
		g.y++
	}
}

// lineStart returns the row in which the cursor's line begins, or one far enough
// back to hold any prompt.
func (g *grid) lineStart() int {
	y := g.y
	for y > g.y-2*maxPromptBytes/columns && g.at(y-1).wrapped {
		y--
	}
	return y
}

// textFrom returns what stands between from, in the cursor's line, and the cursor.
func (g *grid) textFrom(from position) (text string) {
	for ; from.y < g.y; from = (position{y: from.y + 1}) {
		text += g.at(from.y).text(from.x, columns)
	}
	if g.y < g.top {
		return ""
	}
	r := g.current()
	return text + r.text(min(from.x, g.x), g.x) + strings.Repeat(" ", max(g.x-max(len(r.cells), from.x), 0))
}

// lastLine returns what stands before the cursor, or its end if that is long.
func (g *grid) lastLine() string { return g.textFrom(position{y: g.lineStart()}) }

// text returns the rows from one up to another, with a line feed where a line ends.
func (g *grid) text(from, to int) string {
	var text strings.Builder
	for y := max(from, g.top); y < to; y++ {
		r := g.at(y)
		if text.WriteString(r.String()); !r.wrapped {
			text.WriteByte('\n')
		}
	}
	return text.String()
}

// take removes the rows above y, and returns their text.
func (g *grid) take(y int) string {
	if y <= g.top {
		return ""
	}
	text := g.text(g.top, y)
	g.at(y) // so that a row is left
	g.top, g.rows = y, slices.Delete(g.rows, 0, y-g.top)
	return text
}
