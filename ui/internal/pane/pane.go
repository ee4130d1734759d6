// Package pane shows rows of styled text in a tview.TextView.
package pane

import (
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"daehwa/ui/internal/layout"
	"daehwa/ui/internal/skintone"
)

// A Pane is a TextView that is given only the rows in view that have changed,
// already wrapped.
//
// tview's style tags are off, because no escaping makes every text safe from
// them. Styles are laid over the cells once the TextView has drawn.
type Pane struct {
	*tview.TextView
	rows, shown []layout.Text
	drawn       [4]int // the area as last drawn; zero when it must be drawn again
}

// An eraser is a screen that can blank an area at once.
type eraser interface {
	Erase(left, top, width, height int)
}

// New returns an empty Pane in the terminal's own colours.
func New() *Pane {
	view := tview.NewTextView().SetWrap(false).SetTextStyle(tcell.StyleDefault)
	view.Box.SetBackgroundColor(tcell.ColorDefault)
	return &Pane{TextView: view}
}

// SetRows replaces what the Pane shows.
func (p *Pane) SetRows(rows ...layout.Text) { p.rows = rows }

// Invalidate makes the next Draw paint, though nothing has changed.
func (p *Pane) Invalidate() { p.drawn = [4]int{} }

// Draw paints the rows from the first that has changed to the last. The screen
// must keep its cells between frames.
func (p *Pane) Draw(screen tcell.Screen) {
	left, top, width, height := p.GetRect()
	area, from, to := [4]int{left, top, width, height}, 0, height
	if area == p.drawn {
		for from < to && p.unchanged(from) {
			from++
		}
		for from < to && p.unchanged(to-1) {
			to--
		}
	}
	p.drawn, p.shown = area, p.rows
	if width > 0 && from < to {
		p.paint(screen, p.rows[min(from, len(p.rows)):min(to, len(p.rows))], left, top+from, width, to-from)
		p.SetRect(left, top, width, height)
	}
}

func (p *Pane) unchanged(y int) bool {
	if isBlank, wasBlank := y >= len(p.rows), y >= len(p.shown); isBlank || wasBlank {
		return isBlank == wasBlank
	}
	return p.rows[y].Equal(p.shown[y])
}

func (p *Pane) paint(screen tcell.Screen, rows []layout.Text, left, top, width, height int) {
	var text strings.Builder
	for i, row := range rows {
		if i > 0 {
			text.WriteByte('\n')
		}
		text.WriteString(row.S)
	}
	p.SetText(skintone.Guard(text.String()))
	p.SetRect(left, top, width, height)
	p.SetDrawFunc(func(tcell.Screen, int, int, int, int) (int, int, int, int) { return left, top, width, height })
	if e, ok := screen.(eraser); ok { // tview blanks its whole box, a call for each cell
		e.Erase(left, top, width, height)
		p.SetRect(left, top, 1, 1)
	}
	p.TextView.Draw(skintone.Screen{Screen: screen})
	for y, row := range rows {
		for _, span := range row.Spans {
			from := layout.Width(row.S[:span.Start])
			to := min(from+layout.Width(row.S[span.Start:span.End]), width)
			for x := from; x < to; x++ {
				r, marks, _, _ := screen.GetContent(left+x, top+y) //nolint:staticcheck // the pair of SetContent, which tview draws with
				screen.SetContent(left+x, top+y, r, marks, span.Style)
			}
		}
	}
}
