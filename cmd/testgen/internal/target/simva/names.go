package simva

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/macro"
	"daehwa/cmd/testgen/internal/target/script"
)

var keywords = func() map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(`False None True __debug__ and as assert async await break class
		continue def del elif else except finally for from global if import in is lambda nonlocal not or
		pass raise return try while with yield`) {
		set[word] = true
	}
	return set
}()

// isNamePart keeps to letters that every Python 3 accepts and does not normalize,
// since two names that differ only before normalization are one name.
func isNamePart(r rune) bool {
	if r < utf8.RuneSelf {
		return script.IsWord(r)
	}
	common := r < 0x500 || r >= 0x3040 && r <= 0x30ff || r >= 0x4e00 && r <= 0x9fa5 || r >= '가' && r <= '힣'
	return common && unicode.IsLetter(r) && norm.NFKC.IsNormalString(string(r))
}

func isName(s string) bool {
	return s != "" && (s[0] < '0' || s[0] > '9') && !keywords[s] &&
		!strings.ContainsFunc(s, func(r rune) bool { return !isNamePart(r) })
}

func isDottedName(s string) bool {
	for name := range strings.SplitSeq(s, ".") {
		if !isName(name) {
			return false
		}
	}
	return true
}

// quote returns a Python literal. Go's escapes mean the same there, given valid UTF-8.
func quote(text string) string {
	return strconv.Quote(strings.ToValidUTF8(text, string(utf8.RuneError)))
}

func attribute(object, name string) string {
	if isName(name) {
		return object + "." + name
	}
	return "getattr(" + object + ", " + quote(name) + ")"
}

func checkSignalName(value string) error {
	if !isDottedName(value) {
		return fmt.Errorf("%q is not a name in Python; write ECU.Name", value)
	}
	return nil
}

// signal returns the expression that names s.
func (a *adapter) signal(s ir.Signal) (string, error) {
	if name, ok := a.names.Signal(s); ok {
		return "signals." + strings.TrimPrefix(name, "signals."), nil
	}
	if s.ECU == "" {
		return "", fmt.Errorf("SIMVA names a signal by its ECU, and %s has none; name it under signals: in the map file", s.Keyword)
	}
	if s.Message != "" {
		for _, twin := range a.signals.Named(s.Keyword) {
			if twin.ECU != s.ECU || twin.Name != s.Keyword || twin.Message == s.Message {
				continue
			}
			if _, mapped := a.names.Signal(twin.Logical()); !mapped {
				return "", fmt.Errorf("SIMVA cannot tell %s.%s in %s from the one in %s; name it under signals: in the map file", s.ECU, s.Keyword, s.Message, twin.Message)
			}
		}
	}
	return attribute(attribute("signals", s.ECU), s.Keyword), nil
}

// A function is what a script imports to call a macro.
type function struct{ module, name string }

func (a *adapter) checkFunctionName(value string) error {
	if !isDottedName(value) {
		return fmt.Errorf("%q is not a name in Python; write module.function", value)
	}
	_, _, err := a.mapped(value)
	return err
}

// function returns what op calls, if it can be called with op's arguments.
func (a *adapter) function(op *ir.Op) (function, error) {
	find, name := a.defined, op.Name
	if value, ok := a.names.Macros[op.Name]; ok {
		find, name = a.mapped, value
	} else if op.IsStandard() {
		return function{}, script.Unmapped("SIMVA", op.Name)
	}
	f, definition, err := find(name)
	if err != nil {
		return f, err
	}
	if !isDottedName(f.module) || !isName(f.name) {
		return f, fmt.Errorf("a script cannot import %q from %q; rename it with letters, digits and _", f.name, f.module)
	}
	for _, arg := range op.Args {
		if arg.Name != "" && !isName(arg.Name) {
			return f, fmt.Errorf("%q cannot name an argument in Python; give it by position", arg.Name)
		}
	}
	if definition == nil { // only the map file knows it
		definition = &macro.Macro{Name: f.name, Variadic: true, AnyKeyword: true}
	}
	_, err = definition.Bind(op.Args)
	return f, err
}

func (a *adapter) defined(name string) (function, *macro.Macro, error) {
	found, err := script.Definitions(a.macros, macro.Python, name)
	if err != nil {
		return function{}, nil, err
	}
	if len(found) == 0 {
		return function{}, nil, fmt.Errorf("the macro %s has no Python definition; add one, or name a module.function under macros: in the map file", name)
	}
	m := found[len(found)-1] // a later def replaces an earlier one
	return function{m.Module, m.Name}, m, nil
}

// mapped resolves a value of the map file. The definition is nil if its module was not read.
func (a *adapter) mapped(value string) (f function, definition *macro.Macro, err error) {
	dot := strings.LastIndexByte(value, '.')
	if dot < 0 {
		return a.defined(value)
	}
	f = function{value[:dot], value[dot+1:]}
	for _, m := range a.macros.Named(f.name) {
		if m.Language == macro.Python && (function{m.Module, m.Name}) == f {
			definition = m
		}
	}
	return f, definition, nil
}
