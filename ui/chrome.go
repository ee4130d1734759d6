package ui

import (
	"daehwa/chat"
	"daehwa/ui/internal/layout"
	"fmt"
	"strings"

	"github.com/gdamore/tcell/v2"
)

const (
	maxNoticeRows = 3
	minFieldWidth = 8 // below it, the prompt gives way
)

// Colours are the terminal's own, so they suit a dark or a light theme.
var (
	faint  = tcell.StyleDefault.Dim(true)
	strong = tcell.StyleDefault.Bold(true)
	accent = strong.Foreground(tcell.ColorTeal)
	alarm  = strong.Foreground(tcell.ColorMaroon)
)

// A notice is the status line: what went wrong, or what a key just did.
type notice struct {
	text  string
	style tcell.Style
}

func problem(text string) notice { return notice{text, alarm} }

func (n notice) rows(width int) []layout.Text {
	var rows []layout.Text
	rest := oneLine(n.text)
	for rest != "" && len(rows) < maxNoticeRows-1 {
		end := layout.Fit(rest, width)
		rows, rest = append(rows, layout.Styled(rest[:end], n.style)), rest[end:]
	}
	if rest != "" {
		rows = append(rows, layout.Styled(layout.Truncate(rest, width), n.style))
	}
	return rows
}

// oneLine makes the start of any text fit to stand in a status.
func oneLine(text string) string {
	const enough = 1 << 10
	return layout.Clean(strings.Join(strings.Fields(text[:min(len(text), enough)]), " "))
}

// bar is a horizontal rule with a caption at each end. The right one wins the room.
func bar(width int, left layout.Text, right string) layout.Text {
	if right != "" {
		right = " " + right + " ─"
	}
	room := width - layout.Width(right)
	var start layout.Text
	if left.S != "" && room > 4 {
		if fitted := layout.Truncate(left.S, room-3); fitted != left.S {
			left = layout.Join(left.Slice(0, len(fitted)-len("…")), layout.Styled("…", faint))
		}
		start = layout.Join(layout.Styled("─ ", faint), left, layout.Text{S: " "})
	}
	return layout.Join(start, layout.Styled(strings.Repeat("─", max(room-layout.Width(start.S), 0))+right, faint))
}

func (a *app) title(width int) layout.Text {
	title := layout.Styled("대화 daehwa", strong)
	if name := a.conv.Backend().Name; name != "" {
		title = layout.Join(title, layout.Styled(" · "+oneLine(name), faint))
	}
	return bar(width, title, "")
}

// rule parts the transcript from the field, and says what is out of sight on
// either side of it.
func (a *app) rule(width int) layout.Text {
	var activity layout.Text
	if a.now.Busy() {
		activity.S = "replying"
	}
	var remarks []string
	switch bytes, lines := a.draft.Size(); {
	case bytes > chat.MaxMessageBytes:
		remarks = append(remarks, fmt.Sprintf("%d bytes, over the 1 MiB limit", bytes))
	case lines > 1:
		remarks = append(remarks, fmt.Sprintf("%d lines", lines))
	}
	if !a.transcript.Following() {
		remarks = append(remarks, "↓ more below")
	}
	return bar(width, activity, strings.Join(remarks, " · "))
}

func (a *app) prompt(width int) (layout.Text, int) {
	const prompt = "> "
	if width-len(prompt) < minFieldWidth {
		return layout.Text{}, 0
	}
	return layout.Styled(prompt, accent), len(prompt)
}

func (a *app) hint(width int) layout.Text {
	return layout.Styled(layout.Truncate("Enter send · Esc quit · PgUp scroll", width), faint)
}

// emptyState says what to do, in the middle of the window.
func emptyState(width, height int) []layout.Text {
	rows := layout.Rows([]layout.Line{
		{Body: layout.Text{S: "메시지를 입력하고 Enter를 누르세요."}},
		{Body: layout.Styled("Type a message and press Enter.", faint)},
	}, width)
	texts := make([]layout.Text, max(height-len(rows), 0)/2)
	for _, row := range rows {
		margin := strings.Repeat(" ", max(width-layout.Width(row.Body.S), 0)/2)
		texts = append(texts, layout.Join(layout.Text{S: margin}, row.Body))
	}
	return texts
}
