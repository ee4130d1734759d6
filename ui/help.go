package ui

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"daehwa/ui/internal/layout"
)

// help is F1's list of keys, shown in the transcript's place.
type help struct {
	open        bool
	top, height int
}

func (h *help) Scroll(n int) { h.top += n }

func (h *help) Page(n int) { h.Scroll(n * max(h.height-1, 1)) }

func (h *help) ScrollToStart() { h.top = 0 }

func (h *help) Follow() { h.top = math.MaxInt16 } // rows brings it back to the end

// rows returns what is in view, and whether there is more below.
func (h *help) rows(width, height int) (texts []layout.Text, more bool) {
	const namesWidth = 16
	margin := layout.Text{S: strings.Repeat(" ", min(namesWidth, width/3))}
	var lines []layout.Line
	for _, b := range searchLast(bindings) {
		line := layout.Line{Lead: margin, Hang: margin, Body: layout.Text{S: b.help}}
		if names := layout.Styled(b.names, strong); len(b.names) < len(margin.S) {
			line.Lead = layout.Join(names, margin.Slice(len(b.names), len(margin.S)))
		} else {
			lines = append(lines, layout.Line{Body: names})
		}
		lines = append(lines, line)
	}
	rows := layout.Rows(lines, width)
	h.top, h.height = max(min(h.top, len(rows)-height), 0), height
	for _, row := range rows[h.top:min(h.top+height, len(rows))] {
		texts = append(texts, layout.Join(row.Prefix, row.Body))
	}
	return texts, h.top+height < len(rows)
}

// searchLast orders the keys for reading: those of a search come after the rest.
func searchLast(table []binding) []binding {
	ofSearch := func(b binding) bool { return b.modes == searching }
	return slices.Concat(
		slices.DeleteFunc(slices.Clone(table), ofSearch),
		slices.DeleteFunc(slices.Clone(table), func(b binding) bool { return !ofSearch(b) }),
	)
}

// hintLine names as many of a mode's keys as fit.
func hintLine(in mode, width int) layout.Text {
	const separator = " · "
	var hints []string
	room := width + utf8.RuneCountInString(separator)
	for _, b := range bindings {
		if b.modes&in == 0 || b.hint == "" {
			continue
		}
		if room -= utf8.RuneCountInString(b.hint + separator); room < 0 && hints != nil {
			break
		}
		hints = append(hints, b.hint)
	}
	return layout.Styled(strings.Join(hints, separator), faint)
}
