package highlight

import "strings"

// An element is one of HTML's whose content is code.
type element uint8

const (
	noElement element = iota
	script
	style
)

var elements = [...]struct{ tag, language string }{
	script: {"script", "javascript"},
	style:  {"style", "css"},
}

// markup scans the rest of a line of HTML or XML.
func (s *scanner) markup() {
	for s.at < len(s.line) {
		switch {
		case s.element != noElement && !s.inTag:
			s.content()
		case s.region != 0:
			s.finishRegion()
		case s.inTag:
			s.attribute()
		case s.line[s.at] != '<':
			s.take(1, Plain)
		case !s.openRegion():
			s.tag()
		}
	}
}

// tag scans <name, </name, <?name or <!name.
func (s *scanner) tag() {
	rest := s.rest()
	sign := 1
	if len(rest) > 1 && strings.ContainsAny(rest[1:2], "/?!") {
		sign++
	}
	name := rest[sign:][:s.wordLength(rest[sign:])]
	s.take(sign, Plain)
	if name == "" || !isWordByte(name[0]) || isDigit(name[0]) {
		return
	}
	s.take(len(name), Name)
	s.inTag = true
	for e, known := range elements {
		if sign == 1 && name == known.tag {
			s.element = element(e)
		}
	}
}

// attribute scans one piece of the inside of a tag.
func (s *scanner) attribute() {
	switch rest := s.rest(); {
	case strings.HasPrefix(rest, "/>"):
		s.take(2, Plain)
		s.inTag, s.element = false, noElement
	case rest[0] == '>':
		s.take(1, Plain)
		s.inTag = false
	case s.openRegion():
	case isWordByte(rest[0]):
		s.take(s.wordLength(rest), Keyword)
	default:
		s.take(1, Plain)
	}
}

// content scans a script or a style sheet, up to its end tag.
func (s *scanner) content() {
	outer, line, e := s.Language, s.line, elements[s.element]
	code, _, ends := strings.Cut(s.rest(), "</"+e.tag)
	s.Language, s.line = For(e.language), line[:s.at+len(code)]
	s.code()
	s.Language, s.line = outer, line
	if ends {
		s.State = State{}
	}
}
