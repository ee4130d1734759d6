package ui

import (
	"cmp"
	"time"

	"daehwa/chat"
	"daehwa/ui/internal/layout"
	"daehwa/ui/internal/words"
)

// maxMentionScan is the largest draft in which a frame counts the attached files.
const maxMentionScan = 16 << 10

// rule returns the line above the field. It shows the activity, the draft's size or
// a search's matches, and whether rows are out of sight.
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
	spinner, elapsed := []rune("⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏"), a.eventTime.Sub(a.turnBegan)
	text := string(spinner[int(elapsed/spinInterval)%len(spinner)]) + " " + cmp.Or(a.language.Status(statusText(a.now.Status)), a.say(words.Replying))
	if elapsed >= time.Second {
		text += separator + elapsed.Truncate(time.Second).String()
	}
	return layout.Text{S: text}
}
