// Package skintone keeps tview from ending a line at an emoji with a skin tone.
//
// uniseg v0.4.7 reports a mandatory break after a tone modifier. Inside a
// grapheme cluster that is ignored, so a mark of no width follows each modifier
// while the text is in a widget.
package skintone

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
)

const guard = '\u034f' // combining grapheme joiner

// Is reports whether r is a tone modifier.
func Is(r rune) bool { return '\U0001F3FB' <= r && r <= '\U0001F3FF' }

// Guard returns text as a widget must hold it.
func Guard(text string) string {
	if !strings.Contains(text, "\xf0\x9f\x8f") { // how every modifier starts
		return text
	}
	var guarded []byte
	for _, r := range text {
		if guarded = utf8.AppendRune(guarded, r); Is(r) {
			guarded = utf8.AppendRune(guarded, guard)
		}
	}
	return string(guarded)
}

// Strip undoes [Guard].
func Strip(text string) string {
	if !strings.ContainsRune(text, guard) {
		return text
	}
	return string(strip([]rune(text)))
}

func strip(runes []rune) (kept []rune) {
	for i, r := range runes {
		if r != guard || i == 0 || !Is(runes[i-1]) {
			kept = append(kept, r)
		}
	}
	return kept
}

// A Screen is what a widget that holds guarded text draws on.
type Screen struct{ tcell.Screen }

// SetContent leaves the guards out.
func (s Screen) SetContent(x, y int, r rune, marks []rune, style tcell.Style) {
	if slices.Contains(marks, guard) {
		marks = strip(append([]rune{r}, marks...))[1:]
	}
	s.Screen.SetContent(x, y, r, marks, style)
}
