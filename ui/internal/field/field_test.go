package field

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"

	"daehwa/ui/internal/layout"
)

func newScreen(t testing.TB) tcell.SimulationScreen {
	screen := tcell.NewSimulationScreen("UTF-8")
	if err := screen.Init(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(screen.Fini)
	return screen
}

func press(f *Field, key tcell.Key, r rune, mod tcell.ModMask) {
	f.InputHandler()(tcell.NewEventKey(key, r, mod), nil)
}

var (
	editingKeys = []tcell.Key{
		tcell.KeyLeft, tcell.KeyLeft, tcell.KeyRight, tcell.KeyHome, tcell.KeyEnd, tcell.KeyBackspace, tcell.KeyDelete,
		tcell.KeyCtrlD, tcell.KeyCtrlW, tcell.KeyCtrlK, tcell.KeyCtrlU, tcell.KeyCtrlZ, tcell.KeyCtrlB, tcell.KeyTab,
		tcell.KeyCtrlL, tcell.KeyCtrlX, tcell.KeyCtrlV, tcell.KeyCtrlY,
	}
	modifiers = []tcell.ModMask{0, 0, 0, tcell.ModShift, tcell.ModCtrl, tcell.ModAlt}
	awkward   = []string{
		"a", "word ", " ", ".", "한", "글 ", "\u1112", "\u1161", "\u0301", "\u200b", "\u200d", "\ufe0f", "👩", "🏽", "👍🏽", "\u034f", "🇰", "\u0600", "\u0903",
		"\n", "\t", "\x1b", "\u2028", "\U00100000", "[red]", "z" + strings.Repeat("\u0301", 30), strings.Repeat("paste\n", 400),
	}
)

// draw shows f as the screen does.
func draw(f *Field, screen tcell.Screen, width int) {
	if f.Wrap(width) > 1 {
		f.Window(3)
		return
	}
	f.SetRect(0, 0, width, 1)
	f.Draw(screen)
}

// edit plays script, two bytes an action, drawing only now and then as the
// screen does when keys come fast.
func edit(t *testing.T, screen tcell.Screen, script []byte) {
	f := NewMultiline("")
	if len(script) > 0 && script[0]%4 == 0 {
		f = New("")
	}
	for step := range slices.Chunk(script[:len(script)&^1], 2) {
		switch action, n := step[0]%8, int(step[1]); action {
		case 0:
			f.Paste(awkward[n%len(awkward)])
		case 1, 2:
			for _, r := range awkward[n%(len(awkward)-1)] {
				press(f, tcell.KeyRune, r, 0)
			}
		case 3:
			draw(f, screen, n%30)
		case 4:
			f.MoveRows(n%2*2 - 1)
		default:
			press(f, editingKeys[n%len(editingKeys)], 0, modifiers[int(step[0]/8)%len(modifiers)])
		}
		known, _ := f.aroundCaret()
		f.afterCaret = unknown
		if before, _ := f.aroundCaret(); known != before {
			t.Fatalf("the caret is after %q, not %q", before, known)
		}
		if bytes, _ := f.Size(); bytes != len(f.Text()) {
			t.Fatalf("Size is %d for %q", bytes, f.Text())
		}
	}
}

func TestPropertyNoEditingKeysPanic(t *testing.T) {
	screen, random := newScreen(t), rand.NewChaCha8([32]byte{1})
	script := make([]byte, 80)
	defer func() {
		if p := recover(); p != nil {
			t.Fatalf("script %q panics: %v", script, p)
		}
	}()
	for range 1000 {
		_, _ = random.Read(script)
		edit(t, screen, script)
	}
}

func FuzzEditing(f *testing.F) {
	screen := newScreen(f)
	f.Add([]byte{1, 1, 1, 1, 5, 3, 5, 6, 5, 6, 5, 8})
	f.Fuzz(func(t *testing.T, script []byte) { edit(t, screen, script) })
}

// The model is a list of characters and a caret.
func TestPropertyEditingEqualsAModel(t *testing.T) {
	screen, random := newScreen(t), rand.New(rand.NewPCG(3, 4))
	characters := []string{"a", " ", "한", "\n", "\n", "\n", "\x1b", "\u200b", "\U00100000", "👩‍👩‍👧", "👍🏽", strings.Repeat("paste\n", 400)}
	for range 200 {
		f := NewMultiline("")
		var model []string
		caret := 0
		for range 60 {
			switch key := editingKeys[random.IntN(11)]; {
			case random.IntN(2) == 0:
				c := characters[random.IntN(len(characters))]
				if r, size := utf8.DecodeRuneInString(c); size == len(c) && r >= ' ' && random.IntN(2) == 0 {
					press(f, tcell.KeyRune, r, 0)
				} else {
					f.Paste(c)
				}
				model, caret = slices.Insert(model, caret, c), caret+1
			case random.IntN(5) == 0:
				caret = random.IntN(len(model) + 1)
				f.placeCaret(offsetOf(f, caret))
			case key != tcell.KeyCtrlW:
				press(f, key, 0, 0)
				model, caret = applyKey(model, caret, key)
			default:
				draw(f, screen, 1+random.IntN(30))
			}
			if got, want := f.Text(), strings.Join(model, ""); got != want {
				t.Fatalf("the field holds %.80q, want %.80q", got, want)
			}
			if before, _ := f.aroundCaret(); len(before) != offsetOf(f, caret) {
				t.Fatalf("the caret is after %q, want after character %d of %q", before, caret, f.GetText())
			}
		}
	}
}

// offsetOf returns where the nth character is in the content.
func offsetOf(f *Field, nth int) (offset int) {
	for range nth {
		size, _ := layout.Cluster(f.GetText()[offset:])
		offset += size
	}
	return offset
}

func applyKey(model []string, caret int, key tcell.Key) ([]string, int) {
	before, after := max(caret-1, 0), min(caret+1, len(model))
	start, end := caret, caret
	for start > 0 && model[start-1] != "\n" {
		start--
	}
	for end < len(model) && model[end] != "\n" {
		end++
	}
	switch key {
	case tcell.KeyLeft:
		return model, before
	case tcell.KeyRight:
		return model, after
	case tcell.KeyHome:
		return model, start
	case tcell.KeyEnd:
		return model, end
	case tcell.KeyBackspace:
		return slices.Delete(model, before, caret), before
	case tcell.KeyCtrlK:
		return slices.Delete(model, caret, max(end, after)), caret
	case tcell.KeyCtrlU:
		if start == end {
			start = before
		}
		return slices.Delete(model, start, end), start
	}
	return slices.Delete(model, caret, after), caret
}

func TestAnyTextComesBackWhole(t *testing.T) {
	f := NewMultiline("")
	for _, a := range awkward {
		for _, b := range awkward {
			f.Set(a)
			f.Paste(b)
			f.Type(a)
			if got := f.Text(); got != a+b+a {
				t.Errorf("the field holds %.60q, want %.60q", got, a+b+a)
			}
		}
	}
}

func TestTheInputFieldStaysSmall(t *testing.T) {
	f, burst := New(""), strings.Repeat("가나다 ", 400)
	for range 50 {
		f.Type(burst)
		if n := len(f.GetText()); n > maxInline {
			t.Fatalf("the InputField holds %d bytes", n)
		}
	}
	if f.Text() != strings.Repeat(burst, 50) {
		t.Error("text was lost")
	}
}

// Each case marks the caret with "|" afterwards, by typing it.
func TestWordKeysMoveAndDeleteByWord(t *testing.T) {
	const left, right, deleteWord = tcell.KeyLeft, tcell.KeyRight, tcell.KeyCtrlW
	for _, test := range []struct {
		text string
		keys []tcell.Key
		want string
	}{
		{"하나 둘 셋", []tcell.Key{left, left}, "하나 |둘 셋"},
		{"one two", []tcell.Key{tcell.KeyHome, right}, "one| two"},
		{"a b c", []tcell.Key{tcell.KeyHome, right, right}, "a b| c"},
		{"keep a", []tcell.Key{deleteWord}, "keep |"},
		{"one two  ", []tcell.Key{deleteWord}, "one |"},
		{"one\ntwo", []tcell.Key{deleteWord}, "one\n|"},
		{"one\ntwo", []tcell.Key{deleteWord, deleteWord}, "one|"},
		{"src/main.go", []tcell.Key{deleteWord}, "src/main.|"},
		{"one two", []tcell.Key{deleteWord, tcell.KeyCtrlZ, tcell.KeyEnd}, "one two|"},
		{"one\ntwo", []tcell.Key{left, tcell.KeyCtrlZ}, "one\n|two"},
		{"one", []tcell.Key{tcell.KeyHome, deleteWord, left}, "|one"},
	} {
		f := NewMultiline("")
		f.Set(test.text)
		for _, key := range test.keys {
			press(f, key, 0, tcell.ModCtrl)
		}
		if f.Type("|"); f.Text() != test.want {
			t.Errorf("%q after %v is %q, want %q", test.text, test.keys, f.Text(), test.want)
		}
	}
}

func TestTheCaretStaysBehindALoneMark(t *testing.T) {
	f := New("")
	f.Set("abc")
	press(f, tcell.KeyHome, 0, 0)
	press(f, tcell.KeyRune, '\u0301', 0)
	if f.Type("|"); f.Text() != "\u0301|abc" {
		t.Errorf("the field holds %q", f.Text())
	}
}

func TestALargeDraftCanBeEditedAndShortened(t *testing.T) {
	f, text := New(""), strings.Repeat("가나다 ", 110_000)
	f.Set(text + "!")
	press(f, tcell.KeyBackspace, 0, 0)
	if f.Text() != text {
		t.Fatal("Backspace did not take one character")
	}
	for len(f.Text()) > 1<<20 {
		press(f, tcell.KeyCtrlW, 0, 0)
	}
	if got := f.Text(); len(got) < 900<<10 || !strings.HasPrefix(text, got) {
		t.Errorf("%d bytes are left", len(got))
	}
}
