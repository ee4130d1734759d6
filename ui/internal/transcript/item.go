package transcript

import (
	"fmt"
	"strings"
	"time"

	"github.com/gdamore/tcell/v2"

	"daehwa/chat"
	"daehwa/chat/live"
	"daehwa/ui/internal/layout"
	"daehwa/ui/internal/words"
)

// A look is how one kind of item stands apart, with or without colour. Every
// row of text starts with its gutter and no label does, so that no text can
// pass for a label or for another kind.
type look struct {
	indent, gutter string
	colour         tcell.Color // one of the terminal's own, to suit its theme
	dim            bool
}

var (
	roleLooks = [...]look{
		chat.User:  {gutter: "┃ ", colour: tcell.ColorTeal},
		chat.Agent: {indent: "  ", gutter: "│ ", colour: tcell.ColorPurple},
	}
	noteLook     = look{indent: "  ", gutter: "· ", dim: true}
	questionLook = look{indent: "  ", gutter: "? ", colour: tcell.ColorOlive}
	failureLook  = look{indent: "  ", gutter: "! ", colour: tcell.ColorMaroon}
)

func (l look) prefix() layout.Text {
	return layout.Styled(l.indent+l.gutter, tcell.StyleDefault.Foreground(l.colour).Dim(l.dim))
}

// An item is an entry, a waiting submission or the open question, as it is shown.
type item struct {
	look
	gap      bool   // a blank row comes first
	label    string // or none
	remark   string // beside the label
	text     string
	hidden   bool
	markdown bool

	// At most one of these stands in the place of text.
	event    chat.Event
	request  *chat.Tool     // that the open question is about
	answered *live.Exchange // a permission question that has closed

	open      bool          // the event's details are unfolded
	elapsed   time.Duration // of a tool call, in whole seconds
	belowCall bool          // the answered question follows the entry of its call
}

// grows reports whether the item is a text, of which a later state is only longer.
func (it item) grows() bool { return it.event == nil && it.request == nil && it.answered == nil }

func (it item) header() []layout.Row {
	var rows []layout.Row
	if it.gap {
		rows = append(rows, layout.Row{})
	}
	if it.label != "" {
		label := layout.Styled(it.indent+it.label, tcell.StyleDefault.Foreground(it.colour).Bold(true))
		if it.remark != "" {
			label = layout.Join(label, layout.Styled(" · "+it.remark, tcell.StyleDefault.Dim(true)))
		}
		rows = append(rows, layout.Row{Prefix: label})
	}
	return rows
}

// items counts the entries, the waiting submissions and the open question.
func (v *View) items() int {
	n := v.now.Len() + len(v.now.Waiting)
	if v.now.Question != nil {
		n++
	}
	return n
}

func (v *View) item(i int) item {
	switch waiting := i - v.now.Len(); {
	case waiting < 0:
		return v.entryItem(i)
	case waiting < len(v.now.Waiting):
		it := message(chat.User, v.now.Waiting[waiting])
		it.gap, it.dim, it.remark = true, true, words.Waiting
		return it
	}
	if tool := v.now.Question.Tool; tool != nil {
		return item{request: tool, open: v.details.all}
	}
	return item{look: questionLook, gap: true, text: v.now.Question.String()}
}

func message(role chat.Role, text string) item {
	return item{look: roleLooks[role], label: role.Label(), text: text}
}

func (v *View) entryItem(i int) item {
	e := v.now.At(i)
	switch {
	case e.Event != nil:
		return v.eventItem(i, e.Event)
	case e.Kind == live.Note:
		return item{look: noteLook, gap: e.Divider, text: e.Text}
	case e.Kind == live.Asked && e.Exchange.Question.Tool != nil:
		above, ok := v.now.At(i - 1).Event.(*chat.Tool)
		return item{answered: e.Exchange, belowCall: ok && above.ID == e.Exchange.Question.Tool.ID}
	case e.Kind == live.Asked:
		return item{look: questionLook, text: e.Text + "\n→ " + e.Exchange.Summary()}
	case e.Kind == live.Outcome && e.Stopped:
		return item{look: noteLook, text: words.Stopped}
	case e.Kind == live.Outcome && e.State != live.Done:
		return item{look: failureLook, text: e.Text}
	case e.Kind == live.Outcome:
		showsWork := !v.backend.Verbatim && v.now.At(i-1).Kind != live.Message // such as a tool call
		return item{look: noteLook, text: words.NoOutput, hidden: showsWork || chat.Normalize(e.Text) != ""}
	case e.Role == chat.User:
		it := message(e.Role, e.Text)
		it.gap = i > 0
		switch {
		case !e.Stopped && (e.State == live.Failed || e.State == live.Cancelled):
			it.remark = words.Unrecorded
		case e.Retry:
			it.remark = words.Again
		case e.Attached != nil:
			it.remark = layout.Clean(fmt.Sprintf(words.Attached, strings.Join(e.Attached.Names, ", ")))
		}
		return it
	}
	it := message(e.Role, strings.Trim(e.Text, "\r\n"))
	it.hidden, it.markdown = chat.Normalize(it.text) == "", v.backend.Markdown
	switch {
	case e.Continued:
		it.label = ""
	case e.Stopped:
		it.remark = words.Stopped
	case e.State == live.Failed:
		it.remark = words.Failed
	case e.State == live.Cancelled:
		it.remark = words.Cancelled
	}
	return it
}
