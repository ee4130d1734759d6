// Package event lays out tool calls, plans, thoughts and permission questions.
//
//	✗ $ go test ./... · exit 1      the headline, after a mark
//	╎ --- FAIL: TestAdd             details, after a gutter
//
// Every row starts with a mark or the gutter, so no text can pose as a question,
// an option or another call.
package event

import (
	"strings"
	"time"

	"github.com/gdamore/tcell/v2"

	"daehwa/chat"
	"daehwa/ui/internal/layout"
)

// These are the terminal's own colours, so they suit a dark or a light theme.
var (
	plain  = tcell.StyleDefault
	faint  = plain.Dim(true)
	strong = plain.Bold(true)
	green  = plain.Foreground(tcell.ColorGreen)
	red    = plain.Foreground(tcell.ColorMaroon)
	teal   = plain.Foreground(tcell.ColorTeal)
	olive  = plain.Foreground(tcell.ColorOlive)
)

const (
	indent = "  "
	// maxRowBytes is more than a row can show.
	maxRowBytes = 2 << 10
)

func gutter() layout.Text { return layout.Styled(indent+"╎ ", faint) }

func mark(sign string, style tcell.Style) layout.Text { return layout.Styled(indent+sign+" ", style) }

// A document is a list of blocks, each written only when it is seen. The first
// has the same passages whether or not the rest are folded.
type document []func(*page)

// New lays out e, with all its details if open. A call has run for elapsed.
func New(e chat.Event, open bool, elapsed time.Duration) layout.Document {
	switch e := e.(type) {
	case *chat.Tool:
		return tool(e, open, elapsed)
	case *chat.Plan:
		return plan(e)
	case *chat.Thought:
		return thought(e, open)
	}
	return document{}
}

// Update implements [layout.Document]. An event never grows: it is replaced.
func (document) Update(string) int { return 0 }

// Len implements [layout.Document].
func (d document) Len() int { return len(d) }

// Lines implements [layout.Document].
func (d document) Lines(block, width int) []layout.Line {
	p := page{width: width}
	d[block](&p)
	return p.lines
}

// Passages implements [layout.Document].
func (d document) Passages(block int) []string {
	var p page
	d[block](&p)
	return p.passages
}

// A page collects the lines of one block.
type page struct {
	width    int
	lines    []layout.Line
	passages layout.Passages
}

// passage cleans one line of the agent's text, and lets a search find it.
func (p *page) passage(line string, style tcell.Style) layout.Text {
	return p.passages.Add(layout.Styled(layout.Clean(line), style))
}

// add appends a line that wraps behind the gutter.
func (p *page) add(lead layout.Text, body ...layout.Text) {
	hang := gutter()
	hang.S += strings.Repeat(" ", layout.Width(lead.S)-layout.Width(hang.S))
	p.lines = append(p.lines, layout.Line{Lead: lead, Hang: hang, Body: layout.Join(body...)})
}

// addRow appends as much of a line as fits on one row. A search does not see it.
func (p *page) addRow(lead layout.Text, line string, style tcell.Style) {
	line = layout.Clean(line[:min(len(line), maxRowBytes)])
	p.add(lead, layout.Styled(layout.Truncate(line, max(p.width-layout.Width(lead.S), 1)), style))
}

func (p *page) text(lead layout.Text, s string, style tcell.Style) {
	for line := range strings.Lines(s) {
		p.add(lead, p.passage(trimLineEnd(line), style))
	}
}

// text returns the blocks that show all of s.
func text(s string, style tcell.Style) (d document) {
	for _, part := range blockSources(s) {
		d = append(d, func(p *page) { p.text(gutter(), part, style) })
	}
	return d
}

// blockSources cuts s into the sources of blocks.
func blockSources(s string) (all []string) {
	for s = strings.TrimRight(s, "\r\n"); len(s) > layout.MaxBlockBytes; {
		end := layout.Cut(s)
		all, s = append(all, s[:end]), s[end:]
	}
	if s != "" {
		all = append(all, s)
	}
	return all
}

func trimLineEnd(line string) string {
	return strings.TrimSuffix(strings.TrimSuffix(line, "\n"), "\r")
}
