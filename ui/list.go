package ui

import (
	"daehwa/ui/internal/field"
	"daehwa/ui/internal/menu"
	"daehwa/ui/internal/words"
)

// A picker is a list of choices with a field of its own, which narrows it.
type picker struct {
	menu.Menu
	all      []menu.Choice
	field    *field.Field
	query    string // that the Menu is narrowed to
	confirms bool   // it asks a question, so typing narrows nothing
	skip     func() // what Shift+Tab does in it, or nil
}

func (a *app) openPicker(title string, choices []menu.Choice) *picker {
	a.picker = &picker{Menu: menu.Menu{Title: statusText(title), Empty: a.say(words.NoMatch)}, all: choices, field: field.New(a.say(words.TypeFilter))}
	a.picker.Set(choices)
	a.help.open = false
	return a.picker
}

func (p *picker) sync() {
	if p.confirms {
		p.field.Set("")
	} else if query := p.field.Text(); query != p.query {
		p.query = query
		p.Set(menu.Filter(p.all, statusText(query)))
	}
}

// list returns the open list of choices, or nil.
func (a *app) list() *menu.Menu {
	switch a.mode() {
	case choosing:
		return &a.picker.Menu
	case completing:
		return a.completion.menu
	}
	return nil
}

// syncList brings the open list up to date with what has been typed.
func (a *app) syncList() {
	if a.picker != nil {
		a.picker.sync()
	} else {
		a.syncCompletion()
	}
}

func (a *app) takeChoice() {
	if choice, ok := a.list().Selected(); ok {
		a.closeList()
		choice.Take()
	}
}

// closeList leaves a list of completions closed until its word changes.
func (a *app) closeList() { a.picker, a.completion.menu = nil, nil }
