package ui

import (
	"math"
	"slices"
	"strings"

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
func (h *help) rows(table []binding, width, height int) (texts []layout.Text, more bool) {
	const namesWidth = 16
	margin := layout.Text{S: strings.Repeat(" ", min(namesWidth, width/3))}
	var lines []layout.Line
	for _, b := range table {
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

// keyList returns the keys that this conversation has a use for.
func (a *app) keyList() []binding {
	table := slices.DeleteFunc(helpBindings(), func(b binding) bool { return !b.available(a) })
	for i, b := range table {
		table[i].help = a.say(b.help)
	}
	return table
}

// helpBindings orders the keys for reading: those of a search or a list come last.
func helpBindings() []binding {
	rank := map[mode]int{searching: 1, listing: 2}
	table := slices.DeleteFunc(slices.Clone(bindings), func(b binding) bool { return b.help == "" })
	slices.SortStableFunc(table, func(b, c binding) int { return rank[b.modes] - rank[c.modes] })
	return table
}

// extraKeyHints names the keys that this conversation adds to those of bare chat.
func (a *app) extraKeyHints() string {
	var hints []string
	for _, b := range bindings {
		if b.when != nil && b.modes&listing == 0 && b.when(a) {
			hints = append(hints, a.say(b.hint))
		}
	}
	return dotted(hints)
}

// hintLine names as many of the present mode's keys as fit.
func (a *app) hintLine(width int) layout.Text {
	in := a.mode()
	gap := layout.Width(separator)
	var hints []string
	room := width + gap
	for _, b := range bindings {
		if b.modes&in == 0 || b.hint == "" || !b.available(a) {
			continue
		}
		hint := a.say(b.hint)
		if room -= layout.Width(hint) + gap; room < 0 && hints != nil {
			break
		}
		hints = append(hints, hint)
	}
	return layout.Styled(dotted(hints), faint)
}
