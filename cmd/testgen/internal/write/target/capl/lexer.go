package capl

import (
	"bytes"
	"fmt"
	"strings"

	"daehwa/cmd/testgen/internal/write/target/script"
)

type class uint8

const (
	end  class = iota
	word       // a keyword, or a name with its scopes
	numeral
	literal // a string
	symbol
)

// A lexer holds one token. After an error it is at the end, so that a parser
// unwinds by itself.
type lexer struct {
	code  []byte
	at    int // after the token
	class class
	text  []byte
	err   error
}

func (l *lexer) failf(format string, args ...any) {
	if l.err == nil {
		l.err = fmt.Errorf("line %d: %s", 1+bytes.Count(l.code[:l.at], []byte("\n")), fmt.Sprintf(format, args...))
	}
	l.at, l.class, l.text = len(l.code), end, nil
}

func (l *lexer) is(text string) bool { return string(l.text) == text }

func (l *lexer) accept(text string) bool {
	if !l.is(text) {
		return false
	}
	l.next()
	return true
}

func (l *lexer) expect(text string) {
	if !l.accept(text) {
		l.failf("expected %s, found %q", text, l.text)
	}
}

func (l *lexer) next() {
	l.skipSpace()
	rest, size := l.code[l.at:], 0
	switch {
	case len(rest) == 0:
		l.class, l.text = end, nil
		return
	case rest[0] == '"':
		l.class, size = literal, literalSize(rest)
	case rest[0] >= '0' && rest[0] <= '9':
		l.class, size = numeral, script.NumberSize(rest)
	case script.IsWord(rune(rest[0])):
		l.class, size = word, wordSize(rest)
	default:
		l.class, size = symbol, symbolSize(rest)
	}
	if size == 0 {
		l.failf("invalid token at %.20q", rest)
		return
	}
	l.text = rest[:size]
	l.at += size
}

func (l *lexer) skipSpace() {
	for l.at < len(l.code) {
		switch rest := l.code[l.at:]; {
		case rest[0] == ' ' || rest[0] == '\n':
			l.at++
		case rest[0] != '/' || len(rest) == 1:
			return
		case rest[1] == '/':
			text, _, _ := bytes.Cut(rest, []byte("\n"))
			if l.at += len(text); bytes.HasSuffix(bytes.TrimRight(text, " \t"), []byte(`\`)) {
				l.failf("a comment ends in a backslash")
			}
		case rest[1] == '*':
			text, _, closed := bytes.Cut(rest[2:], []byte("*/"))
			if !closed {
				l.failf("a comment is not closed")
				return
			}
			l.at += len(text) + len("/**/")
		default:
			return
		}
	}
}

// The sizes are 0 for an invalid token.

func literalSize(code []byte) int {
	for i := 1; i < len(code) && code[i] >= ' '; i++ {
		switch code[i] {
		case '"':
			return i + 1
		case '\\':
			if i++; i == len(code) || strings.IndexByte(`nt\rb"'`, code[i]) < 0 {
				return 0
			}
		}
	}
	return 0
}

func wordSize(code []byte) int {
	size := 0
	for {
		start := size
		for size < len(code) && script.IsWord(rune(code[size])) {
			size++
		}
		if size == start || code[start] <= '9' {
			return 0
		}
		if size+1 >= len(code) || code[size] != ':' || code[size+1] != ':' {
			return size
		}
		size += len("::")
	}
}

func symbolSize(code []byte) int {
	if len(code) > 1 {
		switch string(code[:2]) {
		case "==", "!=", "<=", ">=", "&&", "||", "++":
			return 2
		}
	}
	if strings.IndexByte("(),;{}[]<>=!+-*@#", code[0]) < 0 {
		return 0
	}
	return 1
}
