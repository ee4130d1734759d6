package term

import (
	"slices"

	"github.com/gdamore/tcell/v2"

	"daehwa/ui/internal/layout"
)

type cell struct {
	r     rune
	marks []rune
	style tcell.Style
}

func (c cell) equal(d cell) bool {
	return c.r == d.r && c.style == d.style && slices.Equal(c.marks, d.marks)
}

func (c cell) inked() bool { return !c.equal(cell{r: ' '}) }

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
	width     int
	cells     []cell
	shown     []cell
	touched   []bool // by row
	stale     bool   // the screen below may hold anything
	announced bool   // tcell has sent its first resize event

	cursor, shownCursor [2]int
}

// Fit gives the frame the terminal's size, and reports whether that blanked it.
func (f *frame) Fit() (blanked bool) {
	width, height := f.Size()
	if width == f.width && height == len(f.touched) {
		return false
	}
	resized := f.cells != nil
	f.width, f.cells, f.touched = width, make([]cell, width*height), make([]bool, height)
	f.shown = make([]cell, len(f.cells))
	for i := range f.cells {
		f.cells[i].r = ' '
	}
	f.stale = resized
	return true
}

// Resized makes the next Show pass on every cell. A resize needs that even when
// it ends at the old size: tcell never paints a cell that was not set since then.
// Its first event only announces the size.
func (f *frame) Resized(width, height int) {
	f.stale = f.stale || f.announced || width != f.width || height != len(f.touched)
	f.announced = true
}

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
		if f.width > 0 && (touched || f.stale) {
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
	return string(c.r), simple && c.equal(cell{r: c.r}) && !shown[x].inked() && !slices.ContainsFunc(shown, cell.doubtful)
}

func (f *frame) showRow(y int) (changes int) {
	row, shown := f.cells[y*f.width:][:f.width], f.shown[y*f.width:][:f.width]
	if !f.stale && shown[0].r == 0 && !slices.ContainsFunc(row, cell.inked) {
		return 0 // as Init cleared it
	}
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
