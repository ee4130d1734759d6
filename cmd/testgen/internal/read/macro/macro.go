// Package macro reads the functions that users have written for their cases to
// call. It never runs them.
package macro

import (
	"slices"
	"strings"
)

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

// Param returns the one that takes an argument by its name, or else by its place; or the zero value.
func (m *Macro) Param(name string, place int) Param {
	if name != "" {
		place = slices.IndexFunc(m.Params, func(p Param) bool { return p.Name == name })
	}
	if place < 0 || place >= len(m.Params) {
		return Param{}
	}
	return m.Params[place]
}

// Unit returns the last word of the name, which may be a unit: seconds, target_kph.
func (p Param) Unit() string {
	if len(p.Name) == 1 { // v is no volt
		return ""
	}
	return p.Name[strings.LastIndexByte(p.Name, '_')+1:]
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
