package sheet

import (
	"regexp"
	"strings"
	"sync"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/util"
)

var (
	// struckText takes two tildes. GitHub also takes one, which in a sheet is a range, as in 40~60.
	struckText = regexp.MustCompile(`~~(.+?)~~`)
	// product is an asterisk that multiplies.
	product = regexp.MustCompile(`([A-Za-z\d)])\*([A-Za-z\d(])`)
)

var inlineParser = sync.OnceValue(func() parser.Parser {
	return parser.New(
		parser.WithDefaultParsers(false),
		parser.WithBlockParsers(util.Prioritized(parser.NewParagraphParser(), 0)),
		parser.WithInlineParsers(
			util.Prioritized(parser.NewCodeSpanParser(), 0), util.Prioritized(parser.NewLinkParser(), 1),
			util.Prioritized(parser.NewRawHTMLParser(), 2), util.Prioritized(parser.NewEmphasisParser(), 3)))
})

// plain returns a line of Markdown without its marks.
func plain(line string) richText {
	if !strings.ContainsAny(line, "*_`[<&\\~") {
		return richText{text: tidy(line)}
	}
	line = struckText.ReplaceAllString(strings.TrimSpace(line), "<del>$1</del>")
	if !strings.Contains(line, "`") { // in code, an escape would stay
		for product.MatchString(line) {
			line = product.ReplaceAllString(line, `$1\*$2`)
		}
	}
	r := inlineReader{source: []byte(line)}
	r.read(inlineParser().Parse(r.source))
	return flatten(r.runs, font{})
}

// An inlineReader collects the runs of a line.
type inlineReader struct {
	source []byte
	font   font
	runs   []run
}

func (r *inlineReader) add(text string) { r.runs = append(r.runs, run{text, new(r.font)}) }

func (r *inlineReader) read(node ast.Node) {
	switch node := node.(type) {
	case *ast.Text:
		r.add(node.Value.Value(r.source))
	case *ast.CodeSpan:
		r.add(node.Value.Value(r.source))
	case *ast.RawHTML:
		r.tag(node.Value.Value(r.source))
	case *ast.Image: // it must not pass for its caption
		r.add("(image) ")
	}
	for child := range node.Children() {
		r.read(child)
	}
}

// tag keeps what is no known tag as text, since <v> is a place for test data.
func (r *inlineReader) tag(text string) {
	name, _, _ := strings.Cut(strings.ToLower(strings.Trim(text, "</> ")), " ")
	opens := !strings.HasPrefix(text, "</")
	if len(name) == 1 && opens && !strings.Contains(strings.ToLower(string(r.source)), "</"+name+">") {
		name = "" // <S> and <B> that are never closed
	}
	switch name {
	case "br", "p", "li", "div":
		r.add("\n")
	case "del", "s", "strike":
		r.font.struck = opens
	case "sup":
		r.font.raised = opens
	case "sub":
		r.font.lowered = opens
	case "b", "i", "u", "em", "strong", "code", "kbd", "span", "font", "ul", "ol", "a", "ins", "mark":
	default:
		r.add(text)
	}
}
