package ui

import (
	"slices"

	"github.com/gdamore/tcell/v2"
)

// A chord is a key and the modifiers that it needs.
type chord struct {
	key tcell.Key
	mod tcell.ModMask
}

// A binding is one row of the key table.
type binding struct {
	chords []chord
	do     func(*app)
}

// bindings is searched in order, so a chord with a modifier precedes its plain key.
var bindings = []binding{
	{[]chord{{key: tcell.KeyCtrlJ}, {tcell.KeyEnter, tcell.ModShift}, {tcell.KeyEnter, tcell.ModAlt}}, func(a *app) { a.draft.Type("\n") }},
	{[]chord{{key: tcell.KeyEnter}}, (*app).submit},
	{[]chord{{key: tcell.KeyEscape}, {key: tcell.KeyCtrlQ}}, func(a *app) { a.quit(nil) }},
	{[]chord{{key: tcell.KeyCtrlC}}, (*app).interrupt},
	{[]chord{{key: tcell.KeyUp}}, func(a *app) { a.recallBy(1) }},
	{[]chord{{key: tcell.KeyDown}}, func(a *app) { a.recallBy(-1) }},
	{[]chord{{key: tcell.KeyPgUp}}, func(a *app) { a.transcript.Page(-1) }},
	{[]chord{{key: tcell.KeyPgDn}}, func(a *app) { a.transcript.Page(1) }},
}

func bindingFor(ev *tcell.EventKey) *binding {
	matches := func(c chord) bool { return c.key == ev.Key() && ev.Modifiers()&c.mod == c.mod }
	for i, b := range bindings {
		if slices.ContainsFunc(b.chords, matches) {
			return &bindings[i]
		}
	}
	return nil
}
