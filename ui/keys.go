package ui

import (
	"slices"

	"github.com/gdamore/tcell/v2"
)

// A mode says what the field is for. Modes combine as a set.
type mode uint8

const (
	writing mode = 1 << iota
	answering
	searching
	anyMode = writing | answering | searching
)

// A chord is a key and its modifiers.
type chord struct {
	key tcell.Key
	mod tcell.ModMask
}

func keys(keys ...tcell.Key) (chords []chord) {
	for _, key := range keys {
		chords = append(chords, chord{key: key})
	}
	return chords
}

// A binding is one row of the key table, from which F1's list and the hint line
// are made, and against which the README is tested.
type binding struct {
	names, help string
	hint        string // for the hint line, which takes as many as fit, in order
	modes       mode
	chords      []chord
	do          func(*app)
}

var bindings = []binding{
	{"Enter", "Send the message", "Enter send", writing, keys(tcell.KeyEnter), (*app).submit},
	{"Enter", "At a question: answer it, or take its default", "Enter answer", answering, keys(tcell.KeyEnter), (*app).answer},
	{"Ctrl+F, Ctrl+C", "In a search: close it", "Ctrl+F close", searching, keys(tcell.KeyCtrlF, tcell.KeyCtrlC), (*app).closeSearch},
	{"Up, Enter", "In a search: the previous match", "↑ previous", searching, keys(tcell.KeyUp, tcell.KeyEnter), func(a *app) { a.transcript.FindNext(-1) }},
	{"Down", "In a search: the next match", "↓ next", searching, keys(tcell.KeyDown), func(a *app) { a.transcript.FindNext(1) }},
	{"Esc, Ctrl+Q", "Quit", "Esc quit", anyMode, keys(tcell.KeyEscape, tcell.KeyCtrlQ), func(a *app) { a.quit(nil) }},
	{"F1", "Show or hide the list of keys", "F1 keys", anyMode, keys(tcell.KeyF1), func(a *app) { a.help = help{open: !a.help.open} }},
	{"Ctrl+C", "Cancel the reply; else clear the draft; else quit", "Ctrl+C cancel", writing | answering, keys(tcell.KeyCtrlC), (*app).interrupt},
	{
		"Ctrl+J, Shift+Enter, Alt+Enter", "Add a line break", "Ctrl+J new line", writing | answering,
		[]chord{{key: tcell.KeyCtrlJ}, {tcell.KeyEnter, tcell.ModShift}, {tcell.KeyEnter, tcell.ModAlt}},
		func(a *app) { a.field().Type("\n") },
	},
	{"Up", "Recall an earlier message", "", writing, keys(tcell.KeyUp), func(a *app) { a.recallBy(1) }},
	{"Down", "Recall a later message, then the draft", "", writing, keys(tcell.KeyDown), func(a *app) { a.recallBy(-1) }},
	{"PgUp", "Scroll up; the wheel does too", "", anyMode, keys(tcell.KeyPgUp), func(a *app) { a.scroller().Page(-1) }},
	{"PgDn", "Scroll down", "", anyMode, keys(tcell.KeyPgDn), func(a *app) { a.scroller().Page(1) }},
	{"Ctrl+Home", "Go to the start", "", anyMode, []chord{{tcell.KeyHome, tcell.ModCtrl}}, func(a *app) { a.scroller().ScrollToStart() }},
	{"Ctrl+End", "Go to the end, and follow it", "", anyMode, []chord{{tcell.KeyEnd, tcell.ModCtrl}}, func(a *app) { a.scroller().Follow() }},
	{"Ctrl+F", "Search the conversation", "Ctrl+F find", writing | answering, keys(tcell.KeyCtrlF), (*app).openSearch},
	{"Ctrl+Y", "Copy the last reply", "Ctrl+Y copy", anyMode, keys(tcell.KeyCtrlY), (*app).copyReply},
	{"Ctrl+L", "Redraw the screen", "", anyMode, keys(tcell.KeyCtrlL), func(a *app) { a.screen.Sync() }},
	// The field handles these itself.
	{names: "Home, End, Ctrl+A, Ctrl+E", help: "Move to either end of the draft"},
	{names: "Ctrl+Left, Ctrl+Right", help: "Move by a word"},
	{names: "Ctrl+W, Ctrl+K, Ctrl+U", help: "Delete a word, to the end, or all"},
	{names: "Ctrl+Z", help: "Undo"},
}

// bindingFor prefers a chord with ev's modifiers to one with none.
func bindingFor(ev *tcell.EventKey, in mode) *binding {
	for _, c := range []chord{{ev.Key(), ev.Modifiers()}, {key: ev.Key()}} {
		for i, b := range bindings {
			if b.modes&in != 0 && slices.Contains(b.chords, c) {
				return &bindings[i]
			}
		}
	}
	return nil
}
