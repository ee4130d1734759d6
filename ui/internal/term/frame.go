package term

import (
	"slices"

	"github.com/gdamore/tcell/v2"
)

type point struct{ x, y int }

// A frame keeps what was drawn, so that a widget that has not changed need not
// draw again, and Show passes on only the cells that differ. Left alone, tview
// blanks each cell before drawing it, and tcell then re-sends the whole screen.
type frame struct {
	tcell.Screen
	width       int
	rows, shown []row
	styles      styleTable
	cursor      point
	shownCursor point
	touched     []bool // by row
	stale       bool   // the screen below may hold anything
	announced   bool   // tcell has sent its first resize event
}

// Fit gives the frame the terminal's size, and reports whether that blanked it.
func (f *frame) Fit() (blanked bool) {
	width, height := f.Size()
	if width == f.width && height == len(f.rows) {
		return false
	}
	f.stale = f.rows != nil // else it is as Init cleared it
	f.shownCursor = nowhere
	f.width, f.touched = width, make([]bool, height)
	f.rows, f.shown = newRows(width, height), newRows(width, height)
	return true
}

// Resized makes the next Show pass on every cell, which a terminal needs even
// when it ends at the old size. The first event only announces the size.
func (f *frame) Resized(width, height int) {
	f.stale = f.stale || f.announced || width != f.width || height != len(f.rows)
	f.announced = true
}

// Clear does nothing: each widget paints its whole area when it changes.
func (f *frame) Clear() {}

// Erase blanks the part of an area that is on the screen.
func (f *frame) Erase(left, top, width, height int) {
	left, right := max(left, 0), min(left+width, f.width)
	for y := max(top, 0); left < right && y < min(top+height, len(f.rows)); y++ {
		f.rows[y][left:right].erase()
		f.touched[y] = true
	}
}

func (f *frame) holds(p point) bool {
	return 0 <= p.x && p.x < f.width && 0 <= p.y && p.y < len(f.rows)
}

func (f *frame) SetContent(x, y int, r rune, marks []rune, style tcell.Style) {
	if !f.holds(point{x, y}) {
		return
	}
	c := cell{r: r, style: f.styles.id(style)}
	if len(marks) > 0 {
		c.marks = string(marks)
	}
	f.rows[y][x], f.touched[y] = c, true
}

func (f *frame) GetContent(x, y int) (r rune, marks []rune, style tcell.Style, width int) {
	c := blank
	if f.holds(point{x, y}) {
		c = f.rows[y][x]
	}
	if c.marks != "" {
		marks = []rune(c.marks)
	}
	return c.r, marks, f.styles.style(c.style), 1
}

func (f *frame) ShowCursor(x, y int) { f.cursor = point{x, y} }

func (f *frame) HideCursor() { f.ShowCursor(-1, -1) }

// Sync draws everything again.
func (f *frame) Sync() {
	f.stale = true
	f.Show()
	if _, ok := f.Screen.(*terminal); !ok {
		f.Screen.Sync()
	}
}

func (f *frame) Show() {
	for y := range f.rows {
		f.touched[y] = f.stale || f.touched[y] && !slices.Equal(f.rows[y], f.shown[y])
	}
	if t, ok := f.Screen.(*terminal); ok {
		t.show(f)
	} else if f.cursor != f.shownCursor || slices.Contains(f.touched, true) {
		f.showWithTcell()
	}
	for y, touched := range f.touched {
		if touched {
			copy(f.shown[y], f.rows[y])
		}
	}
	clear(f.touched)
	f.stale, f.shownCursor = false, f.cursor
}

// showWithTcell serves the screens that tcell draws, such as its SimulationScreen.
func (f *frame) showWithTcell() {
	for y, touched := range f.touched {
		if !touched {
			continue
		}
		for x, c := range f.rows[y] {
			if f.stale || c != f.shown[y][x] {
				f.Put(x, y, c.text(), f.styles.style(c.style))
			}
		}
		if slices.ContainsFunc(f.shown[y], cell.hasDisputedWidth) {
			// The terminal may have drawn into cells that tcell takes for blank.
			// Unlocking them makes tcell send them again.
			f.LockRegion(0, y, f.width, 1, false)
		}
	}
	f.Screen.ShowCursor(f.cursor.x, f.cursor.y)
	f.Screen.Show()
}
