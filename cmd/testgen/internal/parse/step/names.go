package step

import (
	"strconv"
	"strings"

	"daehwa/cmd/testgen/internal/parse/bind"
	"daehwa/cmd/testgen/internal/parse/grammar"
	"daehwa/cmd/testgen/internal/parse/notation"
)

// call finds a macro's or a standard one, as it is written. With brackets, a name
// that is spelt as one is a call too, so that its refusal can say so.
func (l *lexicon) call(c cursor) {
	rest := c.rest()
	name := rest[:notation.NameLength(rest)]
	if name == "" {
		return
	}
	after := strings.TrimPrefix(rest[len(name):], " ")
	args, isMacro := notation.ArgsLength(after), l.Macros.Named(name) != nil
	isUnknown := c.mode == guessing && bind.IsIdentifier(name) && !l.fits(name)
	if args > 0 && (isMacro || isUnknown || bind.IsStandard(name)) {
		c.foundBytes(len(rest)-len(after)+args, name+after[:args])
	} else if isMacro || isUnknown {
		c.foundBytes(len(name), name+"()")
	}
}

// macro finds the name of one, to which a rule gives its arguments.
func (l *lexicon) macro(c cursor) {
	if name := c.rest()[:notation.NameLength(c.rest())]; name != "" && l.Macros.Named(name) != nil {
		c.foundBytes(len(name), name)
	}
}

func (l *lexicon) ecu(c cursor) {
	if name, ok := l.Index.Catalog.ECU(c.Slice(c.at, c.at+1)); ok {
		c.found(c.at+1, name)
	}
}

// actor finds an ECU as the subject of a verb. It builds nothing, since a signal says who sends it.
func (l *lexicon) actor(c cursor) {
	if _, ok := l.Index.Catalog.ECU(c.Slice(c.at, c.at+1)); ok {
		c.found(c.at+1, "")
	}
}

func (l *lexicon) name(c cursor) {
	if c.Words[c.at].Class == grammar.Letters {
		c.found(c.at+1, c.Slice(c.at, c.at+1))
	}
}

// anyText finds a text in quotes, or else any words before a sign that ends a clause.
func (l *lexicon) anyText(c cursor) {
	if text, size := c.quoted(); size > 0 {
		c.foundBytes(size, strconv.Quote(text))
		return
	}
	for end := c.at + 1; end <= min(c.at+maxPhraseWords, len(c.Words)); end++ {
		key := c.Key(end - 1)
		if strings.ContainsAny(key, `,;()"`) || key == "." && (end == len(c.Words) || c.Words[end].Spaced) {
			return
		}
		c.found(end, strconv.Quote(c.Slice(c.at, end)))
	}
}
