package step

import (
	"slices"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/parse/grammar"
	"daehwa/cmd/testgen/internal/parse/notation"
)

// Check reports what is wrong with the rules as a whole.
func (r *Rules) Check() error { return r.grammar.Check("text") }

// Derivations returns those of a text that bind.
func (r *Reader) Derivations(text string, section ir.Section) []*grammar.Match {
	s := grammar.Split(notation.Fold(text))
	return slices.DeleteFunc(r.derive(s, leniently).Derivations, func(d *grammar.Match) bool { return r.try(s, section, d).fault != nil })
}
