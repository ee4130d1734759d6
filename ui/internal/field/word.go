package field

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/gdamore/tcell/v2"

	"daehwa/ui/internal/layout"
	"daehwa/ui/internal/skintone"
)

// maxWord bounds the characters that one key moves over, each a key press for tview.
const maxWord = 128

// moveByWord presses Left or Right as far as a word goes. tview's own word keys
// stop a character short, and run over one-letter words and stand-ins.
func (f *Field) moveByWord(arrow tcell.Key, mod tcell.ModMask) {
	before, after := f.aroundCaret()
	ahead := kinds(after)
	if arrow == tcell.KeyLeft {
		ahead = kinds(before)
		slices.Reverse(ahead)
	}
	for range min(wordLength(ahead), maxWord) {
		f.press(arrow, mod)
	}
}

type kind uint8

const (
	space kind = iota
	letter
	symbol
	standalone // a stand-in or a line break
)

// kinds classes each cluster of content.
func kinds(content string) (all []kind) {
	for content != "" {
		switch r, _ := utf8.DecodeRuneInString(content); {
		case r >= firstStandIn || r == '\n':
			all = append(all, standalone)
		case unicode.IsSpace(r):
			all = append(all, space)
		case unicode.IsLetter(r) || unicode.IsNumber(r) || r == '_':
			all = append(all, letter)
		default:
			all = append(all, symbol)
		}
		size, _ := layout.Cluster(content)
		content = content[size:]
	}
	return all
}

// wordLength counts any spaces and the run of one kind behind them. A stand-in
// or a line break is a word of its own.
func wordLength(ahead []kind) int {
	start := slices.IndexFunc(ahead, func(k kind) bool { return k != space })
	switch {
	case start < 0:
		return len(ahead)
	case ahead[start] == standalone:
		return max(start, 1)
	}
	end := start
	for end < len(ahead) && ahead[end] == ahead[start] {
		end++
	}
	return end
}

// Word returns what stands between the last space or stand-in and the caret, and
// whether it begins the draft.
func (f *Field) Word() (word string, first bool) {
	content, first := f.wordContent()
	return skintone.Strip(content), first
}

// ReplaceWord types text in the place of the [Field.Word].
func (f *Field) ReplaceWord(text string) {
	content, _ := f.wordContent()
	for range kinds(content) {
		f.press(tcell.KeyLeft, tcell.ModShift)
	}
	f.Type(text)
}

func (f *Field) wordContent() (content string, first bool) {
	before, _ := f.aroundCaret()
	at := strings.LastIndexFunc(before, func(r rune) bool { return unicode.IsSpace(r) || r >= firstStandIn })
	if at < 0 {
		return before, true
	}
	_, size := utf8.DecodeRuneInString(before[at:])
	return strings.TrimLeft(before[at+size:], padding), false
}
