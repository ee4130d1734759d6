package highlight

import (
	"strings"
	"unicode/utf8"
)

// A State is all that a line needs to know of the lines before it. The zero
// State is the start of the code.
type State struct {
	region  uint8   // 1 + the index of the one that is open, or 0
	depth   uint8   // of the comments within an open comment
	inTag   bool    // between < and >
	element element // the one whose content is in another language
	heredoc string  // the word that ends the one that is open
}

// A Token is the bytes of a line from Start up to End.
type Token struct {
	Start, End int
	Kind       Kind
}

// Scan returns the tokens of a line that are not [Plain], in order, and the
// state for the next line.
func (l *Language) Scan(line string, state State) ([]Token, State) {
	s := scanner{Language: l, State: state, line: line}
	switch {
	case l.has(diff):
		s.take(len(line), diffKind(line))
	case l.has(markup):
		s.markup()
	default:
		s.code()
	}
	return s.tokens, s.State
}

type scanner struct {
	*Language
	State
	line   string
	at     int
	tokens []Token
}

func (s *scanner) rest() string { return s.line[s.at:] }

// before returns the byte before the rest, or a space.
func (s *scanner) before() byte {
	if s.at == 0 {
		return ' '
	}
	return s.line[s.at-1]
}

// take moves past n bytes of one kind.
func (s *scanner) take(n int, kind Kind) {
	start := s.at
	s.at += n
	switch last := len(s.tokens) - 1; {
	case n == 0 || kind == Plain:
	case last >= 0 && s.tokens[last].End == start && s.tokens[last].Kind == kind:
		s.tokens[last].End = s.at
	default:
		s.tokens = append(s.tokens, Token{start, s.at, kind})
	}
}

// code scans the rest of the line.
func (s *scanner) code() {
	switch {
	case s.heredoc != "":
		if strings.Trim(s.rest(), " ;,)") == s.heredoc {
			s.heredoc = ""
		}
		s.take(len(s.rest()), String)
	case s.region != 0:
		s.finishRegion()
	default:
		s.lineStart()
	}
	for s.at < len(s.line) {
		if !s.openRegion() {
			s.token()
		}
	}
}

// lineStart scans what only the start of a line can hold.
func (s *scanner) lineStart() {
	s.take(len(s.rest())-len(strings.TrimLeft(s.rest(), " ")), Plain)
	switch rest := strings.TrimRight(s.rest(), " "); {
	case s.has(directives) && strings.HasPrefix(rest, "#"):
		s.take(1+s.wordLength(rest[1:]), Keyword)
		if strings.HasPrefix(s.rest(), " <") {
			s.take(1, Plain)
			s.take(strings.IndexByte(s.rest(), '>')+1, String)
		}
	case s.has(sections) && strings.HasPrefix(rest, "[") && strings.HasSuffix(rest, "]"):
		s.take(len(rest), Keyword)
	}
}

// openRegion scans a comment or a string, if one starts here.
func (s *scanner) openRegion() bool {
	if !s.opens[s.line[s.at]] {
		return false
	}
	for i, r := range s.regions {
		switch {
		case !strings.HasPrefix(s.rest(), r.open):
		case r.afterSpace && s.before() != ' ':
		case r.kind == String && s.has(bareText) && isWordByte(s.before()):
		default:
			s.take(len(r.open), r.kind)
			s.region = uint8(i + 1)
			s.finishRegion()
			if r.kind == String && s.atKeyEnd(s.rest()) {
				s.tokens[len(s.tokens)-1].Kind = Name
			}
			return true
		}
	}
	return false
}

// finishRegion scans to the end of the open region, or of the line.
func (s *scanner) finishRegion() {
	r, rest := s.regions[s.region-1], s.rest()
	for n := 0; n < len(rest) && r.close != ""; n++ {
		switch closes := strings.HasPrefix(rest[n:], r.close); {
		case closes && s.depth == 0:
			s.take(n+len(r.close), r.kind)
			s.region = 0
			return
		case closes:
			s.depth--
			n += len(r.close) - 1
		case r.nests && strings.HasPrefix(rest[n:], r.open):
			s.depth++
			n += len(r.open) - 1
		case r.escape != 0 && rest[n] == r.escape:
			n++
		}
	}
	s.take(len(rest), r.kind)
	if !r.multiline {
		s.region = 0
	}
}

// token scans at least one byte that starts no region.
func (s *scanner) token() {
	rest := s.rest()
	switch c := rest[0]; {
	case isDigit(c):
		s.number()
	case isWordByte(c):
		s.word()
	case c == '\\': // as in a shell's \"
		_, size := utf8.DecodeRuneInString(rest[1:])
		s.take(1+size, Plain)
	case c == '@' && s.has(annotations) && s.wordLength(rest[1:]) > 0:
		s.take(1+s.wordLength(rest[1:]), Name)
	case c == '\'' && s.has(characters):
		s.stringOrSign(characterLength(rest))
	case c == '/' && s.has(patterns) && expectsOperand(s.line[:s.at]):
		s.stringOrSign(patternLength(rest))
	case c == '<' && s.has(heredocs):
		n, end := heredocOpener(rest)
		if s.stringOrSign(n); n > 0 {
			s.heredoc = end
		}
	default:
		s.take(1, Plain)
	}
}

// stringOrSign takes a string of n bytes or, if n is 0, one plain byte.
func (s *scanner) stringOrSign(n int) {
	if n == 0 {
		s.take(1, Plain)
	}
	s.take(n, String)
}

func (s *scanner) number() {
	n, kind := numberLength(s.rest()), Constant
	if s.has(bareText) {
		if more := s.wordLength(s.rest()[n:]); more > 0 { // 2024-01-31, 1.2.x
			n, kind = n+more, Plain
		}
	}
	s.take(n, kind)
}

func (s *scanner) word() {
	n := s.wordLength(s.rest())
	word := s.rest()[:n]
	if s.has(anyCase) {
		word = strings.ToLower(word)
	}
	switch {
	case s.atKeyEnd(s.rest()[n:]):
		s.take(n, Name)
	case strings.IndexByte(".$"+s.inWords, s.before()) >= 0: // a.len, $class, --done
		s.take(n, Plain)
	default:
		s.take(n, s.words[word])
	}
}

func (s *scanner) wordLength(text string) (n int) {
	for n < len(text) && (isWordByte(text[n]) || strings.IndexByte(s.inWords, text[n]) >= 0) {
		n++
	}
	return n
}

// atKeyEnd reports whether what stands before text is a key.
func (s *scanner) atKeyEnd(text string) bool {
	text = strings.TrimLeft(text, " ")
	if text == "" || strings.IndexByte(s.keyEnds, text[0]) < 0 {
		return false
	}
	if text[0] == ':' && s.has(bareText) { // not http://host, nor a:hover
		return len(text) == 1 || text[1] == ' '
	}
	return !strings.HasPrefix(text, "==")
}

func diffKind(line string) Kind {
	switch {
	case strings.HasPrefix(line, "+++ "), strings.HasPrefix(line, "--- "), strings.HasPrefix(line, "diff "):
		return File
	case strings.HasPrefix(line, "@@"):
		return Hunk
	case strings.HasPrefix(line, "+"):
		return Added
	case strings.HasPrefix(line, "-"):
		return Removed
	}
	return Plain
}
