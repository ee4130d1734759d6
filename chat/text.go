package chat

import (
	"strings"
	"unicode"
)

// OneLine makes each run of white space in text one blank, and drops it at
// both ends. Other control characters stay.
func OneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// Excerpt returns the first limit characters of [OneLine] of text, then "…" if
// there are more. It reads no further, so text may be of any length.
func Excerpt(text string, limit int) string {
	count, inWord := 0, false
	for i, r := range text {
		if unicode.IsSpace(r) {
			inWord = false
			continue
		}
		if !inWord && count > 0 {
			count++ // the blank before this word
		}
		inWord = true
		if count++; count > limit {
			return OneLine(text[:i]) + "…"
		}
	}
	return OneLine(text)
}
