package proc

import "strings"

// A Stripper takes the escape sequences out of a stream that is cut at any byte.
//
// Unlike ansi.Strip, it takes no byte above 0x7F for a control code: 0x9C is a
// part of many Hangul syllables.
type Stripper struct{ state stripState }

type stripState uint8

const (
	inText   stripState = iota
	inEscape            // after ESC
	inShort             // as in ESC ( B
	inCSI               // as in ESC [ 1 m
	inString            // a title or a link, which BEL or ESC \ ends
)

// Append appends the text in p to dst.
func (s *Stripper) Append(dst, p []byte) []byte {
	const bel, esc = 0x07, 0x1b
	const stringStarts = "]PX^_" // OSC, DCS, SOS, PM and APC
	for _, b := range p {
		switch {
		case b == esc:
			s.state = inEscape
		case s.state == inString && b == bel:
			s.state = inText
		case s.state == inString && b != '\n':
		case s.state == inText || b < ' ' || b > '~': // a byte that no sequence may hold ends it, and is kept
			s.state = inText
			dst = append(dst, b)
		case s.state == inEscape && b == '[':
			s.state = inCSI
		case s.state == inEscape && strings.IndexByte(stringStarts, b) >= 0:
			s.state = inString
		case s.state == inCSI && b < '@':
		case b < '0':
			s.state = inShort
		default:
			s.state = inText
		}
	}
	return dst
}
