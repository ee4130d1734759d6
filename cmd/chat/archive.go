package main

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"daehwa/chat/history"
	"daehwa/ui"
)

// A conversation is a new or saved conversation that is ready to be shown.
type conversation struct {
	saved history.Saved // zero for a new conversation
	log   *history.Log  // nil if nothing is saved
	notes []string      // to begin with
}

// An archive finds the saved conversations of one scope. It is the palette's [ui.Saved].
type archive struct {
	folder    history.Folder
	scope     history.Scope
	readOnly  bool          // under --no-save
	currentID func() string // the ID of the conversation on screen
	chosen    *conversation // in the palette, to be shown next
}

func (a *archive) openLatest() (conversation, error) {
	all, err := a.folder.List()
	if err != nil {
		return conversation{}, err
	}
	var unreadable error // a later file, which may be the one meant
	for _, c := range all {
		if c.Scope == a.scope {
			opened, err := a.open(c.ID)
			if unreadable != nil {
				opened.notes = append(opened.notes, fmt.Sprintf("A later conversation cannot be read: %v.", unreadable))
			}
			return opened, err
		}
		if c.With == "" {
			unreadable = cmp.Or(unreadable, c.Err)
		}
	}
	return conversation{}, errors.Join(fmt.Errorf("there is no saved conversation with %q in this directory: chat history lists the others", a.scope.With), unreadable)
}

func (a *archive) open(id string) (opened conversation, err error) {
	if a.readOnly {
		if opened.saved, err = a.folder.Read(id); err == nil {
			err = opened.saved.CheckScope(a.scope)
		}
		opened.saved.Session = "" // or the agent would add the copy's turns to the original's session
	} else {
		opened.log, opened.saved, err = a.folder.Continue(id, a.scope)
	}
	if dir := opened.saved.Dir; dir != "" && dir != a.scope.Dir {
		opened.notes = append(opened.notes, "This conversation began in another directory: "+dir)
	}
	return opened, err
}

func (a *archive) List() (list []ui.SavedConversation, err error) {
	all, err := a.folder.List()
	for _, c := range all {
		if c.Scope == a.scope && c.ID != a.currentID() {
			list = append(list, ui.SavedConversation{ID: c.ID, Title: c.Title, Detail: formatTime(c.Changed) + " · " + c.ID})
		}
	}
	return list, err
}

func (a *archive) Choose(id string) error {
	opened, err := a.open(id)
	if err == nil {
		a.chosen = &opened
	}
	return err
}

func formatTime(t time.Time) string { return t.Format("2006-01-02 15:04") }
