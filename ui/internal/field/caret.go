package field

import (
	"strings"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"daehwa/ui/internal/layout"
)

// unknown is a Field's afterCaret when the InputField may have moved the caret.
const unknown = -1

// aroundCaret splits the content at the caret. An InputField does not say where that
// is, so a probe is pasted, found in the text that the acceptance function sees, and refused.
func (f *Field) aroundCaret() (before, after string) {
	if f.afterCaret == unknown {
		const probe = string(firstStandIn + 2*maxStandIns - 1)
		f.SetAcceptanceFunc(func(content string, _ rune) bool {
			f.afterCaret = len(f.content) - strings.Index(content, probe)
			return false
		})
		f.PasteHandler()(probe, nil)
		f.SetAcceptanceFunc(nil)
	}
	at := len(f.content) - f.afterCaret
	return f.content[:at], f.content[at:]
}

// typeKey passes on a character as a key, so that undo takes back a word. What
// follows the caret stays the same, unless the character joins it.
func (f *Field) typeKey(ev *tcell.EventKey) {
	_, after := f.aroundCaret()
	typed := string(ev.Rune())
	if size, cells := layout.Cluster(typed + after[:min(len(after), utf8.UTFMax)]); size > len(typed) || cells == 0 {
		f.afterCaret = unknown
	}
	f.InputField.InputHandler()(ev, nil)
}

// placeCaret moves it to an offset in the content. An InputField has no method
// for that, and each arrow key costs the length of the line. So it is made wide
// enough for any line, taken to the right one, and clicked.
func (f *Field) placeCaret(offset int) {
	const anyLine = 2 * maxInline
	before, _ := f.aroundCaret()
	if offset == len(before) {
		return
	}
	target := f.content[:offset]
	f.SetRect(0, 0, anyLine, 1)
	if f.drawnWidth != anyLine {
		f.drawnWidth = anyLine
		f.InputField.Draw(noScreen{})
	}
	lines := strings.Count(target, "\n") - strings.Count(before, "\n")
	for range -lines {
		f.press(tcell.KeyUp, tcell.ModNone)
	}
	for range lines { // an InputField keeps Down for itself
		f.press(tcell.KeyEnd, tcell.ModNone)
		f.press(tcell.KeyRight, tcell.ModNone)
	}
	f.press(tcell.KeyHome, tcell.ModNone) // scrolls back to the first column
	column := layout.Width(target[strings.LastIndexByte(target, '\n')+1:])
	click := tcell.NewEventMouse(column, 0, tcell.ButtonPrimary, tcell.ModNone)
	f.MouseHandler()(tview.MouseLeftDown, click, func(tview.Primitive) {})
	f.afterCaret = unknown
}

// noScreen lets an InputField learn its width, which it does only by drawing.
type noScreen struct{ tcell.Screen }

func (noScreen) SetContent(int, int, rune, []rune, tcell.Style) {}
func (noScreen) Size() (width, height int)                      { return 0, 0 }
func (noScreen) ShowCursor(int, int)                            {}
func (noScreen) HideCursor()                                    {}
