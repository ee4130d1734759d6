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
	content     string // the InputField's, which it would copy for each GetText
	checked     string // the content when it was last found safe
	afterCaret  int    // bytes of the content, or unknown
	standIns    standIns
	placeholder string
	masked      bool
	drawnWidth  int
	wrapping    wrapping
	undoBase    string // the content at which the InputField's undo history starts
	replaced    string // the draft that undo goes on to from there, if any
}

// New returns an empty Field of one row, which shows a line break as a mark.
func New(placeholder string) *Field { return start(&Field{placeholder: placeholder}) }

// NewSecret is New for a Field that masks what is typed.
func NewSecret(placeholder string) *Field {
	return start(&Field{placeholder: placeholder, masked: true})
}

// NewMultiline returns an empty Field that takes as many rows as its draft needs.
func NewMultiline(placeholder string) *Field {
	return start(&Field{placeholder: placeholder, standIns: standIns{keepsLines: true}, wrapping: wrapping{width: maxInline}})
}

func start(f *Field) *Field {
	f.Reset()
	return f
}

// Text returns the draft exactly as it was typed and pasted.
func (f *Field) Text() string { return f.standIns.expand(f.content) }

// Empty reports whether there is no draft.
func (f *Field) Empty() bool { return f.content == "" }

// Size returns the draft's bytes and lines, without putting it together.
func (f *Field) Size() (bytes, lines int) { return f.standIns.measure(f.content) }

// Set changes the draft, and forgets the edits that undo could take back.
func (f *Field) Set(text string) {
	f.standIns = standIns{keepsLines: f.standIns.keepsLines}
	f.recreate(f.standIns.encodeDraft(text))
}

// Replace is Set, but undo brings the present draft back.
func (f *Field) Replace(text string) {
	f.replaced = f.Text()
	f.Set(text)
}

// Reset empties the Field, and leaves nothing to undo.
func (f *Field) Reset() {
	f.replaced = ""
	f.Set("")
}

// Type inserts typed text at the caret.
func (f *Field) Type(text string) { f.insert(f.standIns.encode(text, maxInline)) }

// Paste inserts pasted text at the caret, behind a token if it is large.
func (f *Field) Paste(text string) { f.insert(f.standIns.encode(text, maxInlinePaste)) }

// InputHandler passes on the editing keys, and ignores the rest.
func (f *Field) InputHandler() func(*tcell.EventKey, func(tview.Primitive)) {
	return func(ev *tcell.EventKey, _ func(tview.Primitive)) {
		f.edit(ev)
		f.edited()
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
		f.deleteTo(tcell.KeyRight) // tview's own Delete leaves a caret that can make a later key panic
	case tcell.KeyCtrlK:
		if !f.deleteTo(tcell.KeyEnd) {
			f.deleteTo(tcell.KeyRight)
		}
	case tcell.KeyCtrlU:
		if f.press(tcell.KeyEnd, tcell.ModNone); !f.deleteTo(tcell.KeyHome) {
			f.deleteTo(tcell.KeyLeft)
		}
	case tcell.KeyCtrlZ:
		f.undo()
	case tcell.KeyHome, tcell.KeyCtrlA:
		f.press(tcell.KeyHome, tcell.ModNone)
	case tcell.KeyEnd, tcell.KeyCtrlE:
		f.press(tcell.KeyEnd, tcell.ModNone)
	}
}

// deleteTo deletes as far as key moves the caret, and reports whether it does.
func (f *Field) deleteTo(key tcell.Key) bool {
	size := len(f.content)
	f.press(key, tcell.ModShift)
	f.replaceSelection("")
	return len(f.content) < size
}

// undo takes back the last edit, or else the last Replace.
func (f *Field) undo() {
	before, after := f.aroundCaret()
	f.press(tcell.KeyCtrlZ, tcell.ModNone)
	if undidBase := before+after == f.undoBase && f.Empty(); !undidBase {
		return
	}
	f.recreate(f.undoBase) // tview counts the first content as an edit, and has taken it back
	f.placeCaret(len(before))
	if f.replaced != "" {
		f.Replace(f.replaced)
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
		f.typeKey(ev)
	}
}

func (f *Field) press(key tcell.Key, mod tcell.ModMask) {
	if key == tcell.KeyHome || key == tcell.KeyEnd {
		f.replaceSelection("") // has tview find the line's end, or it would run past it
	}
	f.InputField.InputHandler()(tcell.NewEventKey(key, 0, mod), nil)
	f.afterCaret = unknown
}

// replaceSelection also scrolls the caret into view. A selection lasts for one key.
func (f *Field) replaceSelection(content string) {
	f.PasteHandler()(content, nil)
	f.afterCaret = unknown
}

func (f *Field) insert(content string) {
	f.replaceSelection(content)
	f.edited()
}

func (f *Field) edited() {
	f.wrapping.keepsColumn = false
	f.restoreLimits()
}

// restoreLimits restores the InputField's limits after an edit, which may have
// joined or split clusters.
func (f *Field) restoreLimits() {
	if len(f.content) > maxInline || f.standIns.nearlyFull() {
		f.Set(f.Text())
		return
	}
	head, tail := changedLines(f.checked, f.content)
	f.checked = f.content
	if lines := f.content[head : len(f.content)-tail]; f.standIns.encodeClusters(lines) != lines {
		safe := f.standIns.encodeClusters(f.content)
		_, after := f.aroundCaret()
		caret := 0
		for !strings.HasSuffix(after, safe[caret:]) {
			size, _ := layout.Cluster(safe[caret:])
			caret += size
		}
		f.recreate(safe)
		f.placeCaret(caret)
	}
}

// recreate puts content in a new InputField, the only way to clear its undo history.
func (f *Field) recreate(content string) {
	f.InputField = tview.NewInputField().
		SetFieldStyle(tcell.StyleDefault).
		SetPlaceholderStyle(tcell.StyleDefault.Dim(true)).
		SetPlaceholder(f.placeholder).
		SetChangedFunc(func(content string) { f.content = content })
	if f.masked {
		f.SetMaskCharacter('*')
	}
	f.Focus(nil) // a Field that is on the screen always has the focus
	f.replaceSelection(content)
	f.content, f.checked, f.undoBase = content, content, content
	f.drawnWidth, f.wrapping.keepsColumn = 0, false
}

// Draw shows a draft of one row, with the terminal's cursor at the caret.
func (f *Field) Draw(screen tcell.Screen) {
	canvas := canvas{Screen: skintone.Screen{Screen: screen}, standIns: &f.standIns}
	if _, _, width, _ := f.GetRect(); width != f.drawnWidth {
		// tview learns a new width by drawing, and scrolls only on an edit.
		f.drawnWidth = width
		f.InputField.Draw(canvas)
		f.replaceSelection("")
	}
	f.InputField.Draw(canvas)
}
