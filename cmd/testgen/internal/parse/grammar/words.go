package grammar

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"daehwa/cmd/testgen/internal/parse/glossary"
	"daehwa/cmd/testgen/internal/parse/notation"
)

// A Class is the kind of a Word.
type Class uint8

// The classes.
const (
	Letters  Class = iota // VehSpd, doesn't, Tür
	Syllable              // one of a script in which spaces do not show where words end
	Digits                // 1,500 or 0x1A, with no sign or unit
	Sign                  // any other character
)

// A Word is the least that a pattern can match. A Korean one is a syllable, so
// the rules and the catalogue's nouns decide together where a word is cut.
type Word struct {
	Class      Class
	Key        string // in lower case, without apostrophes
	Start, End int    // in the text
	Spaced     bool   // it stands first, or after a space
}

// A Sentence is a text and its words.
type Sentence struct {
	Text  string
	Words []Word
}

// longSigns are each one word, so that => is never = and >.
var longSigns = strings.Fields("==> --> -> => =< =! == := <= >= != <> += -=")

// Split cuts a text into words.
func Split(text string) *Sentence {
	s := &Sentence{Text: text, Words: make([]Word, 0, len(text)/3+1)}
	for at, spaced := 0, true; at < len(text); {
		r, size := utf8.DecodeRuneInString(text[at:])
		class := Sign
		switch {
		case unicode.IsSpace(r):
			at, spaced = at+size, true
			continue
		case '0' <= r && r <= '9':
			class, size = Digits, notation.NumberLength(text[at:])
		case isSyllable(r):
			class = Syllable
		case isLetter(r):
			class, size = Letters, lettersLength(text[at:])
		default:
			if i := slices.IndexFunc(longSigns, func(sign string) bool { return strings.HasPrefix(text[at:], sign) }); i >= 0 {
				size = len(longSigns[i])
			}
		}
		key := text[at : at+size]
		if class == Letters {
			key = strings.ReplaceAll(strings.ToLower(key), "'", "")
		}
		s.Words = append(s.Words, Word{class, key, at, at + size, spaced})
		at, spaced = at+size, false
	}
	return s
}

func isSyllable(r rune) bool {
	return glossary.IsHangul(r) || r > unicode.MaxLatin1 && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana)
}

func isLetter(r rune) bool { return r == '_' || unicode.IsLetter(r) && !isSyllable(r) }

func lettersLength(text string) int {
	for i, r := range text {
		next, _ := utf8.DecodeRuneInString(text[i+1:]) // of an apostrophe
		if !isLetter(r) && !unicode.IsDigit(r) && (r != '\'' || !isLetter(next)) {
			return i
		}
	}
	return len(text)
}

// Slice returns the words from start up to end, as they are written.
func (s *Sentence) Slice(start, end int) string {
	if start >= end {
		return ""
	}
	return s.Text[s.Words[start].Start:s.Words[end-1].End]
}

// From returns the text from a word on.
func (s *Sentence) From(start int) string { return s.Slice(start, len(s.Words)) }

// Key returns that of word i, or "" if there is none.
func (s *Sentence) Key(i int) string {
	if i < 0 || i >= len(s.Words) {
		return ""
	}
	return s.Words[i].Key
}

// After returns the word that follows size bytes from word start, and false if
// they end inside a word.
func (s *Sentence) After(start, size int) (int, bool) {
	end, i := s.Words[start].Start+size, start
	for i < len(s.Words) && s.Words[i].End <= end {
		i++
	}
	return i, i > start && s.Words[i-1].End == end
}

// Glued reports that word i and the one before it are syllables with no space between.
func (s *Sentence) Glued(i int) bool {
	return 0 < i && i < len(s.Words) && !s.Words[i].Spaced && s.Words[i].Class == Syllable && s.Words[i-1].Class == Syllable
}
