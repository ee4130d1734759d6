package python

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/read/macro"
	"daehwa/cmd/testgen/internal/write/target/script"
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

// IsNamePart keeps to letters that every Python 3 accepts and does not normalize,
// since two names that differ only before normalization are one name.
func IsNamePart(r rune) bool {
	if r < utf8.RuneSelf {
		return script.IsWord(r)
	}
	european, kana := r < 0x500, r >= 0x3040 && r <= 0x30ff
	han, hangul := r >= 0x4e00 && r <= 0x9fa5, r >= '가' && r <= '힣'
	return (european || kana || han || hangul) && unicode.IsLetter(r) && norm.NFKC.IsNormalString(string(r))
}

// IsName reports whether s can be an identifier.
func IsName(s string) bool {
	return s != "" && (s[0] < '0' || s[0] > '9') && !keywords[s] &&
		!strings.ContainsFunc(s, func(r rune) bool { return !IsNamePart(r) })
}

// IsDottedName reports whether s can name a module or an attribute.
func IsDottedName(s string) bool {
	for name := range strings.SplitSeq(s, ".") {
		if !IsName(name) {
			return false
		}
	}
	return true
}

// Quote returns a Python literal. Go's escapes mean the same there, given valid UTF-8.
func Quote(text string) string {
	return strconv.Quote(strings.ToValidUTF8(text, string(utf8.RuneError)))
}

// A Function is what a script imports to call a macro.
type Function struct{ Module, Name string }

// Accepts says why f cannot be imported and called with args, or returns nil.
// Its definition is nil if only a map file knows it.
func (f Function) Accepts(definition *macro.Macro, args []ir.Arg) error {
	if !IsDottedName(f.Module) || !IsName(f.Name) {
		return fmt.Errorf("a script cannot import %q from %q; rename it with letters, digits and _", f.Name, f.Module)
	}
	for _, arg := range args {
		if arg.Name != "" && !IsName(arg.Name) {
			return fmt.Errorf("%q cannot name an argument in Python; give it by position", arg.Name)
		}
	}
	if definition == nil {
		definition = &macro.Macro{Name: f.Name, Variadic: true, AnyKeyword: true}
	}
	_, err := definition.Bind(args)
	return err
}
