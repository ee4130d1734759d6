package acp

import (
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode"

	sdk "github.com/coder/acp-go-sdk"

	"daehwa/chat"
)

const briefRunes = 300

// lazyRegexp compiles on first use, as start-up has no time to spare.
func lazyRegexp(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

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

// plain returns a block's text, or names what a terminal cannot show.
func plain(block sdk.ContentBlock) string {
	switch {
	case block.Text != nil:
		return block.Text.Text
	case block.ResourceLink != nil:
		return "[" + block.ResourceLink.Name + "](" + block.ResourceLink.Uri + ")"
	case block.Resource != nil && block.Resource.Resource.TextResourceContents != nil:
		return block.Resource.Resource.TextResourceContents.Text
	case block.Image != nil:
		return "[image]"
	case block.Audio != nil:
		return "[audio]"
	}
	return "[attachment]"
}
