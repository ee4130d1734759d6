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
	completing // writing, with a list of commands or files open
	choosing   // in the palette, or a list that it opened

	drafting = writing | completing
	listing  = completing | choosing
	anyMode  = writing | answering | searching | listing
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
// are made, and against which the README is tested. Its Korean is in package words.
type binding struct {
	names, help string // F1 leaves out a row that has none
	hint        string // for the hint line, which takes as many as fit, in order
	modes       mode
	chords      []chord
	do          func(*app)
	when        func(*app) bool // whether this conversation has a use for it; nil for always
}

func (b binding) available(a *app) bool { return b.when == nil || b.when(a) }

func (a *app) hasLists() bool { return a.hasCompletions() || a.hasPalette() }

func (a *app) hasDetails() bool { return a.transcript.HasDetails() }

var bindings = []binding{
	{hint: "Tab take", modes: completing},
	{hint: "Enter take", modes: choosing, chords: keys(tcell.KeyEnter), do: (*app).takeChoice},
	{"Enter", "Send the message", "Enter send", drafting, keys(tcell.KeyEnter), (*app).submit, nil},
	{"Enter", "At a question: answer it, or take its default", "Enter answer", answering, keys(tcell.KeyEnter), (*app).answer, nil},
	{"Ctrl+F, Ctrl+C", "In a search: close it", "Ctrl+F close", searching, keys(tcell.KeyCtrlF, tcell.KeyCtrlC), (*app).closeSearch, nil},
	{"Up, Enter", "In a search: the previous match", "↑ previous", searching, keys(tcell.KeyUp, tcell.KeyEnter), func(a *app) { a.transcript.FindNext(-1) }, nil},
	{"Down", "In a search: the next match", "↓ next", searching, keys(tcell.KeyDown), func(a *app) { a.transcript.FindNext(1) }, nil},
	{"Up, Down", "In a list: move", "↑↓ move", listing, keys(tcell.KeyUp), func(a *app) { a.list().Move(-1) }, (*app).hasLists},
	{modes: listing, chords: keys(tcell.KeyDown), do: func(a *app) { a.list().Move(1) }},
	{"Tab", "In a list: take the choice; in the palette Enter does too", "", listing, keys(tcell.KeyTab), (*app).takeChoice, (*app).hasLists},
	{"Esc, Ctrl+C", "In a list: close it", "Esc close", listing, keys(tcell.KeyEscape, tcell.KeyCtrlC), (*app).closeList, (*app).hasLists},
	{modes: choosing, chords: keys(tcell.KeyCtrlP), do: (*app).closeList},
	{"Esc, Ctrl+Q", "Quit", "Esc quit", anyMode &^ listing, keys(tcell.KeyEscape, tcell.KeyCtrlQ), func(a *app) { a.quit(nil) }, nil},
	{modes: listing, chords: keys(tcell.KeyCtrlQ), do: func(a *app) { a.quit(nil) }},
	{"F1", "Show or hide the list of keys", "F1 keys", anyMode, keys(tcell.KeyF1), func(a *app) { a.help = help{open: !a.help.open} }, nil},
	{"Ctrl+C", "Cancel the reply; else clear the draft; else quit", "Ctrl+C cancel", writing | answering, keys(tcell.KeyCtrlC), (*app).interrupt, nil},
	{names: "/", help: "At the start: list the agent's commands", hint: "/ commands", when: (*app).hasCommands},
	{names: "@", help: "List the project's files, to attach one", hint: "@ files", when: (*app).hasFiles},
	{"Ctrl+P", "Open the palette: settings, a new conversation, code to copy", "Ctrl+P palette", writing | answering, keys(tcell.KeyCtrlP), (*app).openPalette, (*app).hasPalette},
	{modes: completing, chords: keys(tcell.KeyCtrlP), do: (*app).openPalette, when: (*app).hasPalette},
	{"Ctrl+O", "Unfold or fold the details of tool calls and thoughts", "Ctrl+O detail", writing | answering, keys(tcell.KeyCtrlO), func(a *app) { a.transcript.ToggleDetails() }, (*app).hasDetails},
	{"Shift+Tab", "Go to the agent's next mode", "Shift+Tab mode", writing | answering, keys(tcell.KeyBacktab), (*app).nextMode, (*app).hasModes},
	{modes: choosing, chords: keys(tcell.KeyBacktab), do: (*app).skipMode},
	{
		"Ctrl+J, Shift+Enter, Alt+Enter", "Add a line break", "Ctrl+J new line", drafting | answering,
		[]chord{{key: tcell.KeyCtrlJ}, {tcell.KeyEnter, tcell.ModShift}, {tcell.KeyEnter, tcell.ModAlt}},
		func(a *app) { a.field().Type("\n") }, nil,
	},
	{"Ctrl+G", "Edit the draft in $VISUAL or $EDITOR", "Ctrl+G editor", writing, keys(tcell.KeyCtrlG), (*app).editDraft, (*app).hasEditor},
	{modes: completing, chords: keys(tcell.KeyCtrlG), do: (*app).editDraft, when: (*app).hasEditor},
	{"Up", "Move up a row; from the first, recall an earlier message", "", writing | answering, keys(tcell.KeyUp), func(a *app) { a.moveRows(-1) }, nil},
	{"Down", "Move down a row; from the last, recall a later message", "", writing | answering, keys(tcell.KeyDown), func(a *app) { a.moveRows(1) }, nil},
	{"PgUp", "Scroll up; the wheel does too", "", anyMode, keys(tcell.KeyPgUp), func(a *app) { a.scroller().Page(-1) }, nil},
	{"PgDn", "Scroll down", "", anyMode, keys(tcell.KeyPgDn), func(a *app) { a.scroller().Page(1) }, nil},
	{"Ctrl+Home", "Go to the start", "", anyMode, []chord{{tcell.KeyHome, tcell.ModCtrl}}, func(a *app) { a.scroller().ScrollToStart() }, nil},
	{"Ctrl+End", "Go to the end, and follow it", "", anyMode, []chord{{tcell.KeyEnd, tcell.ModCtrl}}, func(a *app) { a.scroller().Follow() }, nil},
	{"Ctrl+F", "Search the conversation", "Ctrl+F find", writing | answering, keys(tcell.KeyCtrlF), (*app).openSearch, nil},
	{modes: completing, chords: keys(tcell.KeyCtrlF), do: (*app).openSearch},
	{"Ctrl+Y", "Copy the last reply", "Ctrl+Y copy", anyMode &^ listing, keys(tcell.KeyCtrlY), (*app).copyReply, nil},
	{"Ctrl+L", "Redraw the screen", "", anyMode, keys(tcell.KeyCtrlL), func(a *app) { a.screen.Sync() }, nil},
	// The field handles these itself.
	{names: "Home, End, Ctrl+A, Ctrl+E", help: "Move to either end of the line"},
	{names: "Ctrl+Left, Ctrl+Right", help: "Move by a word"},
	{names: "Ctrl+W, Ctrl+K, Ctrl+U", help: "Delete a word, the rest of the line, or the line"},
	{names: "Ctrl+Z", help: "Undo; also brings back a draft that was cleared"},
}

// bindingFor prefers a chord with ev's modifiers to one with none.
func (a *app) bindingFor(ev *tcell.EventKey) *binding {
	in := a.mode()
	for _, c := range []chord{{ev.Key(), ev.Modifiers()}, {key: ev.Key()}} {
		for i, b := range bindings {
			if b.modes&in != 0 && slices.Contains(b.chords, c) && b.available(a) {
				return &bindings[i]
			}
		}
	}
	return nil
}
