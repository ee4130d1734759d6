package term

import (
	"daehwa/ui/internal/layout"
	"slices"

	"github.com/gdamore/tcell/v2"
)

type cell struct {
	r     rune
	marks []rune
	style tcell.Style
}

func (c cell) equal(d cell) bool {
	return c.r == d.r && c.style == d.style && slices.Equal(c.marks, d.marks)
}

// doubtful reports a cell whose width terminals disagree on: a cluster, a lone
// jamo, an emoji.
func (c cell) doubtful() bool {
	return len(c.marks) > 0 || '\u1100' <= c.r && c.r <= '\u11ff' || c.r >= '\U0001f000'
}

// A frame keeps what was drawn, so that a widget that has not changed need not
// draw again, and Show passes on only the cells that differ. Left alone, tview
// blanks each cell before drawing it, and tcell then re-sends the whole screen.
type frame struct {
	tcell.Screen
	width   int
	cells   []cell
	shown   []cell
	touched []bool // by row
	stale   bool   // the screen below may hold anything

	cursor, shownCursor [2]int
}

// Fit gives the frame the terminal's size, and reports whether that blanked it.
func (f *frame) Fit() (blanked bool) {
	width, height := f.Size()
	if width == f.width && height == len(f.touched) {
		return false
	}
	f.width, f.cells, f.touched = width, make([]cell, width*height), make([]bool, height)
	f.shown = make([]cell, len(f.cells))
	for i := range f.cells {
		f.cells[i].r = ' '
	}
	f.Touch()
	return true
}

// Touch makes the next Show pass on every cell. A resize needs it even when it
// ends at the old size: tcell never paints a cell that was not set since then.
func (f *frame) Touch() { f.stale = true }

// Clear does nothing: each widget paints its whole area when it changes.
func (f *frame) Clear() {}

func (f *frame) at(x, y int) *cell {
	if x < 0 || y < 0 || x >= f.width || y >= len(f.touched) {
		return &cell{r: ' '}
	}
	f.touched[y] = true
	return &f.cells[y*f.width+x]
}

func (f *frame) SetContent(x, y int, r rune, marks []rune, style tcell.Style) {
	*f.at(x, y) = cell{r, marks, style}
}

func (f *frame) GetContent(x, y int) (rune, []rune, tcell.Style, int) {
	c := f.at(x, y)
	return c.r, c.marks, c.style, 1
}

func (f *frame) ShowCursor(x, y int) { f.cursor = [2]int{x, y} }

func (f *frame) HideCursor() { f.ShowCursor(-1, -1) }

func (f *frame) Show() {
	from, to := f.shownCursor, f.cursor
	typed, isTyped := f.typedAt(from)
	changes := 0
	for y, touched := range f.touched {
		if touched || f.stale {
			f.touched[y] = false
			changes += f.showRow(y)
		}
	}
	f.stale, f.shownCursor = false, to
	f.Screen.ShowCursor(to[0], to[1])
	if t, ok := f.Screen.(*terminal); ok && changes == 1 && isTyped && to == [2]int{from[0] + layout.Width(typed), from[1]} {
		t.echo(typed)
	} else if changes > 0 || from != to {
		f.Screen.Show()
	}
}

// typedAt returns the character that has taken a blank's place under the
// cursor, if it is one that any terminal echoes as tcell would draw it.
func (f *frame) typedAt(cursor [2]int) (string, bool) {
	x, y := cursor[0], cursor[1]
	if f.stale || x < 0 || x+2 >= f.width || y < 0 || y >= len(f.touched) {
		return "", false
	}
	c, shown := f.cells[y*f.width+x], f.shown[y*f.width:][:x+1]
	simple := '!' <= c.r && c.r <= '~' || '가' <= c.r && c.r <= '힣'
	return string(c.r), simple && c.equal(cell{r: c.r}) && shown[x].equal(cell{r: ' '}) && !slices.ContainsFunc(shown, cell.doubtful)
}

func (f *frame) showRow(y int) (changes int) {
	row, shown := f.cells[y*f.width:][:f.width], f.shown[y*f.width:][:f.width]
	for x, c := range row {
		if f.stale || !c.equal(shown[x]) {
			f.Put(x, y, string(c.r)+string(c.marks), c.style)
			changes++
		}
	}
	if changes > 0 && slices.ContainsFunc(shown, cell.doubtful) {
		// The terminal may have drawn into cells that tcell takes for blank.
		// Unlocking them makes tcell send them again.
		f.LockRegion(0, y, f.width, 1, false)
	}
	copy(shown, row)
	return changes
}
