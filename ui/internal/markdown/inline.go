package markdown

import (
	"strings"
	"sync"

	"github.com/gdamore/tcell/v2"
	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/util"

	"daehwa/ui/internal/layout"
)

// inlineParser takes all of its input for one paragraph.
var inlineParser = sync.OnceValue(func() parser.Parser {
	return parser.New(
		parser.WithDefaultParsers(false),
		parser.WithBlockParsers(util.Prioritized(parser.NewParagraphParser(), 0)),
		parser.WithInlineParsers(
			util.Prioritized(parser.NewCodeSpanParser(), 0),
			util.Prioritized(parser.NewLinkParser(), 1),
			util.Prioritized(parser.NewAutoLinkParser(), 2),
			util.Prioritized(parser.NewRawHTMLParser(), 3),
			util.Prioritized[parser.InlineParser](delimiters{}, 4),
		),
	)
})

// An inliner turns the inside of a paragraph into styled lines.
type inliner struct {
	source []byte
	inCell bool // where <br> is the only way to break a line, and \| is a bar even in code
	line   builder
	lines  []layout.Text
}

// inline returns source's lines, at least one, on top of the given style.
func inline(source string, style tcell.Style) []layout.Text {
	return new(inliner).run(source, style)
}

func (in *inliner) run(source string, style tcell.Style) []layout.Text {
	source = strings.Trim(source, " \t")
	if strings.ContainsAny(source, "\n\\&`[<*_~") {
		in.source = []byte(maskLiterals(source))
		in.children(inlineParser().Parse(in.source), style)
	} else {
		in.line.write(layout.Clean(source), style)
	}
	in.endLine()
	return in.lines
}

// write is the only way from the parser to a line, so that whatever was decoded is cleaned.
func (in *inliner) write(s string, style tcell.Style) { in.line.write(layout.Clean(unmask(s)), style) }

func (in *inliner) endLine() { in.lines = append(in.lines, in.line.take()) }

func (in *inliner) children(parent ast.Node, style tcell.Style) {
	for node := range parent.Children() {
		in.node(node, style)
	}
}

func (in *inliner) node(node ast.Node, style tcell.Style) {
	switch node := node.(type) {
	case *ast.Text:
		in.write(node.Value.Value(in.source), style)
		if node.SoftLineBreak() || node.HardLineBreak() {
			in.endLine()
		}
	case *ast.CodeSpan: // keeps its backticks, to stand out where there is no colour
		in.write("`", style.Dim(true))
		code := node.Value.Value(in.source)
		if in.inCell {
			code = strings.ReplaceAll(unmask(code), `\|`, "|")
		}
		in.write(code, style.Foreground(cyan))
		in.write("`", style.Dim(true))
	case *ast.Emphasis:
		in.children(node, style.Italic(true))
	case *ast.Strong:
		in.children(node, style.Bold(true))
	case *strikethrough:
		in.children(node, style.StrikeThrough(true))
	case *ast.AutoLink:
		in.write(node.Label.Str(in.source), style.Underline(true))
	case *ast.Link:
		in.link(node, style)
	case *ast.Image:
		in.image(node, style)
	case *ast.RawHTML:
		in.html(node.Value.Str(in.source), style)
	default:
		in.children(node, style)
	}
}

func (in *inliner) link(node *ast.Link, style tcell.Style) {
	lines, start := len(in.lines), in.line.s.Len()
	in.children(node, style.Underline(true))
	address := node.Destination.Value(in.source)
	if len(in.lines) == lines && in.line.s.String()[start:] == unmask(address) {
		address = ""
	}
	in.target(address, node.Title.Value(in.source), style)
}

func (in *inliner) image(node *ast.Image, style tcell.Style) {
	in.write("[image", style.Dim(true))
	if node.HasChildren() {
		in.write(": ", style.Dim(true))
		in.children(node, style)
	}
	in.write("]", style.Dim(true))
	in.target(node.Destination.Value(in.source), node.Title.Value(in.source), style)
}

// target shows where a link leads, since its text can claim anything.
func (in *inliner) target(address, title string, style tcell.Style) {
	if title != "" {
		address = strings.TrimPrefix(address+` "`+strings.ReplaceAll(title, "\n", " ")+`"`, " ")
	}
	if address != "" {
		in.write(" ("+address+")", style.Dim(true))
	}
}

func (in *inliner) html(tag string, style tcell.Style) {
	if in.inCell && strings.EqualFold(strings.TrimRight(tag, " />"), "<br") {
		in.endLine()
		return
	}
	for i, line := range strings.Split(tag, "\n") {
		if i > 0 {
			in.endLine()
		}
		in.write(line, style)
	}
}
