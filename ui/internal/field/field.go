// Package field is a tview.InputField that can hold any text, and that no
// sequence of keys can break.
package field

import (
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/rivo/tview"

	"daehwa/ui/internal/layout"
	"daehwa/ui/internal/skintone"
)

const (
	// maxInlinePaste is the largest paste, in bytes, that is shown in full.
	maxInlinePaste = 2 << 10
	// maxInline bounds the bytes in the InputField, whose every key costs time
	// in proportion to them. Past it, the draft's middle goes behind tokens.
	maxInline = 16 << 10
)

// A Field edits one draft. Its methods are for the event loop alone.
type Field struct {
	*tview.InputField
	held        standIns
	placeholder string
	masked      bool
	drawnWidth  int
}

// New returns an empty Field.
func New(placeholder string) *Field {
	f := &Field{placeholder: placeholder}
	f.Set("")
	return f
}

// NewSecret returns an empty Field that masks what is typed.
func NewSecret(placeholder string) *Field {
	f := &Field{placeholder: placeholder, masked: true}
	f.Set("")
	return f
}

// Text returns the draft exactly as it was typed and pasted.
func (f *Field) Text() string { return f.held.expand(f.GetText()) }

// Empty reports whether there is no draft.
func (f *Field) Empty() bool { return f.GetText() == "" }

// Size returns the draft's bytes and lines, without putting it together.
func (f *Field) Size() (bytes, lines int) { return f.held.measure(f.GetText()) }

// Set replaces the draft, and forgets the undo history with it.
func (f *Field) Set(text string) {
	f.held = standIns{}
	f.renew(f.held.encodeDraft(text), "")
}

// Type inserts typed text at the caret.
func (f *Field) Type(text string) { f.insert(f.held.encode(text, maxInline)) }

// Paste inserts pasted text at the caret, behind a token if it is large.
func (f *Field) Paste(text string) { f.insert(f.held.encode(text, maxInlinePaste)) }

// InputHandler passes on the editing keys, and ignores the rest.
func (f *Field) InputHandler() func(*tcell.EventKey, func(tview.Primitive)) {
	return func(ev *tcell.EventKey, _ func(tview.Primitive)) {
		f.edit(ev)
		f.keepSafe()
	}
}

func (f *Field) edit(ev *tcell.EventKey) {
	byWord := ev.Modifiers()&(tcell.ModAlt|tcell.ModCtrl|tcell.ModMeta) != 0
	switch key := ev.Key(); key {
	case tcell.KeyRune:
		f.editRune(ev)
	case tcell.KeyTab:
		f.Type("\t")
	case tcell.KeyLeft, tcell.KeyRight:
		if byWord {
			f.moveByWord(key, tcell.ModNone)
		} else {
			f.press(key, tcell.ModNone)
		}
	case tcell.KeyCtrlB:
		f.press(tcell.KeyLeft, tcell.ModNone)
	case tcell.KeyBackspace, tcell.KeyCtrlW:
		if byWord || key == tcell.KeyCtrlW {
			f.moveByWord(tcell.KeyLeft, tcell.ModShift)
			f.replaceSelection("")
		} else {
			f.press(key, tcell.ModNone)
		}
	case tcell.KeyDelete, tcell.KeyCtrlD:
		// tview's own Delete leaves the caret in a state that can make a later key panic.
		f.press(tcell.KeyRight, tcell.ModShift)
		f.replaceSelection("")
	case tcell.KeyHome, tcell.KeyEnd, tcell.KeyCtrlA, tcell.KeyCtrlE, tcell.KeyCtrlK, tcell.KeyCtrlU, tcell.KeyCtrlZ:
		f.press(key, tcell.ModNone)
	}
}

func (f *Field) editRune(ev *tcell.EventKey) {
	switch r, mod := ev.Rune(), ev.Modifiers(); {
	case mod == tcell.ModAlt && r == 'b':
		f.moveByWord(tcell.KeyLeft, tcell.ModNone)
	case mod == tcell.ModAlt && r == 'f':
		f.moveByWord(tcell.KeyRight, tcell.ModNone)
	case mod != tcell.ModNone:
	case needsStandIn(r) || skintone.Is(r):
		f.Type(string(r))
	default:
		f.InputField.InputHandler()(ev, nil) // as a key, so that undo takes back a word
	}
}

func (f *Field) press(key tcell.Key, mod tcell.ModMask) {
	f.InputField.InputHandler()(tcell.NewEventKey(key, 0, mod), nil)
}

// replaceSelection also scrolls the caret into view. A selection lasts for one key.
func (f *Field) replaceSelection(content string) {
	f.PasteHandler()(content, nil)
}

func (f *Field) insert(content string) {
	f.replaceSelection(content)
	f.keepSafe()
}

// keepSafe restores the InputField's limits after an edit, which may have
// joined or split clusters.
func (f *Field) keepSafe() {
	content := f.GetText()
	if len(content) > maxInline || f.held.nearlyFull() {
		f.Set(f.Text())
	} else if safe := f.held.encodeClusters(content); safe != content {
		_, after := f.aroundCaret()
		caret := 0
		for !strings.HasSuffix(after, safe[caret:]) {
			size, _ := layout.Cluster(safe[caret:])
			caret += size
		}
		f.renew(safe[:caret], safe[caret:])
	}
}

// renew puts what goes before and after the caret in a new InputField, the only
// way to clear its undo history.
func (f *Field) renew(before, after string) {
	f.InputField = tview.NewInputField().
		SetFieldStyle(tcell.StyleDefault).
		SetPlaceholderStyle(tcell.StyleDefault.Dim(true)).
		SetPlaceholder(f.placeholder)
	if f.masked {
		f.SetMaskCharacter('*')
	}
	f.Focus(nil) // a Field that is on the screen always has the focus
	if after != "" {
		f.replaceSelection(after)
		f.press(tcell.KeyHome, tcell.ModNone)
	}
	f.replaceSelection(before)
	f.drawnWidth = 0
}

// Draw shows the draft, with the terminal's cursor at the caret.
func (f *Field) Draw(screen tcell.Screen) {
	canvas := canvas{Screen: skintone.Screen{Screen: screen}, held: &f.held}
	if _, _, width, _ := f.GetRect(); width != f.drawnWidth {
		// tview learns a new width by drawing, and scrolls only on an edit.
		f.drawnWidth = width
		f.InputField.Draw(canvas)
		f.replaceSelection("")
	}
	f.InputField.Draw(canvas)
}
