// Package pyscan splits Python source into statements and tokens. It knows
// strings, brackets and indentation, and no grammar, so that syntax newer than
// itself passes through.
package pyscan

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// maxDepth bounds the nesting of brackets and of f-strings, as CPython does.
const maxDepth = 200

// A Statement is a logical line, or a part of one between semicolons.
type Statement struct {
	Line, Indent int
	Tokens       Tokens // never empty
	Comment      string // the last one on its logical line, without the #
}

// Scan returns the statements of src. The file's name is for errors.
func Scan(file, src string) ([]Statement, error) {
	s := scanner{file: file, src: newlines.Replace(src), line: 1}
	for s.pos < len(s.src) {
		if err := s.logicalLine(); err != nil {
			return nil, err
		}
	}
	return s.statements, nil
}

var newlines = strings.NewReplacer("\r\n", "\n", "\r", "\n")

type scanner struct {
	file, src  string
	pos, line  int
	statements []Statement
}

func (s *scanner) logicalLine() error {
	first, indent := len(s.statements), s.indentation()
	var (
		tokens  Tokens
		open    Tokens
		comment string
	)
	flush := func() {
		if len(tokens) > 0 {
			s.statements = append(s.statements, Statement{Line: tokens[0].Line, Indent: indent, Tokens: tokens})
		}
		tokens = nil
	}
	for s.pos < len(s.src) && (len(open) > 0 || !s.at("\n")) {
		switch c := s.src[s.pos]; {
		case c == ' ' || c == '\t' || c == '\f' || c == '\n':
			s.advance(1)
		case s.at("\\\n"):
			s.advance(2)
		case c == '#':
			comment = strings.TrimSpace(strings.TrimLeft(s.restOfLine(), "#:"))
		case c == ';' && len(open) == 0:
			s.advance(1)
			flush()
		default:
			t, err := s.token(0)
			if err != nil {
				return err
			}
			if open, err = s.balance(open, t); err != nil {
				return err
			}
			tokens = append(tokens, t)
		}
	}
	if len(open) > 0 {
		return s.fail(open[0].Line, "this %s is never closed; close it", open[0].Text)
	}
	s.advance(1)
	flush()
	for i := first; i < len(s.statements); i++ {
		s.statements[i].Comment = comment
	}
	return nil
}

var closers = map[string]string{"(": ")", "[": "]", "{": "}"}

// balance returns the brackets that are open after t.
func (s *scanner) balance(open Tokens, t Token) (Tokens, error) {
	switch t.nesting() {
	case +1:
		if len(open) == maxDepth {
			return nil, s.fail(t.Line, "brackets nest more than %d deep; simplify the expression", maxDepth)
		}
		return append(open, t), nil
	case -1:
		if len(open) == 0 || closers[open[len(open)-1].Text] != t.Text {
			return nil, s.fail(t.Line, "this %s matches no bracket; correct the brackets", t.Text)
		}
		return open[:len(open)-1], nil
	}
	return open, nil
}

func (s *scanner) indentation() (width int) {
	for ; s.pos < len(s.src); s.pos++ {
		switch s.src[s.pos] {
		case ' ':
			width++
		case '\t':
			width += 8 - width%8
		case '\f':
			width = 0
		default:
			return width
		}
	}
	return width
}

// token reads one token, inside depth f-strings.
func (s *scanner) token(depth int) (Token, error) {
	start, t := s.pos, Token{Kind: Operator, Line: s.line}
	var err error
	switch r, size := utf8.DecodeRuneInString(s.src[s.pos:]); {
	case isDigit(r) || r == '.' && isDigit(s.peek(1)):
		t.Kind = Number
		s.number()
	case isQuote(r) || inName(r):
		t.Kind = Name
		s.pos = len(s.src) - len(strings.TrimLeftFunc(s.src[s.pos:], inName))
		if prefix := s.src[start:s.pos]; isQuote(s.peek(0)) && isStringPrefix(prefix) {
			t.Kind = String
			err = s.skipString(strings.ToLower(prefix), depth)
		}
	case s.at("**") || s.at("->") || strings.ContainsRune("=!<>+-*/%&|^@", r) && s.peek(1) == '=':
		s.pos += 2
	default:
		s.pos += size
	}
	t.Text = s.src[start:s.pos]
	return t, err
}

func (s *scanner) number() {
	for s.pos++; ; s.pos++ {
		c, previous := s.peek(0), s.peek(-1)
		exponentSign := (c == '+' || c == '-') && (previous == 'e' || previous == 'E')
		if c >= utf8.RuneSelf || !inName(c) && c != '.' && !exponentSign {
			return
		}
	}
}

func (s *scanner) at(text string) bool { return strings.HasPrefix(s.src[s.pos:], text) }

// peek returns the byte at an offset from the present one, or 0 past the end.
func (s *scanner) peek(offset int) rune {
	if s.pos+offset >= len(s.src) {
		return 0
	}
	return rune(s.src[s.pos+offset])
}

func (s *scanner) advance(n int) {
	end := min(s.pos+n, len(s.src))
	s.line += strings.Count(s.src[s.pos:end], "\n")
	s.pos = end
}

func (s *scanner) restOfLine() string {
	text, _, _ := strings.Cut(s.src[s.pos:], "\n")
	s.pos += len(text)
	return text
}

func (s *scanner) fail(line int, format string, args ...any) error {
	return fmt.Errorf("%s:%d: %s", s.file, line, fmt.Sprintf(format, args...))
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }
func isQuote(r rune) bool { return r == '"' || r == '\'' }

func inName(r rune) bool {
	return r == '_' || unicode.IsLetter(r) || unicode.In(r, unicode.Nd, unicode.Nl, unicode.Mn, unicode.Mc)
}
