package ui

import (
	"context"
	"fmt"

	"daehwa/ui/internal/words"
)

// An Editor lets the user change a text in another program.
type Editor interface {
	// Edit has the terminal to itself until it returns, which it must soon
	// after ctx ends.
	Edit(ctx context.Context, text string) (string, error)
}

func (a *app) hasEditor() bool { return a.editor != nil }

// editDraft holds up the event loop, which has no terminal meanwhile. The
// conversation goes on.
func (a *app) editDraft() {
	draft := a.draft.Text()
	err := a.screen.Lend(func() {
		switch edited, err := a.editor.Edit(a.caller, draft); {
		case err != nil:
			a.notice = errorNotice(a.say(words.NotEdited, err))
		case edited != draft:
			a.draft.Replace(edited)
			a.notice, a.completion.word, a.completion.menu = notice{}, a.wordToComplete(), nil
		}
	})
	if err != nil {
		a.quit(fmt.Errorf("cannot take the terminal again: %w", err))
	}
}
