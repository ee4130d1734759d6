package detect

import (
	"slices"
)

// A token is a word or a listed phrase, and its classes.
type token struct {
	entry
	text   string // empty for masked code or a quotation
	starts bool   // it is the first token of a Korean word
}

func (t token) is(c class) bool { return t.class&c != 0 }

// A clause is the tokens between two marks of punctuation or joining words.
type clause []token

// at returns the word at i, or the zero token if i is outside the clause.
func (c clause) at(i int) token {
	if i < 0 || i >= len(c) {
		return token{}
	}
	return c[i]
}

// hasBut reports a word of one class that is not also of another.
func (c clause) hasBut(want, but class) bool {
	return slices.ContainsFunc(c, func(t token) bool { return t.is(want) && !t.is(but) })
}

func (c clause) has(want class) bool { return c.index(want) >= 0 }

// index returns the place of the first word of a class, or -1.
func (c clause) index(want class) int {
	for i := range c {
		if c[i].class&want != 0 {
			return i
		}
	}
	return -1
}
