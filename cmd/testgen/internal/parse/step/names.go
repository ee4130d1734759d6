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

func (l *lexicon) ecu(c cursor) {
	if name, ok := l.Index.Catalog.ECU(c.Slice(c.at, c.at+1)); ok {
		c.found(c.at+1, name)
	}
}

func (l *lexicon) name(c cursor) {
	if c.Words[c.at].Class == grammar.Letters {
		c.found(c.at+1, c.Slice(c.at, c.at+1))
	}
}

// remark finds the words up to a closing bracket.
func (l *lexicon) remark(c cursor) {
	if size := strings.IndexAny(c.rest(), "()"); c.mode == leniently && size > 0 {
		text := strings.TrimSpace(c.rest()[:size])
		c.foundBytes(len(text), strconv.Quote(text))
	}
}

// caption finds the words from the start of a text up to a colon.
func (l *lexicon) caption(c cursor) {
	if size := strings.IndexByte(c.rest(), ':'); c.mode == leniently && c.at == 0 && size > 0 {
		text := strings.TrimSpace(c.rest()[:size])
		c.foundBytes(len(text), strconv.Quote(text))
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
