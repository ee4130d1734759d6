package layout

import (
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// minBodyWidth fits one Hangul syllable, so that wrapping always moves on.
const minBodyWidth = 2

// A Line is a paragraph before it is wrapped.
type Line struct {
	Lead Text // before the first row: a bullet, a quote's bar
	Hang Text // before each later row; as wide as Lead
	Body Text
}

// A Row is one screen row of a Line.
type Row struct {
	Prefix Text
	Body   Text
}

// Rows wraps lines to width.
func Rows(lines []Line, width int) []Row {
	rows := make([]Row, 0, len(lines))
	for _, line := range lines {
		prefix, room := line.Lead, max(width-Width(line.Lead.S), minBodyWidth)
		for start := 0; ; {
			end := start + Fit(line.Body.S[start:], room)
			rows = append(rows, Row{Prefix: prefix, Body: line.Body.Slice(start, end)})
			if end == len(line.Body.S) {
				break
			}
			prefix, start = line.Hang, end
		}
	}
	return rows
}

// Fit returns how many bytes of s go on a row of the given width. It breaks
// after a space, which may hang past the edge, else between grapheme clusters,
// and takes at least one.
func Fit(s string, width int) int {
	afterSpace, inText := 0, false
	for end, column := 0, 0; end < len(s); {
		size, cells := Cluster(s[end:])
		isSpace := size == 1 && s[end] == ' '
		if column+cells > width && end > 0 {
			switch {
			case isSpace:
				return end + 1
			case afterSpace > 0:
				return afterSpace
			}
			return end
		}
		end, column = end+size, column+cells
		if !isSpace {
			inText = true
		} else if inText { // indentation is no place to break
			afterSpace = end
		}
	}
	return len(s)
}

// Width returns the cells that s takes.
func Width(s string) (width int) {
	for s != "" {
		size, cells := Cluster(s)
		s, width = s[size:], width+cells
	}
	return width
}

// Truncate returns as much of s as fits in width, ending in "…" if that is not all.
func Truncate(s string, width int) string {
	if Width(s) <= width {
		return s
	}
	for end, column := 0, 0; ; {
		size, cells := Cluster(s[end:])
		if column+cells >= width {
			return s[:end] + "…"
		}
		end, column = end+size, column+cells
	}
}

// Cluster measures the first grapheme cluster of s, as tview and tcell do.
func Cluster(s string) (size, width int) {
	if r, size := utf8.DecodeRuneInString(s); standsAlone(r) {
		if next, _ := utf8.DecodeRuneInString(s[size:]); size == len(s) || standsAlone(next) {
			return size, min(size, 2)
		}
	}
	cluster, _, width, _ := uniseg.FirstGraphemeClusterInString(s, -1)
	return len(cluster), width
}

// standsAlone reports the common characters that never join one another:
// printable ASCII and Hangul syllables.
func standsAlone(r rune) bool {
	return ' ' <= r && r <= '~' || '가' <= r && r <= '힣'
}
