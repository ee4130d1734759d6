package markdown

import (
	"strings"

	"github.com/yuin/goldmark/v2/ast"

	"daehwa/ui/internal/layout"
)

// A growing block is examined only when it outgrows a window, and only within
// that window, which doubles until there is a place to cut. So each byte is
// parsed a few times at most, and the cuts do not depend on how the text arrived.
const (
	firstWindow = 1 << 9               // cut between paragraphs, items, lines of code and the like
	lastWindow  = layout.MaxBlockBytes // or anywhere
)

// cut returns where to end a block that starts text, which is longer than the
// window, and what the next block needs. A size of 0 asks for a larger window,
// and is never returned for the last.
func cut(before carry, text string, window int) (size int, next carry) {
	head := text[:strings.LastIndexByte(text[:window], '\n')+1]
	if window == lastWindow {
		head = text[:layout.Cut(text)]
	}
	if head == "" {
		return 0, carry{}
	}
	// Blank lines go with what follows them, which decides what they mean.
	if filled := trimBlankLines(head); filled != "" {
		head = filled
	}
	t := parse(before, head)
	leaf := t.openLeaf()
	if leaf == nil {
		return len(head), t.carry()
	}
	_, isCode := leaf.(*ast.CodeBlock)
	shorter := trimBlankLines(head[:max(lineStart(t.source, t.openings[leaf].pos)-t.blockStart, 0)])
	switch {
	case shorter != "": // the leaf may yet fit in a block of its own
		head, t = shorter, parse(before, shorter)
	case !isCode && window < lastWindow:
		return 0, carry{}
	}
	return len(head), t.carry()
}

// blankBytes are all that a blank line holds, even in a quote.
const blankBytes = "> \t\r\n"

// trimBlankLines returns s without the blank lines at its end.
func trimBlankLines(s string) string {
	end := len(strings.TrimRight(s, blankBytes))
	if end == 0 {
		return ""
	}
	if n := strings.IndexByte(s[end:], '\n'); n >= 0 {
		return s[:end+n+1]
	}
	return s
}

func lineStart(s string, pos int) int { return strings.LastIndexByte(s[:pos], '\n') + 1 }

// followsBlankLine reports whether the line before the one at pos is blank.
func followsBlankLine(s string, pos int) bool {
	before := s[:lineStart(s, pos)]
	return len(trimBlankLines(before)) < len(before)
}
