package notation

import (
	"strconv"
	"strings"

	"daehwa/cmd/testgen/internal/parse/refusal"
	"daehwa/cmd/testgen/internal/parse/unit"
)

// A scanner reads words on demand, since what is a unit or a keyword depends on
// where it stands. After its first fault it is at the end, and reads nothing.
type scanner struct {
	text  string
	at    int // at the next word
	last  int // where the last word ended
	fault *refusal.Refusal
}

func (s *scanner) rest() string { return s.text[s.at:] }

func (s *scanner) skip(n int) {
	s.last = s.at + n
	s.at = len(s.text) - len(strings.TrimLeft(s.text[s.last:], " \t\n"))
}

// from returns the place of all that was read since start.
func (s *scanner) from(start int) Place { return Place{start, max(start, s.last)} }

func (s *scanner) fail(expected string) {
	word, _, _ := strings.Cut(s.rest(), " ")
	span := Span{Start: s.at, End: s.at + len(word)}
	if word == "" {
		s.refuse(refusal.New(refusal.Uncovered, span, "it ends where %s should follow", expected))
	} else {
		s.refuse(refusal.New(refusal.Uncovered, span, "%q stands where %s should", word, expected))
	}
}

func (s *scanner) refuse(r *refusal.Refusal) {
	if s.fault == nil {
		s.fault = r
	}
	s.at = len(s.text)
}

// accept reads the first of some signs or whole words that is next, in any case.
func (s *scanner) accept(words ...string) bool {
	for _, word := range words {
		rest, n := s.rest(), len(word)
		if n <= len(rest) && strings.EqualFold(rest[:n], word) && (!isNameByte(word[n-1]) || n == len(rest) || !isNameByte(rest[n])) {
			s.skip(n)
			return true
		}
	}
	return false
}

func (s *scanner) expect(word string) {
	if !s.accept(word) {
		s.fail(strconv.Quote(word))
	}
}

// name reads VehSpd, BCM.VehSpd, $Msg::VehSpd, @sysvar::Plant::load or a text in quotes.
func (s *scanner) name() (name Name, ok bool) {
	start := s.at
	if quoted, err := strconv.QuotedPrefix(s.rest()); err == nil && quoted[0] == '"' {
		name.Text, _ = strconv.Unquote(quoted)
		name.Quoted = true
		s.skip(len(quoted))
	} else if n := NameLength(s.rest()); n > 0 {
		name.Text = s.rest()[:n]
		s.skip(n)
	}
	name.Place = s.from(start)
	return name, s.at > start
}

// number reads one with its sign and its unit. A unit that is not known stands in quotes: 800"W/m2".
func (s *scanner) number() (n Number, ok bool) {
	start := s.at
	sign := len(s.rest()) - len(strings.TrimLeft(s.rest(), "+-"))
	size := NumberLength(s.rest()[sign:])
	if size == 0 || sign > 1 {
		return n, false
	}
	written := s.rest()[:sign+size]
	n, err := ReadNumber(written)
	if err != nil {
		s.refuse(refusal.New(refusal.BadValue, Span{Start: start, End: start + len(written)}, "%v", err))
		return n, false
	}
	s.skip(len(written))
	if size := unit.Prefix(s.rest()); size > 0 {
		n.Unit = s.rest()[:size]
		s.skip(size)
	} else if s.at == s.last && strings.HasPrefix(s.rest(), `"`) {
		name, _ := s.name()
		n.Unit = name.Text
	}
	n.Place = s.from(start)
	return n, true
}

// NameLength measures the name with which text starts, with its scopes.
func NameLength(text string) int {
	size := 0
	if strings.HasPrefix(text, "$") || strings.HasPrefix(text, "@") {
		size = 1
	}
	for end := 0; ; {
		if size == len(text) || !isNameByte(text[size]) || isDigit(text[size]) {
			return end
		}
		end = size + run(text[size:], isNameByte)
		switch {
		case strings.HasPrefix(text[end:], "::"):
			size = end + 2
		case strings.HasPrefix(text[end:], "."):
			size = end + 1
		default:
			return end
		}
	}
}

// ArgsLength measures the brackets with which text starts, or returns 0 if they do not close.
func ArgsLength(text string) int {
	if !strings.HasPrefix(text, "(") {
		return 0
	}
	if end := indexOutside(text[1:], ')'); end >= 0 {
		return end + len("()")
	}
	return 0
}

// indexOutside finds a byte that stands in no quotes and no brackets.
func indexOutside(text string, sought byte) int {
	var quote byte
	depth := 0
	for i := range len(text) {
		switch b := text[i]; {
		case quote != 0:
			if b == quote {
				quote = 0
			}
		case b == sought && depth == 0:
			return i
		case b == '"' || b == '\'':
			quote = b
		case b == '(':
			depth++
		case b == ')':
			depth--
		}
	}
	return -1
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

func isNameByte(b byte) bool { return 'a' <= b|0x20 && b|0x20 <= 'z' || b == '_' || isDigit(b) }

// run counts the bytes at the start of text that are in a class.
func run(text string, in func(byte) bool) (n int) {
	for n < len(text) && in(text[n]) {
		n++
	}
	return n
}
