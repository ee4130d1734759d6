package term

import (
	"slices"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"

	"daehwa/ui/internal/layout"
)

// A cell is one column of one row. Those that a wide character covers are ignored.
type cell struct {
	r     rune
	style styleID
	marks string // the rest of the grapheme cluster
}

var blank = cell{r: ' '}

func (c cell) text() string { return string(c.r) + c.marks }

// hasKnownWidth reports a character whose width all terminals agree on.
func (c cell) hasKnownWidth() bool {
	return c.marks == "" && (' ' <= c.r && c.r <= '~' || '가' <= c.r && c.r <= '힣')
}

// hasDisputedWidth reports a cell whose width terminals are known to disagree on: a
// cluster, a lone jamo, an emoji.
func (c cell) hasDisputedWidth() bool {
	return c.marks != "" || '\u1100' <= c.r && c.r <= '\u11ff' || c.r >= '\U0001f000'
}

// width returns the columns that c takes, which is 0 if it cannot be shown.
func (c cell) width() int {
	if c.hasKnownWidth() {
		return min(utf8.RuneLen(c.r), 2)
	}
	return layout.Width(c.text())
}

// A styleID stands for a style, which is many times its size. That of the
// default style is 0.
type styleID uint32

// A styleTable holds the few styles that a screen has used.
type styleTable struct {
	styles []tcell.Style // from ID 1
	last   styleID       // the one that is most likely asked for next
}

func (t *styleTable) id(style tcell.Style) styleID {
	if style == tcell.StyleDefault {
		return 0
	}
	if t.last == 0 || style != t.styles[t.last-1] {
		if !slices.Contains(t.styles, style) {
			t.styles = append(t.styles, style)
		}
		t.last = styleID(slices.Index(t.styles, style) + 1)
	}
	return t.last
}

func (t *styleTable) style(id styleID) tcell.Style {
	if id == 0 {
		return tcell.StyleDefault
	}
	return t.styles[id-1]
}

// A row is the cells of one line of the screen.
type row []cell

func newRows(width, height int) []row {
	cells, rows := make(row, width*height), make([]row, height)
	cells.erase()
	for y := range rows {
		rows[y] = cells[y*width:][:width]
	}
	return rows
}

func (r row) erase() {
	for x := range r {
		r[x] = blank
	}
}

// trimmed returns r without the blanks at its end.
func (r row) trimmed() row {
	for len(r) > 0 && r[len(r)-1] == blank {
		r = r[:len(r)-1]
	}
	return r
}
