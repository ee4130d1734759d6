package layout

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

const tabStop = 4

// Visible returns r, or a picture of it if a terminal would obey it.
func Visible(r rune) rune {
	switch {
	case r < ' ':
		return '␀' + r
	case r < 0x7f:
		return r
	case r == 0x7f:
		return '␡'
	case r <= 0x9f, r == '\u2028', r == '\u2029', r <= '\u2069' && unicode.Is(unicode.Bidi_Control, r):
		return utf8.RuneError
	}
	return r
}

// Clean returns one line as it is shown: tabs become spaces, and every other
// control character [Visible].
func Clean(line string) string {
	if !strings.Contains(line, "\t") {
		return strings.Map(Visible, line)
	}
	var b strings.Builder
	column := 0
	for {
		cell, rest, more := strings.Cut(line, "\t")
		cell = strings.Map(Visible, cell)
		b.WriteString(cell)
		if !more {
			return b.String()
		}
		column += Width(cell)
		gap := tabStop - column%tabStop
		b.WriteString(strings.Repeat(" ", gap))
		line, column = rest, column+gap
	}
}
