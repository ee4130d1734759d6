// Package menu is the list of choices that commands, files and the palette share.
package menu

import (
	"slices"
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/sahilm/fuzzy"

	"daehwa/ui/internal/layout"
)

// maxRows is how many choices are in view at once.
const maxRows = 8

// A Choice is one row. Its texts are single lines, and need not be clean.
type Choice struct {
	Label, Detail string
	Take          func()
}

// A Menu is a list of choices, of which one is selected.
type Menu struct {
	Title string
	Empty string // stands in for the choices when there are none

	choices []Choice
	at, top int
}

// Set replaces the choices, and selects the first.
func (m *Menu) Set(choices []Choice) { m.choices, m.at, m.top = choices, 0, 0 }

// Position returns which choice is selected, from 1, and how many there are.
func (m *Menu) Position() (nth, total int) { return m.at + 1, len(m.choices) }

// Move selects the choice n further down, wrapping at the ends.
func (m *Menu) Move(n int) {
	if total := len(m.choices); total > 0 {
		m.at = ((m.at+n)%total + total) % total
	}
}

// Selected returns the selected choice, if there is any.
func (m *Menu) Selected() (Choice, bool) {
	if len(m.choices) == 0 {
		return Choice{}, false
	}
	return m.choices[m.at], true
}

// Height returns the rows that the Menu would like.
func (m *Menu) Height() int { return min(max(len(m.choices), 1), maxRows) }

// Rows returns the choices in view, one to a row, with the selected one among them.
func (m *Menu) Rows(width, height int) (rows []layout.Text) {
	const margin, gap = "  ", "  "
	faint := tcell.StyleDefault.Dim(true)
	switch {
	case height <= 0:
		return nil
	case len(m.choices) == 0:
		return []layout.Text{layout.Styled(margin+m.Empty, faint)}
	}
	m.top = min(max(m.top, m.at-height+1), m.at)
	shown := m.choices[m.top:min(m.top+height, len(m.choices))]
	room, column := max(width-len(margin), 1), 0
	for _, c := range shown {
		column = max(column, layout.Width(layout.Clean(c.Label)))
	}
	if slices.ContainsFunc(shown, func(c Choice) bool { return c.Detail != "" }) {
		room = max(room*2/3, 1)
	}
	column = min(column, room)
	for i, c := range shown {
		lead, style := margin, tcell.StyleDefault
		if m.top+i == m.at {
			lead, style = "❯ ", style.Bold(true).Foreground(tcell.ColorTeal)
		}
		label := shorten(layout.Clean(c.Label), column)
		label = lead + label + strings.Repeat(" ", max(column-layout.Width(label), 0))
		detail := layout.Truncate(gap+layout.Clean(c.Detail), max(width-layout.Width(label), len(gap)))
		rows = append(rows, layout.Join(layout.Styled(label, style), layout.Styled(detail, faint)))
	}
	return rows
}

// shorten cuts out the middle of a label, since a path is told by its end.
func shorten(label string, width int) string {
	excess := layout.Width(label) - width
	if excess <= 0 {
		return label
	}
	head, rest := layout.Truncate(label, max(width/3, 1)), label
	for excess += layout.Width(head); excess > 0 && rest != ""; {
		size, cells := layout.Cluster(rest)
		rest, excess = rest[size:], excess-cells
	}
	return head + rest
}

// Filter returns the choices that match query: by label, best first, and then
// those whose detail holds it.
func Filter(choices []Choice, query string) (matches []Choice) {
	if query == "" {
		return choices
	}
	labels := make([]string, len(choices))
	for i, c := range choices {
		labels[i] = layout.Clean(c.Label)
	}
	taken := make([]bool, len(choices))
	for _, match := range fuzzy.Find(query, labels) {
		matches, taken[match.Index] = append(matches, choices[match.Index]), true
	}
	for i, c := range choices {
		if !taken[i] && strings.Contains(strings.ToLower(c.Detail), strings.ToLower(query)) {
			matches = append(matches, c)
		}
	}
	return matches
}
