package pyscan

import (
	"slices"
	"strings"
	"unicode"
)

// A Kind is a class of tokens.
type Kind uint8

// The kinds. A keyword is a Name.
const (
	Operator Kind = iota + 1
	Name
	Number
	String
)

// A Token holds its text as written: a String has its prefix and quotes.
type Token struct {
	Kind Kind
	Text string
	Line int
}

func (t Token) nesting() int {
	switch t.Text {
	case "(", "[", "{":
		return +1
	case ")", "]", "}":
		return -1
	}
	return 0
}

// Tokens is a part of a statement.
type Tokens []Token

// At returns the token at i, or the zero Token past the end.
func (ts Tokens) At(i int) Token {
	if i >= len(ts) {
		return Token{}
	}
	return ts[i]
}

// Cut is like [strings.Cut], but looks only outside brackets and a lambda's parameters.
func (ts Tokens) Cut(separator string) (before, after Tokens, found bool) {
	depth, lambdas := 0, 0
	for i, t := range ts {
		switch {
		case depth > 0:
		case t.Text == "lambda":
			lambdas++
		case lambdas > 0 && t.Text == ":":
			lambdas--
		case lambdas == 0 && t.Text == separator:
			return ts[:i], ts[i+1:], true
		}
		depth += t.nesting()
	}
	return ts, nil, false
}

// Split cuts at every separator. A trailing one adds no part.
func (ts Tokens) Split(separator string) (parts []Tokens) {
	for len(ts) > 0 {
		var part Tokens
		part, ts, _ = ts.Cut(separator)
		parts = append(parts, part)
	}
	return parts
}

// unparen removes parentheses from both ends, whether or not they are a pair.
func (ts Tokens) unparen() Tokens {
	for len(ts) > 1 && ts[0].Text == "(" && ts[len(ts)-1].Text == ")" {
		ts = ts[1 : len(ts)-1]
	}
	return ts
}

var keywords = strings.Fields(`False None True and as assert async await break class continue def del elif
	else except finally for from global if import in is lambda nonlocal not or pass raise return try while with yield`)

// IsIdentifier reports whether name can be that of a variable or a module.
func IsIdentifier(name string) bool {
	for i, r := range name {
		if !inName(r) || i == 0 && r != '_' && !unicode.IsLetter(r) {
			return false
		}
	}
	return name != "" && !slices.Contains(keywords, name)
}
