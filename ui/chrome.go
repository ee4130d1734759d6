package ui

import (
	"cmp"
	"strings"
	"time"

	"github.com/gdamore/tcell/v2"

	"daehwa/chat"
	"daehwa/ui/internal/event"
	"daehwa/ui/internal/layout"
	"daehwa/ui/internal/words"
)

const (
	maxNoticeRows = 3
	minFieldWidth = 8 // below it, the prompt gives way
	separator     = " · "
	// maxMentionScan is the largest draft in which a frame counts the attached files.
	maxMentionScan = 16 << 10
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
	rest := statusText(n.text)
	for rest != "" && len(rows) < maxNoticeRows-1 {
		end := layout.Fit(rest, width)
		rows, rest = append(rows, layout.Styled(rest[:end], n.style)), rest[end:]
	}
	if rest != "" {
		rows = append(rows, layout.Styled(layout.Truncate(rest, width), n.style))
	}
	return rows
}

// statusText makes the start of any text fit to stand in a status or a list.
func statusText(text string) string {
	const enough = 1 << 10
	return layout.Clean(chat.Excerpt(text, enough))
}

// bar is a horizontal rule with a caption at each end. The right one wins the room.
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

// body returns the main window's rows, and whether there are more below.
func (a *app) body(width, height int) (rows []layout.Text, more bool) {
	a.transcript.Resize(width, height)
	switch {
	case a.help.open:
		return a.help.rows(a.keyList(), width, height)
	case a.transcript.Empty():
		return emptyState(a.invitation(), width, height), false
	}
	rows = a.transcript.Rows()
	return rows, !a.transcript.Following()
}

// panel returns how many rows would stand between the transcript and the rule,
// and a way to fill as many as there is room for: the open list of choices, or
// the part of a permission question that stays in view.
func (a *app) panel(width int) (height int, rows func(height int) []layout.Text) {
	if list := a.list(); list != nil {
		return 1 + list.Height(), func(height int) []layout.Text {
			if height < 2 {
				return list.Rows(width, height)
			}
			return append([]layout.Text{a.listHeading(width)}, list.Rows(width, height-1)...)
		}
	}
	var pinned []layout.Text
	if q := a.question; q != nil && q.Tool != nil { // only once keys can answer it
		pinned = event.Pinned(q.Question, width)
	}
	return len(pinned), func(height int) []layout.Text { return pinned[len(pinned)-height:] }
}

func (a *app) listHeading(width int) layout.Text {
	list, style := a.list(), strong
	if a.picker != nil && a.picker.confirms {
		style = alarm
	}
	var position string
	if nth, total := list.Position(); total > list.Height() {
		position = a.say(words.NthOf, nth, total)
	}
	return bar(width, layout.Styled(list.Title, style), layout.Styled(position, faint))
}

// rule parts the transcript from the field, and says what is out of sight on
// either side of it.
func (a *app) rule(width int, more bool) layout.Text {
	var remarks []string
	switch bytes, lines := a.field().Size(); {
	case a.query != nil && bytes > 0:
		if nth, total := a.transcript.Found(); total > 0 {
			remarks = append(remarks, a.say(words.NthOf, nth, total))
		} else {
			remarks = append(remarks, a.say(words.NoMatch))
		}
	case a.field() != a.draft:
	case bytes > chat.MaxMessageBytes:
		remarks = append(remarks, a.say(words.DraftTooBig, bytes))
	case lines > 1:
		remarks = append(remarks, a.say(words.DraftLines, lines))
	}
	if n := a.attachedCount(); n > 0 {
		remarks = append(remarks, a.say(words.DraftFiles, n))
	}
	if !a.help.open && a.transcript.RequestCut() {
		remarks = append(remarks, a.say(words.MoreAbove))
	}
	if more {
		remarks = append(remarks, a.say(words.MoreBelow))
	}
	return bar(width, a.activity(), layout.Styled(dotted(remarks), faint))
}

func (a *app) attachedCount() int {
	if a.field() != a.draft || len(a.completion.chosen) == 0 {
		return 0
	}
	if bytes, _ := a.draft.Size(); bytes > maxMentionScan {
		return 0
	}
	return len(a.completion.mentioned(a.draft.Text()))
}

func (a *app) activity() layout.Text {
	switch {
	case !a.now.Busy() || a.now.Lingering:
		return layout.Text{}
	case a.now.Question != nil:
		return layout.Styled(a.say(words.QuestionOpen), attention)
	}
	spinner, elapsed := []rune("⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏"), a.at.Sub(a.turnBegan)
	text := string(spinner[int(elapsed/spinInterval)%len(spinner)]) + " " + cmp.Or(a.language.Status(statusText(a.now.Status)), a.say(words.Replying))
	if elapsed >= time.Second {
		text += separator + elapsed.Truncate(time.Second).String()
	}
	return layout.Text{S: text}
}

func (a *app) prompt(width int) (prompt layout.Text, cells int) {
	switch a.mode() {
	case choosing:
		prompt = layout.Styled(a.say(words.ChoosePrompt), strong)
	case searching:
		prompt = layout.Styled(a.say(words.FindPrompt), strong)
	case answering:
		prompt = layout.Styled(a.say(words.AnswerPrompt), attention)
	default:
		prompt = layout.Styled(words.WritePrompt, accent)
	}
	if cells = layout.Width(prompt.S); width-cells < minFieldWidth {
		return layout.Text{}, 0
	}
	return prompt, cells
}

// emptyState says what to do, in the middle of the window.
func emptyState(invitation string, width, height int) []layout.Text {
	lines := []layout.Line{{Body: layout.Text{S: words.EmptyKorean}}, {Body: layout.Styled(words.EmptyEnglish, faint)}}
	if invitation != "" {
		lines = append(lines, layout.Line{}, layout.Line{Body: layout.Styled(invitation, faint)})
	}
	rows := layout.Rows(lines, width)
	texts := make([]layout.Text, max(height-len(rows), 0)/2)
	for _, row := range rows {
		margin := strings.Repeat(" ", max(width-layout.Width(row.Body.S), 0)/2)
		texts = append(texts, layout.Join(layout.Text{S: margin}, row.Body))
	}
	return texts
}
