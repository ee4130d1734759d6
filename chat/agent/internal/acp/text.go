package acp

import (
	"strconv"
	"strings"
	"unicode"

	"daehwa/chat"
)

const briefRunes = 300

// brief puts the start of text on one line.
func brief(text string) string { return visible(chat.Excerpt(text, briefRunes)) }

// visible spells out the characters with which a text could hide part of itself.
func visible(text string) string {
	var b strings.Builder
	for _, r := range text {
		if r == '\n' || r == '\t' || unicode.IsGraphic(r) {
			b.WriteRune(r)
		} else {
			b.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return b.String()
}
