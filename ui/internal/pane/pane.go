// Package pane shows rows of styled text in a tview.TextView.
package pane

import (
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"daehwa/ui/internal/layout"
	"daehwa/ui/internal/skintone"
)

// A Pane is a TextView that holds only the rows in view, already wrapped.
//
// tview's style tags are off, because no escaping makes every text safe from
// them. Styles are laid over the cells once the TextView has drawn.
type Pane struct {
	*tview.TextView
	rows  []layout.Text
	drawn [4]int // the area as last drawn; zero when it must be drawn again
}

// New returns an empty Pane in the terminal's own colours.
func New() *Pane {
	view := tview.NewTextView().SetWrap(false).SetTextStyle(tcell.StyleDefault)
	view.Box.SetBackgroundColor(tcell.ColorDefault)
	return &Pane{TextView: view}
}

// SetRows replaces what the Pane shows.
func (p *Pane) SetRows(rows ...layout.Text) {
	if slices.EqualFunc(rows, p.rows, layout.Text.Equal) {
		return
	}
	var text strings.Builder
	for i, row := range rows {
		if i > 0 {
			text.WriteByte('\n')
		}
		text.WriteString(row.S)
	}
	p.rows = rows
	p.SetText(skintone.Guard(text.String()))
	p.Invalidate()
}

// Invalidate makes the next Draw paint, though nothing has changed.
func (p *Pane) Invalidate() { p.drawn = [4]int{} }

// Draw paints the Pane if it has changed. The screen must keep its cells
// between frames.
func (p *Pane) Draw(screen tcell.Screen) {
	left, top, width, height := p.GetRect()
	area := [4]int{left, top, width, height}
	if area == p.drawn {
		return
	}
	p.drawn = area
	if width <= 0 || height <= 0 {
		return
	}
	p.TextView.Draw(skintone.Screen{Screen: screen})
	for y, row := range p.rows[:min(height, len(p.rows))] {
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
