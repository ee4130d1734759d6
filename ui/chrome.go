package ui

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/gdamore/tcell/v2"

	"daehwa/chat"
	"daehwa/ui/internal/layout"
)

const (
	maxNoticeRows = 3
	minFieldWidth = 8 // below it, the prompt gives way
)

// Colours are the terminal's own, so they suit a dark or a light theme.
var (
	faint     = tcell.StyleDefault.Dim(true)
	strong    = tcell.StyleDefault.Bold(true)
	accent    = strong.Foreground(tcell.ColorTeal)
	attention = strong.Foreground(tcell.ColorOlive)
	alarm     = strong.Foreground(tcell.ColorMaroon)
)

// A notice is the status line: what went wrong, or what a key just did.
type notice struct {
	text    string
	style   tcell.Style
	passing bool // the next key clears it, not the next message
}

func problem(text string) notice { return notice{text: text, style: alarm} }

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

// body returns the main window's rows, and whether there are more below.
func (a *app) body(width, height int) (rows []layout.Text, more bool) {
	a.transcript.Resize(width, height)
	switch {
	case a.help.open:
		return a.help.rows(width, height)
	case a.transcript.Empty():
		return emptyState(width, height), false
	}
	rows = a.transcript.Rows()
	return rows, !a.transcript.Following()
}

// rule parts the transcript from the field, and says what is out of sight on
// either side of it.
func (a *app) rule(width int, more bool) layout.Text {
	var remarks []string
	switch bytes, lines := a.field().Size(); {
	case a.query != nil && bytes > 0:
		if nth, total := a.transcript.Found(); total > 0 {
			remarks = append(remarks, fmt.Sprintf("%d of %d", nth, total))
		} else {
			remarks = append(remarks, "no match")
		}
	case a.field() != a.draft:
	case bytes > chat.MaxMessageBytes:
		remarks = append(remarks, fmt.Sprintf("%d bytes, over the 1 MiB limit", bytes))
	case lines > 1:
		remarks = append(remarks, fmt.Sprintf("%d lines", lines))
	}
	if more {
		remarks = append(remarks, "↓ more below")
	}
	return bar(width, a.activity(), strings.Join(remarks, " · "))
}

func (a *app) activity() layout.Text {
	switch {
	case !a.now.Busy():
		return layout.Text{}
	case a.now.Question != nil:
		return layout.Styled("a question waits", attention)
	}
	spinner, elapsed := []rune("⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏"), a.at.Sub(a.turnBegan)
	text := string(spinner[int(elapsed/spinInterval)%len(spinner)]) + " " + cmp.Or(oneLine(a.now.Status), "replying")
	if elapsed >= time.Second {
		text += " · " + elapsed.Truncate(time.Second).String()
	}
	return layout.Text{S: text}
}

func (a *app) prompt(width int) (prompt layout.Text, cells int) {
	switch a.mode() {
	case searching:
		prompt = layout.Styled("find> ", strong)
	case answering:
		prompt = layout.Styled("answer> ", attention)
	default:
		prompt = layout.Styled("> ", accent)
	}
	if width-len(prompt.S) < minFieldWidth {
		return layout.Text{}, 0
	}
	return prompt, len(prompt.S)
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
