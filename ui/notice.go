package ui

import (
	"strings"

	"github.com/gdamore/tcell/v2"

	"daehwa/ui/internal/layout"
	"daehwa/ui/internal/words"
)

const maxNoticeRows = 3

// A notice is the status line: what went wrong, or what a key just did.
type notice struct {
	text      string
	style     tcell.Style
	transient bool // the next key clears it; any other stays until a message is sent
}

func errorNotice(text string) notice { return notice{text: text, style: alarm} }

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

// showNotRecorded says why a message did not enter the history.
func (a *app) showNotRecorded(cause string) {
	a.notice = errorNotice(a.say(words.NotRecorded, strings.TrimSuffix(cause, ".")))
}

// showNotChanged says why a change was not made, unless err is nil.
func (a *app) showNotChanged(err error) {
	if err != nil {
		a.notice = errorNotice(a.say(words.NotChanged, err))
		a.notice.transient = true
	}
}
