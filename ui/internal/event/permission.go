package event

import (
	"fmt"
	"slices"
	"strings"

	"daehwa/chat"
	"daehwa/chat/live"
	"daehwa/ui/internal/layout"
	"daehwa/ui/internal/words"
)

// pinnedCallRows bounds the call's name in a question's pinned rows.
const pinnedCallRows = 3

// Request lays out all that a permission question is about. The diff comes last,
// so that it is in view. Unless open, the inputs that the diff repeats are folded.
func Request(t *chat.Tool, open bool) layout.Document {
	headline := func(p *page) { p.add(stateMark(chat.Waiting), p.headline(t)) }
	return append(document{headline}, sections(append(description(t), inputs(t, open)...), diffs(t))...)
}

// description shows what the agent says of a call besides its inputs: a title,
// paths, and text such as a warning or a plan to approve.
func description(t *chat.Tool) (d document) {
	for _, said := range slices.Concat([]string{t.Title}, t.Paths, []string{t.Output}) {
		inHeadline := strings.Contains(callName(t), said)
		isInput := slices.ContainsFunc(t.Input, func(f chat.Field) bool { return f.Value == said })
		hasDiff := slices.ContainsFunc(t.Diffs, func(d chat.Diff) bool { return d.Path == said })
		if !inHeadline && !isInput && !hasDiff {
			d = append(d, text(said, plain)...)
		}
	}
	return d
}

// Pinned returns the rows of a permission question that stay in view: who asks,
// for which call, and the options.
func Pinned(q chat.Question, width int) []layout.Text {
	p := page{width: width}
	asks, _, _ := strings.Cut(q.Text, "\n")
	p.addRow(mark("?", olive), asks, strong)
	p.add(gutter(), p.headline(q.Tool))
	rows := layout.Rows(p.lines, width)
	if last := pinnedCallRows; len(rows) > last+1 {
		rows = rows[:last+1]
		rows[last].Body = layout.Text{S: layout.Truncate(rows[last].Body.S+"…", max(width-layout.Width(gutter().S), 1))}
	}
	p.lines = nil
	for i, option := range q.Options {
		var remark layout.Text
		if i+1 == q.Default {
			remark = layout.Styled(words.Default, faint)
		}
		lead := layout.Join(mark("?", olive), layout.Styled(fmt.Sprintf("%d. ", i+1), strong))
		p.add(lead, p.passage(chat.OneLine(option), plain), remark)
	}
	var texts []layout.Text
	for _, row := range append(rows, layout.Rows(p.lines, width)...) {
		texts = append(texts, layout.Join(row.Prefix, row.Body))
	}
	return texts
}

// Answered folds a permission question that has closed to one row, which names
// the call unless that stands just above.
func Answered(x *live.Exchange, belowCall bool) layout.Document {
	answer := x.Summary()
	if x.Answered && x.Answer.Choice == 0 && x.Question.SendsText {
		answer = words.RefusedToSay
	}
	if answer = "→ " + chat.OneLine(answer); !belowCall {
		answer += " · " + callName(x.Question.Tool)
	}
	return document{func(p *page) { p.addRow(mark("?", olive), answer, faint) }}
}
