package step

import (
	"errors"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"daehwa/cmd/testgen/internal/glossary"
	"daehwa/cmd/testgen/internal/unit"
)

// A scanner cuts a text into tokens.
type scanner struct {
	*Parser
	text   string
	at     int
	tokens tokens
}

func (p *Parser) scan(text string) (tokens, error) {
	s := scanner{Parser: p, text: text, tokens: p.scratch[:0]}
	defer func() { p.scratch = s.tokens }() // foldNumbers makes the copy that is returned
	for depth := 0; ; {
		s.at += len(s.rest()) - len(strings.TrimLeftFunc(s.rest(), unicode.IsSpace))
		if s.rest() == "" && depth == 0 {
			return s.tokens.foldNumbers().foldCycle().foldCount(), nil
		}
		if err := s.next(); err != nil {
			return nil, err
		}
		switch last := s.tokens.at(len(s.tokens) - 1); {
		case last.is(open):
			depth++
		case last.is(closing):
			depth--
		}
		if depth < 0 || depth > 0 && strings.TrimSpace(s.rest()) == "" {
			return nil, errors.New("its brackets do not match")
		} else if depth > maxDepth {
			return nil, errTooDeep
		}
	}
}

func (s *scanner) rest() string { return s.text[s.at:] }

func (s *scanner) emit(size int, m meaning) *token {
	before, _ := utf8.DecodeLastRuneInString(s.text[:s.at])
	s.tokens = append(s.tokens, token{meaning: m, text: s.rest()[:size], start: s.at, end: s.at + size, startsWord: s.at == 0 || unicode.IsSpace(before)})
	s.at += size
	return &s.tokens[len(s.tokens)-1]
}

func (s *scanner) next() error {
	for _, name := range s.oddNames[strings.ToLower(s.rest()[:1])] {
		if n := len(name); n <= len(s.rest()) && strings.EqualFold(s.rest()[:n], name) && (!isNameByte(name[n-1]) || span(s.rest()[n:], isNameByte) == 0) {
			s.emit(n, meaning{})
			return nil
		}
	}
	r, size := utf8.DecodeRuneInString(s.rest())
	switch {
	case s.atNumber():
		return s.number()
	case glossary.IsHangul(r):
		s.korean()
	case isNameByte(s.rest()[0]):
		return s.word()
	default:
		for n := min(len("-->"), len(s.rest())); n > size; n-- {
			if _, ok := grammar().free[s.rest()[:n]]; ok {
				size = n
			}
		}
		s.emit(size, grammar().free[s.rest()[:size]])
	}
	return nil
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }

func isNameByte(b byte) bool { return 'a' <= b|0x20 && b|0x20 <= 'z' || b == '_' || isDigit(b) }

func span(text string, in func(byte) bool) (n int) {
	for n < len(text) && in(text[n]) {
		n++
	}
	return n
}

// atNumber takes a sign as part of a number, unless a number stands before it: 40-60.
func (s *scanner) atNumber() bool {
	unsigned := strings.TrimLeft(s.rest(), "+-")
	switch last := s.tokens.at(len(s.tokens) - 1); {
	case unsigned == "" || !isDigit(unsigned[0]) || len(s.rest())-len(unsigned) > 1:
		return false
	case unsigned == s.rest():
		return true
	default:
		return !last.is(number) && (last.end != s.at || last.role != 0 || glossary.IsKorean(last.text) || len(s.tokens) == 0)
	}
}

func (s *scanner) number() error {
	value, size, err := parseNumber(s.rest())
	if err != nil {
		return err
	}
	name, rest := "", strings.TrimLeft(s.rest()[size:], " ")
	if n := s.unitPrefix(rest); n > 0 && !s.continuesNoun(rest, n) {
		name, size = rest[:n], len(s.rest())-len(rest)+n
	} else if n := span(s.rest()[size:], isNameByte); n > 0 && !strings.EqualFold(s.rest()[size:size+n], "x") { // 4WD
		s.emit(size+n, meaning{})
		return nil
	}
	t := s.emit(size, meaning{role: number})
	t.value, t.unit = value, name
	return nil
}

func (s *scanner) unitPrefix(text string) int {
	for _, name := range s.oddUnits {
		if len(text) >= len(name) && strings.EqualFold(text[:len(name)], name) {
			return max(len(name), unit.Prefix(text))
		}
	}
	return unit.Prefix(text)
}

// continuesNoun tells the 도 of "1 도어" from the unit in "20도로".
func (s *scanner) continuesNoun(text string, n int) bool {
	r, size := utf8.DecodeRuneInString(text[n:])
	isParticle := grammar().bound[text[n:n+size]].role&(to|subject|object|also) != 0
	return glossary.IsHangul(r) && !isParticle && s.nouns[text[:n+size]]
}

// parseNumber reads decimal, 0x and 0b numbers, with commas between thousands.
func parseNumber(text string) (value float64, size int, err error) {
	size = len(text) - len(strings.TrimLeft(text, "+-"))
	if prefix := strings.ToLower(text[size:min(size+2, len(text))]); prefix == "0x" || prefix == "0b" {
		digits := span(text[size+2:], func(b byte) bool { return isDigit(b) || 'a' <= b|0x20 && b|0x20 <= 'f' })
		const exactBits = 54
		n, err := strconv.ParseInt(text[:size+2+digits], 0, exactBits)
		if digits > 0 && err != nil {
			return 0, 0, errors.New(text[:size+2+digits] + " is not a number that a signal can hold exactly")
		} else if digits > 0 {
			return float64(n), size + 2 + digits, nil
		}
	}
	lead := span(text[size:], isDigit)
	for size += lead; size+1 < len(text) && text[size] == ',' && isDigit(text[size+1]); size += len(",000") {
		if span(text[size+1:], isDigit) != 3 || lead > 3 || text[0] == '0' {
			return 0, 0, errors.New("a comma between digits is ambiguous: write a decimal point, or a space after the comma")
		}
	}
	if size+1 < len(text) && text[size] == '.' && isDigit(text[size+1]) {
		size += 1 + span(text[size+1:], isDigit)
	}
	const exactDigits = 15
	if value, err = strconv.ParseFloat(strings.ReplaceAll(text[:size], ",", ""), 64); err != nil || lead > exactDigits {
		return 0, 0, errors.New(text[:size] + " is not a number that a signal can hold exactly")
	}
	return value, size, nil
}

// word reads a macro call, a name, or the longest English phrase that is listed.
func (s *scanner) word() error {
	rest := s.rest()
	size := span(rest, isNameByte)
	if macros := s.macros.Named(rest[:size]); macros != nil {
		hasArgs := strings.HasPrefix(strings.TrimLeft(rest[size:], " "), "(")
		if listed := grammar().free[strings.ToLower(rest[:size])].role; listed == 0 || hasArgs && listed&wait == 0 {
			return s.invocation(size, hasArgs)
		}
	}
	if n := qualifiedName(rest); n > size && (s.index.Catalog.Named(rest[:n]) != nil || unicode.IsUpper(rune(rest[size-1])) && size > 2 && !strings.EqualFold(rest[:size], "off")) {
		s.emit(n, meaning{})
		return nil
	}
	best, m, phrase := size, meaning{}, ""
	for at := 0; at < len(rest); {
		n := span(rest[at:], func(b byte) bool { return isNameByte(b) || b == '\'' && at+1 < len(rest) })
		word := strings.TrimRight(rest[at:at+n], "'")
		phrase, at = phrase+strings.ToLower(strings.ReplaceAll(word, "'", "")), at+len(word)
		if listed, ok := grammar().free[phrase]; ok {
			best, m = at, listed
		} else if !strings.Contains(phrase, " ") {
			best = at
		}
		gap := span(rest[at:], func(b byte) bool { return b == ' ' })
		if phrase, at = phrase+" ", at+gap; gap == 0 || n == 0 || !grammar().prefixes[phrase] {
			break
		}
	}
	if best+1 < len(rest) && rest[best] == '-' && isNameByte(rest[best+1]) && !isDigit(rest[best+1]) || strings.EqualFold(rest[:min(len("a/c"), len(rest))], "a/c") {
		best, m = best+1+span(rest[best+1:], isNameByte), meaning{} // anti-pinch
	}
	s.emit(best, m)
	return nil
}

// qualifiedName measures ECU.Name and Message::Name.
func qualifiedName(text string) (size int) {
	for {
		size += span(text[size:], isNameByte)
		rest := strings.TrimPrefix(strings.TrimPrefix(text[size:], "."), "::")
		if len(rest) == len(text[size:]) || rest == "" || !isNameByte(rest[0]) || isDigit(rest[0]) {
			return size
		}
		size = len(text) - len(rest)
	}
}

func (s *scanner) invocation(size int, hasArgs bool) error {
	t := s.emit(size, meaning{role: invoke})
	if !hasArgs {
		return nil
	}
	_, inside, _ := strings.Cut(s.rest(), "(")
	n := indexOutsideQuotes(inside, ')')
	if n < 0 {
		return errors.New("its brackets do not match")
	}
	t.args, s.at = inside[:n], len(s.text)-len(inside)+n+1
	t.end = s.at
	return nil
}

func indexOutsideQuotes(text string, sought byte) int {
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
