package term

import (
	"slices"
	"sync"

	"github.com/gdamore/tcell/v2"
)

// twoSet lists the jamo on the keys a to z of the standard Korean layout.
var twoSet = sync.OnceValue(func() []rune {
	return []rune("ㅁㅠㅊㅇㄷㄹㅎㅗㅑㅓㅏㅣㅡㅜㅐㅔㅂㄱㄴㅅㅕㅍㅈㅌㅛㅋ")
})

// onLatinLayout names a shortcut by its key: with Korean input on, some
// terminals report Ctrl+Q as Ctrl+ㅂ.
func onLatinLayout(ev *tcell.EventKey) *tcell.EventKey {
	if ev.Key() != tcell.KeyRune || ev.Modifiers()&(tcell.ModCtrl|tcell.ModAlt) == 0 {
		return ev
	}
	if i := slices.Index(twoSet(), ev.Rune()); i >= 0 {
		return tcell.NewEventKey(tcell.KeyRune, 'a'+rune(i), ev.Modifiers())
	}
	return ev
}
