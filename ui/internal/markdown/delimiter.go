package markdown

import (
	"bytes"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
	"github.com/yuin/goldmark/v2/util"
)

// maxAddressBytes bounds the look back for the start of an address.
const maxAddressBytes = 256

// delimiters parses emphasis and strikethrough, by rules that suit Korean.
type delimiters struct{}

// Trigger implements [parser.InlineParser].
func (delimiters) Trigger() []byte { return []byte("*_~") }

// Parse implements [parser.InlineParser].
func (delimiters) Parse(_ ast.Node, reader text.Reader, pc parser.Context) ast.Node {
	line, segment := reader.PeekLine()
	char := line[0]
	rest := bytes.TrimLeft(line, string(char))
	length := len(line) - len(rest)
	after := ' '
	if len(rest) > 0 {
		after, _ = utf8.DecodeRune(rest)
	}
	before := reader.PrecedingCharacter()
	opens, closes := flanks(after, before), flanks(before, after)
	switch {
	case char == '_': // not within a word, nor in the likes of https://host/__main__.html
		opens, closes = opens && (!closes || util.IsPunctRune(before)), closes && (!opens || util.IsPunctRune(after))
		opens = opens && !endsInAddress(reader.Source()[:segment.Start])
	case char == '*' && unicode.IsDigit(before) && unicode.IsDigit(after): // 2*3*4 must not read as 234
		opens, closes = false, false
	case char == '~' && length != 2: // one tilde marks a range: 3~5일
		opens, closes = false, false
	}
	run := text.NewSingleLineValueFromSegment(segment.WithStop(segment.Start+length), reader.Decoder())
	reader.Advance(length)
	if !opens && !closes {
		return ast.NewText(run)
	}
	delimiter := parser.NewDelimiter(opens, closes, length, char, pairing(char))
	delimiter.Value = run
	pc.PushDelimiter(delimiter)
	return delimiter
}

// flanks reports whether a delimiter can hold the text on its inner side.
// CommonMark wants a space or punctuation outside of inner punctuation, but a
// Korean particle follows with neither: **굵게(예)**는.
func flanks(inner, outer rune) bool {
	if util.IsSpaceRune(inner) {
		return false
	}
	return !util.IsPunctRune(inner) || util.IsSpaceRune(outer) || util.IsPunctRune(outer) || isCJK(inner) || isCJK(outer)
}

func isCJK(r rune) bool {
	isPunctuation := '\u3000' <= r && r <= '\u303f' || '\uff00' <= r && r <= '\uffef'
	return isPunctuation || r >= utf8.RuneSelf && unicode.In(r, unicode.Hangul, unicode.Han, unicode.Hiragana, unicode.Katakana)
}

func endsInAddress(s []byte) bool {
	s = s[max(len(s)-maxAddressBytes, 0):]
	return bytes.Contains(s[bytes.LastIndexAny(s, " \t\n")+1:], []byte("://"))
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
