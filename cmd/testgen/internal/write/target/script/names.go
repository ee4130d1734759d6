package script

import (
	"fmt"
	"strconv"
	"strings"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/read/macro"
)

// A Scope hands out identifiers, each one once. Its zero value is empty.
type Scope struct {
	IgnoreCase bool

	taken map[string]int // the last suffix that was tried for each name
}

// Take claims name, and reports whether it was free.
func (s *Scope) Take(name string) bool {
	key := s.key(name)
	if s.taken[key] > 0 {
		return false
	}
	if s.taken == nil {
		s.taken = map[string]int{}
	}
	s.taken[key] = 1
	return true
}

// Unique claims name, with a suffix if it is taken.
func (s *Scope) Unique(name string) string {
	unique, key := name, s.key(name)
	for !s.Take(unique) {
		s.taken[key]++
		unique = name + "_" + strconv.Itoa(s.taken[key])
	}
	return unique
}

func (s *Scope) key(name string) string {
	if s.IgnoreCase {
		return strings.ToLower(name)
	}
	return name
}

// Cases names each case test_<ID>, with _ for each character that is not allowed,
// and after it any variant. An ID that needs no change has the first claim on its name.
func (s *Scope) Cases(cases []ir.Case, allowed func(rune) bool) []string {
	names := make([]string, len(cases))
	for i := range cases {
		if c := &cases[i]; c.Variant == "" && Identifier(c.ID, allowed) == c.ID && s.Take("test_"+c.ID) {
			names[i] = "test_" + c.ID
		}
	}
	for i := range cases {
		if c := &cases[i]; names[i] == "" {
			names[i] = s.Unique("test_" + Identifier(c.ID, allowed) + suffix(c.Variant, allowed))
		}
	}
	return names
}

// Identifier returns text with _ for each character that is not allowed.
func Identifier(text string, allowed func(rune) bool) string {
	return strings.Map(func(r rune) rune {
		if allowed(r) {
			return r
		}
		return '_'
	}, text)
}

// suffix spells a variant: "Temp = -2.5" is _Temp_minus_2_5.
func suffix(variant string, allowed func(rune) bool) string {
	words := strings.FieldsFunc(strings.ReplaceAll(variant, " -", " minus "), func(r rune) bool { return !allowed(r) })
	return strings.Join(append([]string{""}, words...), "_")
}

// IsWord reports whether r is an ASCII letter, a digit or _.
func IsWord(r rune) bool {
	return r == '_' || r >= '0' && r <= '9' || r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z'
}

// Definitions returns the macros of a name in one language. It is an error if
// they are in more than one module.
func Definitions(library *macro.Library, language macro.Language, name string) ([]*macro.Macro, error) {
	var found []*macro.Macro
	for _, m := range library.Named(name) {
		if m.Language != language {
			continue
		}
		if len(found) > 0 && found[0].Module != m.Module {
			return nil, fmt.Errorf("the macro %s is defined in both %s and %s; keep one, or name another under macros: in the map file", name, found[0].Module, m.Module)
		}
		found = append(found, m)
	}
	return found, nil
}

// Unmapped is the refusal of a standard macro that the map file gives no function.
func Unmapped(language, name string) error {
	return fmt.Errorf("%s has no %s of its own; write a function that takes %s, and name it as %[2]s under macros: in the map file", language, name, ir.Parameters(name))
}
