// Package highlight finds the comments, strings, numbers and keywords in code,
// a line at a time and in linear time. A language is data: to add one, add a
// row to programming.go, scripting.go or formats.go.
package highlight

import (
	"slices"
	"strings"
	"sync"
)

// A Kind is what a part of a line is.
type Kind uint8

// The kinds in code, and then those in a diff.
const (
	Plain Kind = iota
	Comment
	String
	Constant // a number, or a word such as true
	Keyword
	Name // of a type, a built-in, a tag or a key

	File
	Hunk
	Added
	Removed
)

// A Language says how its code is written. Lists are separated by spaces.
type Language struct {
	names                         string
	keywords, builtins, constants string
	regions                       []region // the first that opens wins
	inWords                       string   // what a word may hold besides letters, digits and _
	keyEnds                       string   // a word or string before one of these characters is a key
	traits                        trait

	once  sync.Once
	words map[string]Kind
	opens [256]bool // the bytes with which a region starts
}

// A trait is a piece of syntax that several languages share.
type trait uint16

const (
	anyCase     trait = 1 << iota // SELECT is select
	characters                    // 'a' is a string, and the ' of 'a or 1'000 is none
	directives                    // #include
	annotations                   // @Override
	heredocs                      // <<EOF
	patterns                      // /a+/
	sections                      // [name], alone on a line
	bareText                      // a value needs no quotes, so a quote within it opens nothing
	markup                        // <tag name="value">
	diff
)

func (l *Language) has(t trait) bool { return l.traits&t != 0 }

// A region is a comment or a string.
type region struct {
	open, close string // without a close, it ends with the line
	kind        Kind
	escape      byte // hides the next byte, unless 0
	multiline   bool
	nests       bool
	afterSpace  bool // it opens only at the start of a word
}

var (
	slashes     = region{open: "//", kind: Comment}
	dashes      = region{open: "--", kind: Comment}
	hash        = region{open: "#", kind: Comment}
	spacedHash  = region{open: "#", kind: Comment, afterSpace: true}
	stars       = region{open: "/*", close: "*/", kind: Comment, multiline: true}
	nestedStars = region{open: "/*", close: "*/", kind: Comment, multiline: true, nests: true}

	double       = region{open: `"`, close: `"`, kind: String, escape: '\\'}
	single       = region{open: `'`, close: `'`, kind: String, escape: '\\'}
	rawSingle    = region{open: `'`, close: `'`, kind: String}
	longDouble   = region{open: `"`, close: `"`, kind: String, escape: '\\', multiline: true}
	longSingle   = region{open: `'`, close: `'`, kind: String, escape: '\\', multiline: true}
	tripleDouble = region{open: `"""`, close: `"""`, kind: String, escape: '\\', multiline: true}
	tripleSingle = region{open: `'''`, close: `'''`, kind: String, escape: '\\', multiline: true}
	template     = region{open: "`", close: "`", kind: String, escape: '\\', multiline: true}
)

var byName = sync.OnceValue(func() map[string]*Language {
	languages := map[string]*Language{}
	for _, l := range slices.Concat(programming(), scripting(), formats()) {
		for name := range strings.FieldsSeq(l.names) {
			languages[name] = l
		}
	}
	return languages
})

// For returns the language with a name or alias in lower case, or nil.
func For(name string) *Language {
	l := byName()[name]
	if l != nil {
		l.once.Do(l.index)
	}
	return l
}

func (l *Language) index() {
	l.words = map[string]Kind{}
	for kind, list := range []string{Constant: l.constants, Keyword: l.keywords, Name: l.builtins} {
		for word := range strings.FieldsSeq(list) {
			l.words[word] = Kind(kind)
		}
	}
	for _, r := range l.regions {
		l.opens[r.open[0]] = true
	}
}

// raw returns a string of any number of lines, without escapes.
func raw(start, end string) region {
	return region{open: start, close: end, kind: String, multiline: true}
}

// blockComment returns a comment of any number of lines.
func blockComment(start, end string) region {
	return region{open: start, close: end, kind: Comment, multiline: true}
}
