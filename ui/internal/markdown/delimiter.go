package markdown

import (
	"bytes"
	"strings"
	"unicode"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
	"github.com/yuin/goldmark/v2/util"
)

// maxWordBytes bounds the look to either side of a run.
const maxWordBytes = 256

// delimiters parses emphasis and strikethrough, by rules that suit Korean and
// that leave products, patterns and names alone.
type delimiters struct{}

// Trigger implements [parser.InlineParser].
func (delimiters) Trigger() []byte { return []byte("*_~") }

// Parse implements [parser.InlineParser].
func (delimiters) Parse(_ ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	line, segment := reader.PeekLine()
	char := line[0]
	rest := bytes.TrimLeft(line, string(char))
	length := len(line) - len(rest)
	before := reader.Source()[max(segment.Start-maxWordBytes, 0):segment.Start]
	before = before[bytes.LastIndexAny(before, " \t\n")+1:]
	after := rest[:min(len(rest), maxWordBytes)]
	if end := bytes.IndexAny(after, " \t\n"); end >= 0 {
		after = after[:end]
	}
	opens, closes := run{char, length, string(before), string(after)}.roles()
	value := text.NewSingleLineValueFromSegment(segment.WithStop(segment.Start+length), reader.Decoder())
	reader.Advance(length)
	if !opens && !closes {
		return ast.NewText(value)
	}
	delimiter := parser.NewDelimiter(opens, closes, length, char, pairing(char))
	delimiter.Value = value
	pc.PushDelimiter(delimiter)
	return delimiter
}

// A run is one delimiter, repeated, and the rest of its word on either side.
type run struct {
	char          byte
	length        int
	before, after string
}

// roles reports whether the run can open and close emphasis.
func (r run) roles() (opens, closes bool) {
	previous, next := lastRune(r.before), firstRune(r.after)
	opens, closes = flanks(next, previous), flanks(previous, next)
	switch {
	case r.char == '~': // one tilde marks a range: 3~5일
		return opens && r.length == 2, closes && r.length == 2
	case r.length > 3: // 010-****-1234
		return false, false
	case r.char == '_': // not within a word
		opens, closes = opens && (!closes || util.IsPunctRune(previous)), closes && (!opens || util.IsPunctRune(next))
		inPattern := previous == '*' && !strings.HasSuffix(r.before, "**") // *_test.go
		return opens && r.startsPhrase() && !inPattern && !r.startsSnakeCase(), closes && !r.precedesPathPart()
	case r.length == 1:
		return opens && r.startsPhrase() && !r.startsPattern(), closes && r.endsPhrase()
	case r.isPower():
		return false, closes && r.endsStrong()
	}
	if isSeparator(next) && (isSeparator(previous) || previous == ',') { // a/**/b,**/c
		return false, false
	}
	return opens && !strings.HasPrefix(r.after, "/*"), closes // not **/*.go
}

// startsPhrase is false within a*b, src/_tmp, (a)*b, .*, obj._x and an address.
func (r run) startsPhrase() bool {
	previous := lastRune(r.before)
	switch {
	case strings.Contains(r.before, "://"):
		return false
	case previous > unicode.MaxASCII:
		return !isInWord(previous) && !isMask(previous) || isUnspaced(previous)
	}
	return strings.ContainsRune(` ([{"'*_~-:,;=>|`, previous)
}

// startsSnakeCase reports the underscore of _private_name.
func (r run) startsSnakeCase() bool {
	name := r.after[:len(r.after)-len(strings.TrimLeftFunc(r.after, isInName))]
	return strings.Contains(strings.Trim(name, "_"), "_")
}

// startsPattern reports the star of *.go, */bin, *_test.go or COUNT(*).
func (r run) startsPattern() bool {
	return r.precedesPathPart() || strings.ContainsRune("_)]},", firstRune(r.after)) || strings.HasPrefix(r.after, ".*")
}

// endsPhrase is false within a*b, src/*, (*p) and *.go. A particle may follow: *기울임*도.
func (r run) endsPhrase() bool {
	previous, next := lastRune(r.before), firstRune(r.after)
	isProduct := isInWord(next) && !isCJK(next) || next == '(' && !isCJK(previous)
	return !isProduct && !isSeparator(previous) && previous != '(' && !r.precedesPathPart()
}

// precedesPathPart reports whether an extension or a further part of a path follows.
func (r run) precedesPathPart() bool {
	extension, dotted := strings.CutPrefix(r.after, ".")
	return dotted && isAlphanumeric(firstRune(extension)) || isSeparator(firstRune(r.after))
}

// endsStrong reports whether what looks like a power may end emphasis: **B**old, **a b**(c).
func (r run) endsStrong() bool {
	return !isDigit(firstRune(r.after)) || strings.Contains(r.before, "**")
}

// isPower tells x**2 and (a)**(b) from un**believ**able.
func (r run) isPower() bool {
	previous, next := lastRune(r.before), firstRune(r.after)
	isOperand := func(c rune, signs string) bool { return isInWord(c) && !isCJK(c) || strings.ContainsRune(signs, c) }
	if !isOperand(previous, ")]") || !isOperand(next, "(") && !isNegative(r.after) {
		return false
	}
	letters, rest, closed := strings.Cut(r.after, "**")
	isChain := len(letters) < 2 && startsWord(rest) // a**b**c
	return !closed || isChain || strings.TrimFunc(letters, unicode.IsLetter) != ""
}

func isNegative(s string) bool { return len(s) > 1 && s[0] == '-' && isDigit(rune(s[1])) }

func isSeparator(r rune) bool { return r == '/' || r == maskedBackslash }

// flanks reports whether a delimiter can hold the text on its inner side.
// CommonMark wants a space or punctuation outside of inner punctuation, but a
// Korean particle follows with neither: **굵게(예)**는.
func flanks(inner, outer rune) bool {
	if util.IsSpaceRune(inner) {
		return false
	}
	return !util.IsPunctRune(inner) || util.IsSpaceRune(outer) || util.IsPunctRune(outer) || isCJK(inner) || isCJK(outer)
}

// A pairing matches the runs of one delimiter.
type pairing byte

// IsDelimiter implements [parser.DelimiterProcessor].
func (p pairing) IsDelimiter(char byte) bool { return char == byte(p) }

// CanOpenCloser implements [parser.DelimiterProcessor].
func (pairing) CanOpenCloser(opener, closer *parser.Delimiter) bool {
	return opener.Char == closer.Char
}

// OnMatch implements [parser.DelimiterProcessor].
func (p pairing) OnMatch(length int) ast.Node {
	switch {
	case p == '~':
		node := new(strikethrough)
		node.Init(node)
		return node
	case length == 1:
		return ast.NewEmphasis()
	}
	return ast.NewStrong()
}

// A strikethrough is emphasis drawn another way.
type strikethrough struct{ ast.Emphasis }
