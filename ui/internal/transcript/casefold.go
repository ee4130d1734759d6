package transcript

import (
	"sort"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// foldCase returns text as it is compared: composed, and in one case. Composing
// keeps 하 from matching inside 한.
func foldCase(text string) string {
	return strings.Map(func(r rune) rune {
		if '가' <= r && r <= '힣' {
			return r
		}
		return unicode.ToLower(unicode.ToUpper(r))
	}, norm.NFC.String(text))
}

// occurrences returns the byte ranges of text that fold to query.
func occurrences(text, query string) (ranges [][2]int) {
	folded := foldCase(text)
	if !strings.Contains(folded, query) {
		return nil
	}
	// Each segment folds on its own, which ties the two texts' offsets together.
	textEnds, foldedEnds := []int{0}, []int{0}
	for at, foldedAt := 0, 0; at < len(text); {
		size := max(norm.NFC.NextBoundaryInString(text[at:], true), 1)
		at, foldedAt = at+size, foldedAt+len(foldCase(text[at:at+size]))
		textEnds, foldedEnds = append(textEnds, at), append(foldedEnds, foldedAt)
	}
	for from := 0; ; {
		at := strings.Index(folded[from:], query)
		if at < 0 {
			return ranges
		}
		first := sort.SearchInts(foldedEnds, from+at+1) - 1
		from += at + len(query)
		last := min(sort.SearchInts(foldedEnds, from), len(textEnds)-1)
		ranges = append(ranges, [2]int{textEnds[first], textEnds[last]})
	}
}
