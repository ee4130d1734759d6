package ui

import (
	"errors"
	"slices"
	"strings"

	"daehwa/chat"
	"daehwa/chat/live"
	"daehwa/ui/internal/field"
	"daehwa/ui/internal/term"
	"daehwa/ui/internal/words"
)

func (a *app) insert(text *term.Text) {
	switch {
	case text.Content == "" && text.Size > 0:
		a.notice = errorNotice(a.say(words.NotPasted, &chat.TooLargeError{Size: text.Size}))
	case text.Pasted:
		a.field().Paste(text.Content)
	default:
		a.field().Type(text.Content)
	}
}

func (a *app) submit() {
	if paths := a.unchosenFiles(a.draft.Text()); len(paths) > 0 {
		a.askToAttach(paths)
	} else {
		a.send()
	}
}

func (a *app) send() {
	text := a.draft.Text()
	attachments, err := a.attachments(text)
	if err != nil { // the draft stays, to be mended
		a.notice = errorNotice(a.say(words.NotSent, err))
		return
	}
	a.draft.Reset()
	a.recall.rewind()
	err = a.conv.SubmitWith(text, attachments)
	if errors.Is(err, chat.ErrBlank) {
		return
	}
	a.recall.add(text)
	a.transcript.Follow()
	a.help.open, a.notice = false, notice{}
	if err != nil {
		a.showNotRecorded(err.Error())
	}
}

func (a *app) clearDraft() {
	a.draft.Set(a.recall.draft(a.draft.Text())) // so that undo brings back the draft, and not a recalled message
	a.draft.Replace("")
	a.notice = notice{text: a.say(words.Cleared), transient: true}
	a.recall.rewind()
}

// interrupt does the first that applies: closes the help, cancels the reply, clears the draft, quits.
func (a *app) interrupt() {
	switch {
	case a.help.open:
		a.help.open = false
	case a.conv.Cancel():
	case !a.draft.Empty():
		a.clearDraft()
	default:
		a.quit(nil)
	}
}

// moveRows moves the caret n rows down. Past either end of the draft it recalls.
func (a *app) moveRows(n int) {
	if a.field().MoveRows(n) || a.mode() == writing && a.recallBy(-n) {
		a.completion.word = a.wordToComplete() // or a list would open, and take the next Up
	}
}

func (a *app) recallBy(step int) bool {
	text, ok := a.recall.move(step, a.draft.Text())
	if ok {
		a.draft.Set(text)
	}
	return ok
}

func (a *app) openSearch() {
	a.query, a.help.open = field.New(a.say(words.TypeQuery)), false
	a.transcript.Find("")
}

func (a *app) closeSearch() {
	a.query = nil
	a.transcript.EndFind()
}

func (a *app) copyReply() {
	reply := lastReply(a.conv.Snapshot())
	if reply == "" {
		a.notice = notice{text: a.say(words.NoReply), transient: true}
		return
	}
	a.copy(reply, words.CopiedReply)
}

// copy sends text to the clipboard, and says so in a format that takes its size.
func (a *app) copy(text, format string) {
	a.screen.SetClipboard([]byte(text))
	a.notice = notice{text: a.say(format, len(text)), transient: true}
}

// lastReply returns the source of the latest reply on screen, finished or not.
func lastReply(now live.Snapshot) string {
	var parts []string
	for i := now.Len() - 1; i >= 0; i-- {
		switch e := now.At(i); e.Role {
		case chat.Agent:
			parts = append(parts, e.Text)
		case chat.User:
			slices.Reverse(parts)
			if reply := strings.Join(parts, ""); chat.Normalize(reply) != "" {
				return reply
			}
			parts = nil
		}
	}
	return ""
}
