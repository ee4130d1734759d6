package ui

import (
	"daehwa/ui/internal/menu"
	"daehwa/ui/internal/words"
)

// Saved are other conversations that the user may go on with.
type Saved interface {
	// List returns them, the latest first.
	List() ([]SavedConversation, error)
	// Choose prepares one. If it succeeds, [Run] returns nil, and its caller shows that one.
	Choose(id string) error
}

// A SavedConversation is one row of that list.
type SavedConversation struct{ ID, Title, Detail string }

func (a *app) savedItem() []menu.Choice {
	if a.saved == nil {
		return nil
	}
	return []menu.Choice{{Label: a.say(words.Saved), Detail: a.say(words.SavedDetail), Take: a.openSaved}}
}

func (a *app) openSaved() {
	all, err := a.saved.List()
	if err != nil {
		a.showNotChanged(err)
		return
	}
	var choices []menu.Choice
	for _, c := range all {
		choices = append(choices, menu.Choice{Label: statusText(c.Title), Detail: statusText(c.Detail), Take: func() {
			if err := a.saved.Choose(c.ID); err != nil {
				a.showNotChanged(err)
			} else {
				a.quit(nil)
			}
		}})
	}
	if p := a.openPicker(a.say(words.Saved), choices); len(choices) == 0 {
		p.Empty = a.say(words.NoSaved)
	}
}
