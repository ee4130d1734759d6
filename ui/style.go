package ui

import (
	"strings"

	"github.com/gdamore/tcell/v2"

	"daehwa/chat"
	"daehwa/ui/internal/layout"
)

const separator = " · "

// Colours are the terminal's own, so they suit a dark or a light theme.
var (
	faint     = tcell.StyleDefault.Dim(true)
	strong    = tcell.StyleDefault.Bold(true)
	accent    = strong.Foreground(tcell.ColorTeal)
	attention = strong.Foreground(tcell.ColorOlive)
	alarm     = strong.Foreground(tcell.ColorMaroon)
)

// statusText returns the start of any text as one clean line, for a status or a list.
func statusText(text string) string {
	const enough = 1 << 10
	return layout.Clean(chat.Excerpt(text, enough))
}

// bar is a horizontal rule with a caption at each end. The left one is cut if both do not fit.
func bar(width int, left, right layout.Text) layout.Text {
	if right.S != "" {
		right = layout.Join(layout.Styled(" ", faint), right, layout.Styled(" ─", faint))
	}
	room := width - layout.Width(right.S)
	var start layout.Text
	if left.S != "" && room > 4 {
		if fitted := layout.Truncate(left.S, room-3); fitted != left.S {
			left = layout.Join(left.Slice(0, len(fitted)-len("…")), layout.Styled("…", faint))
		}
		start = layout.Join(layout.Styled("─ ", faint), left, layout.Text{S: " "})
	}
	return layout.Join(start, layout.Styled(strings.Repeat("─", max(room-layout.Width(start.S), 0)), faint), right)
}

func dotted(parts []string) string { return strings.Join(parts, separator) }
