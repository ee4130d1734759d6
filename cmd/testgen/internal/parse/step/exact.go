package step

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"daehwa/cmd/testgen/internal/parse/notation"
	"daehwa/cmd/testgen/internal/read/catalog"
)

// valueLink matches what may stand between a signal's name and its value.
var valueLink = regexp.MustCompile(`^"?(?: ?(?::=|==|!=|<>|≠|=|:) ?| (?:is|to|is not|(?:shall|should|must) (?:not )?be|becomes|equals|reads|shows|(?:changes|goes|switches|is set) to) |[이가은는을를] ?| )`)

// AsSeen returns a text as the patterns of rules must match it.
func (r *Reader) AsSeen(text string) string { return r.lexicon.quoteExact(notation.Fold(text)) }

// quoteExact puts into quotes each name and label that is typed exactly, and that
// the notation or the rules would cut apart: Battery+, or LkaOpt = LDW/LKA OFF.
// So such a label wins over any other reading.
func (l *lexicon) quoteExact(text string) string {
	var quoted strings.Builder
	done := 0
	quote := func(start, end int) {
		quoted.WriteString(text[done:start] + strconv.Quote(text[start:end]))
		done = end
	}
	for at := 0; at < len(text); {
		size := notation.NameLength(text[at:])
		if odd := l.oddNameAt(text[at:]); odd > 0 && (at == 0 || text[at-1] != '"') {
			size = odd
			quote(at, at+size)
		}
		if size == 0 {
			at += max(notation.NumberLength(text[at:]), 1)
			continue
		}
		named := l.Index.Catalog.Named(strings.TrimPrefix(text[at:at+size], "$"))
		if at += size; len(named) != 1 || named[0].Labels == nil {
			continue
		}
		start := at + len(valueLink.FindString(text[at:]))
		if size := oddLabelAt(named[0], text[start:]); size > 0 && start > at {
			at = start + size
			quote(start, at)
		}
	}
	if done == 0 {
		return text
	}
	return quoted.String() + text[done:]
}

func (l *lexicon) oddNameAt(text string) int {
	for _, name := range l.oddNames {
		if n := len(name); n <= len(text) && strings.EqualFold(text[:n], name) && endsWord(text, n) {
			return n
		}
	}
	return 0
}

// oddLabelAt measures the longest label with which text starts, unless that is one plain word or number.
func oddLabelAt(s *catalog.Signal, text string) (size int) {
	for _, label := range s.Labels {
		if name := notation.Fold(label.Name); len(name) > size && strings.HasPrefix(text, name) && endsWord(text, len(name)) {
			size = len(name)
		}
	}
	label := text[:size]
	unsigned := strings.TrimLeft(label, "+-")
	isNumber := unsigned != "" && notation.NumberLength(unsigned) == len(unsigned)
	if isWord := !strings.ContainsFunc(label, func(r rune) bool { return !unicode.IsLetter(r) }); isWord || isNumber {
		return 0
	}
	return size
}

// endsWord reports that the first n bytes of text end neither inside an English word nor inside a number.
func endsWord(text string, n int) bool {
	last, _ := utf8.DecodeLastRuneInString(text[:n])
	next, _ := utf8.DecodeRuneInString(text[n:])
	if unicode.IsDigit(last) && notation.NumberLength(text[n-1:]) > 1 {
		return false
	}
	return next >= utf8.RuneSelf || !unicode.IsLetter(next) && !unicode.IsDigit(next) && next != '_'
}
