package markdown

import (
	"unicode"
	"unicode/utf8"
)

// These four know ASCII alone, as names in code mostly do.

func isLetter(r rune) bool       { return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' }
func isDigit(r rune) bool        { return '0' <= r && r <= '9' }
func isAlphanumeric(r rune) bool { return isLetter(r) || isDigit(r) }
func isInName(r rune) bool       { return isAlphanumeric(r) || r == '_' }

func isInWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

func startsWord(s string) bool { return isInWord(firstRune(s)) }
func endsWord(s string) bool   { return isInWord(lastRune(s)) }

// firstRune returns a space for the empty string.
func firstRune(s string) rune {
	if s == "" {
		return ' '
	}
	r, _ := utf8.DecodeRuneInString(s)
	return r
}

// lastRune returns a space for the empty string.
func lastRune(s string) rune {
	if s == "" {
		return ' '
	}
	r, _ := utf8.DecodeLastRuneInString(s)
	return r
}

func isCJK(r rune) bool {
	isPunctuation := '\u3000' <= r && r <= '\u303f' || '\uff00' <= r && r <= '\uffef'
	return isPunctuation || isUnspaced(r) || unicode.Is(unicode.Hangul, r)
}

// isUnspaced reports a script that puts no space between words.
func isUnspaced(r rune) bool {
	return r >= utf8.RuneSelf && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai)
}
