package highlight

import (
	"strings"
	"unicode/utf8"
)

// These bound the look ahead for a literal that may turn out to be none, which
// keeps the scan linear.
const (
	maxCharacter = len(`'\u{10FFFF}'`)
	maxPattern   = 200
)

func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
func isUpper(c byte) bool  { return 'A' <= c && c <= 'Z' }
func isLetter(c byte) bool { return isUpper(c) || 'a' <= c && c <= 'z' }

func isWordByte(c byte) bool { return isLetter(c) || isDigit(c) || c == '_' || c >= utf8.RuneSelf }

// numberLength measures 12, 0xFF, 1_000u, 1.5e-3 or 10px.
func numberLength(s string) int {
	isHex := strings.HasPrefix(s, "0x")
	for n := 1; n < len(s); n++ {
		c, digitFollows := s[n], n+1 < len(s) && isDigit(s[n+1])
		inExponent := !isHex && (s[n-1] == 'e' || s[n-1] == 'E')
		switch {
		case isLetter(c), isDigit(c), c == '_':
		case c == '.' && digitFollows:
		case (c == '-' || c == '+') && inExponent && digitFollows:
		default:
			return n
		}
	}
	return len(s)
}

// characterLength measures 'a' or '\n', and returns 0 for any other quote.
func characterLength(s string) int {
	if strings.HasPrefix(s, `'\`) && len(s) > 3 {
		if n := strings.IndexByte(s[3:min(len(s), maxCharacter)], '\''); n >= 0 {
			return 3 + n + 1
		}
		return 0
	}
	if _, size := utf8.DecodeRuneInString(s[1:]); strings.HasPrefix(s[1+size:], "'") {
		return size + 2
	}
	return 0
}

// expectsOperand reports whether a slash after code cannot be a division.
func expectsOperand(code string) bool {
	code = strings.TrimRight(code, " ")
	return code == "" || strings.ContainsAny(code[len(code)-1:], "(,=:[!&|?~;") || strings.HasSuffix(code, "return")
}

// patternLength measures /a[/]\/b/, and returns 0 if it does not end.
func patternLength(s string) int {
	inClass := false
	for n := 1; n < min(len(s), maxPattern); n++ {
		switch c := s[n]; {
		case c == '\\':
			n++
		case c == '[' || c == ']':
			inClass = c == '['
		case c == '/' && !inClass:
			return n + 1
		}
	}
	return 0
}

// heredocOpener measures <<EOF, <<-'EOF', << "EOF", <<~EOF or <<<EOF, and
// returns its word. That must be in capitals, to tell it from a shift.
func heredocOpener(s string) (length int, word string) {
	rest, ok := strings.CutPrefix(s, "<<")
	if !ok {
		return 0, ""
	}
	if rest != "" && strings.ContainsAny(rest[:1], "-~< ") {
		rest = rest[1:]
	}
	quote := ""
	if rest != "" && strings.ContainsAny(rest[:1], `'"`) {
		quote, rest = rest[:1], rest[1:]
	}
	n := 0
	for n < len(rest) && (isUpper(rest[n]) || rest[n] == '_') {
		n++
	}
	after, closed := strings.CutPrefix(rest[n:], quote)
	if n < 2 || !closed || after != "" && isWordByte(after[0]) {
		return 0, ""
	}
	return len(s) - len(after), rest[:n]
}
