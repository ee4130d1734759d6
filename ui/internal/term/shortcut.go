package term

import (
	"slices"
	"strings"
	"unicode"

	"github.com/gdamore/tcell/v2"
)

// layouts lists what the keys a to z type in other scripts, for terminals that
// report Ctrl+Q as Ctrl+ㅂ and do not name the key. A dot is no letter.
var layouts = [...]string{
	"ㅁㅠㅊㅇㄷㄹㅎㅗㅑㅓㅏㅣㅡㅜㅐㅔㅂㄱㄴㅅㅕㅍㅈㅌㅛㅋ", // Korean, two-set
	"фисвуапршолдьтщзйкыегмцчня", // Russian
	"..............ў...і.......", // where Belarusian and Ukrainian differ
	"αβψδεφγηιξκλμνοπ.ρστθωςχυζ", // Greek
	"שנבגקכעיןחלךצמםפ.רדאוה.סטז", // Hebrew
	"ش.ؤيثبلاهتنمةىخحضقسفعرصءغئ", // Arabic
	"ฟิแกำดเ้ร่าสทืนยๆพหะีอไปัผ", // Thai
}

// usKey returns the letter that r shares a key with on the US layout, or r.
func usKey(r rune) rune {
	if r <= unicode.MaxASCII {
		return r
	}
	r = unicode.ToLower(r)
	for _, layout := range layouts {
		if strings.ContainsRune(layout, r) {
			return 'a' + rune(slices.Index([]rune(layout), r))
		}
	}
	return r
}

// shortcutName chooses between what a key types and its name on the US layout.
// A Latin layout keeps its own, so that Ctrl+Q is on Dvorak's Q.
func shortcutName(typed, us rune) rune {
	switch [2]rune{typed, us} {
	case [2]rune{';', 'q'}, [2]rune{'/', 'q'}, [2]rune{'\'', 'w'}: // Greek and Hebrew have signs there
		return us
	}
	if typed > unicode.MaxASCII && us != 0 {
		return us
	}
	return typed
}

// asShortcut returns a key as a plain terminal would send it from the US
// layout. It returns nil for a chord that has no such form, such as Ctrl+1 or
// Super+C, whose character tview would type.
func asShortcut(ev *tcell.EventKey) *tcell.EventKey {
	const unprintable = tcell.ModMeta | tcell.ModHyper
	mod := ev.Modifiers()
	if ev.Key() != tcell.KeyRune || mod&(tcell.ModCtrl|tcell.ModAlt|unprintable) == 0 {
		return ev
	}
	r := usKey(ev.Rune())
	switch upper := unicode.ToUpper(r); {
	case mod&unprintable != 0:
		return nil
	case mod&tcell.ModCtrl == 0:
		return tcell.NewEventKey(tcell.KeyRune, r, mod)
	case '@' <= upper && upper <= '_':
		return controlKey(byte(upper-'@'), mod&tcell.ModAlt)
	}
	return nil
}
