// Package macro reads the functions that users have written for their cases to
// call. It never runs them.
package macro

import "strings"

// A Language is what a macro is written in.
type Language string

// The languages.
const (
	Python Language = "Python"
	CAPL   Language = "CAPL"
	Pytest Language = "pytest" // Python that takes the bench first; its Params are the rest
)

// A Macro is one function in one language.
type Macro struct {
	Name     string
	Language Language
	Module   string // what a script imports or includes: pkg.macros, or lib/macros.cin
	Summary  string // the first line of its docstring, or of the comment above it
	Params   []Param
	// Variadic and AnyKeyword are Python's *args and **kwargs.
	Variadic, AnyKeyword bool
}

// A Kind is what a parameter takes, as far as its type or default shows.
type Kind uint8

// The kinds.
const (
	Anything Kind = iota
	Number
	Text
	Signal
)

// A Param is one parameter of a Macro.
type Param struct {
	Name                                  string
	Kind                                  Kind
	Optional, PositionalOnly, KeywordOnly bool
}

// A Library is read-only, and safe for concurrent use.
type Library struct {
	Macros []*Macro // in the order of their files

	byName map[string][]*Macro // in lower case
}

// New indexes macros.
func New(macros []*Macro) *Library {
	l := &Library{Macros: macros, byName: map[string][]*Macro{}}
	for _, m := range macros {
		key := strings.ToLower(m.Name)
		l.byName[key] = append(l.byName[key], m)
	}
	return l
}

// Named returns the macros of a name, in any language or module. Case counts
// only to tell two apart.
func (l *Library) Named(name string) []*Macro {
	var exact []*Macro
	found := l.byName[strings.ToLower(name)]
	for _, m := range found {
		if m.Name == name {
			exact = append(exact, m)
		}
	}
	if exact != nil {
		return exact
	}
	return found
}
