package ui

import (
	"strings"

	"daehwa/ui/internal/event"
	"daehwa/ui/internal/field"
	"daehwa/ui/internal/layout"
	"daehwa/ui/internal/words"
)

// minFieldWidth is the least that the prompt must leave to the field, or it is not shown.
const minFieldWidth = 8

// body returns the main window's rows, and whether there are more below.
func (a *app) body(width, height int) (rows []layout.Text, more bool) {
	a.transcript.Resize(width, height)
	switch {
	case a.help.open:
		return a.help.rows(a.keyList(), width, height)
	case a.transcript.Empty():
		return emptyState(a.extraKeyHints(), width, height), false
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
func emptyState(hints string, width, height int) []layout.Text {
	lines := []layout.Line{{Body: layout.Text{S: words.EmptyKorean}}, {Body: layout.Styled(words.EmptyEnglish, faint)}}
	if hints != "" {
		lines = append(lines, layout.Line{}, layout.Line{Body: layout.Styled(hints, faint)})
	}
	rows := layout.Rows(lines, width)
	texts := make([]layout.Text, max(height-len(rows), 0)/2)
	for _, row := range rows {
		margin := strings.Repeat(" ", max(width-layout.Width(row.Body.S), 0)/2)
		texts = append(texts, layout.Join(layout.Text{S: margin}, row.Body))
	}
	return texts
}

// draftMargin returns what stands left of a draft's rows: the prompt, and an arrow
// towards any rows that are out of sight.
func draftMargin(prompt layout.Text, window field.Window) []layout.Text {
	rows := make([]layout.Text, len(window.Rows))
	if rows[0] = prompt; window.Above {
		rows[0] = layout.Styled("↑", faint)
	}
	if last := len(rows) - 1; window.Below && last > 0 {
		rows[last] = layout.Styled("↓", faint)
	}
	return rows
}
