package markdown

import (
	"bytes"
	"strconv"
	"strings"
	"sync"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
	"github.com/yuin/goldmark/v2/util"

	"daehwa/ui/internal/highlight"
)

// maxDepth bounds nesting, of which a quote takes one level and a list two.
// Deeper markers are shown as text.
const maxDepth = 32

// A tree is the structure of one block, down to paragraphs.
type tree struct {
	source     string // the carry, then the block, then a line end if it had none
	bytes      []byte // source, as goldmark takes it
	blockStart int    // where the block starts in source
	midLine    bool   // the block does not end with a line end
	root       ast.Node
	openings   map[ast.Node]opening
	open       []ast.Node      // at the end of source, outermost first
	carried    []int           // the numbers not yet given to the carry's items
	codeState  highlight.State // of the code that the carry reopens
}

// An opening is how a node began, which goldmark does not keep.
type opening struct {
	pos    int
	line   string // from pos
	number int    // shown, for an item of an ordered list
}

var treeKey = parser.NewContextKey()

// blockParser leaves link reference definitions as paragraphs: they are to be
// seen, and may lie in another block than their links.
var blockParser = sync.OnceValue(func() parser.Parser {
	var parsers []util.PrioritizedValue[parser.BlockParser]
	for priority, p := range []recordingParser{
		{parser.NewSetextHeadingParser(), shortUnderline},
		{parser.NewThematicBreakParser(), nil},
		{parser.NewListParser(), tooDeep},
		{parser.NewListItemParser(), nil},
		{parser.NewCodeBlockParser(), nil},
		{parser.NewATXHeadingParser(), nil},
		{parser.NewFencedCodeBlockParser(), nil},
		{parser.NewBlockquoteParser(), tooDeep},
		{parser.NewHTMLBlockParser(), nil},
		{formulas{}, nil},
		{parser.NewParagraphParser(), nil},
	} {
		parsers = append(parsers, util.Prioritized[parser.BlockParser](p, priority))
	}
	return parser.New(parser.WithDefaultParsers(false), parser.WithBlockParsers(parsers...))
})

func parse(before carry, block string) *tree {
	t := &tree{
		source:     before.source + block,
		blockStart: len(before.source),
		midLine:    !strings.HasSuffix(block, "\n"),
		openings:   map[ast.Node]opening{},
		carried:    before.numbers,
		codeState:  before.codeState,
	}
	if t.midLine {
		t.source += "\n"
	}
	context := parser.NewContext()
	context.Set(treeKey, t)
	t.bytes = []byte(t.source)
	t.root = blockParser().Parse(t.bytes, parser.WithContext(context))
	return t
}

// A recordingParser is a goldmark parser that fills in the tree as it goes.
type recordingParser struct {
	parser.BlockParser
	refuses func(parent ast.Node, line []byte) bool // or nil
}

// Open implements [parser.BlockParser].
func (o recordingParser) Open(parent ast.Node, reader text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, segment := reader.PeekLine()
	if o.refuses != nil && o.refuses(parent, line) {
		return nil, parser.NoChildren
	}
	node, state := o.BlockParser.Open(parent, reader, pc)
	if node == nil {
		return nil, state
	}
	t := pc.Get(treeKey).(*tree)
	start := opening{pos: segment.Start, line: spaces(segment.Padding) + t.source[segment.Start:segment.Stop]}
	if _, ok := node.(*ast.ListItem); ok {
		start.number = t.number(start, parent.LastChild())
	}
	if state&parser.RequireParagraph != 0 { // an underline: its heading began earlier
		start = t.openings[parent.LastChild()]
	}
	t.openings[node] = start
	return node, state
}

// Close implements [parser.BlockParser].
func (o recordingParser) Close(node ast.Node, reader text.Reader, pc parser.Context) {
	t := pc.Get(treeKey).(*tree)
	if line, _ := reader.PeekLine(); line == nil && t.open == nil {
		for _, open := range pc.OpenedBlocks() {
			t.open = append(t.open, open.Node)
		}
	}
	o.BlockParser.Close(node, reader, pc)
}

// shortUnderline keeps a line from flashing as a heading when the "-" of a
// list arrives below it.
func shortUnderline(_ ast.Node, line []byte) bool { return len(bytes.TrimSpace(line)) < 3 }

func tooDeep(parent ast.Node, _ []byte) bool {
	if _, ok := parent.(*ast.List); ok {
		return false // a further item, which the list parser must see
	}
	depth := 0
	for node := parent; node != nil; node = node.Parent() {
		depth++
	}
	return depth > maxDepth
}

// number returns an item's number as written, but counts on through "1. 1. 1.".
func (t *tree) number(item opening, previous ast.Node) int {
	if item.pos < t.blockStart && len(t.carried) > 0 {
		number := t.carried[0]
		t.carried = t.carried[1:]
		return number
	}
	written, _ := strconv.Atoi(strings.TrimSpace(item.line[:strings.IndexAny(item.line, "-+*.)")])) // 0 for a bullet
	if written == 1 && previous != nil {
		return t.openings[previous].number + 1
	}
	return written
}

// beginsInBlock reports whether node begins in the block, and not in its carry.
func (t *tree) beginsInBlock(node ast.Node) bool { return t.openings[node].pos >= t.blockStart }

// openLeaf returns the paragraph, code, formula or HTML that a further line could join, or nil.
func (t *tree) openLeaf() ast.Node {
	if len(t.open) == 0 {
		return nil
	}
	switch last := t.open[len(t.open)-1].(type) {
	case *ast.Paragraph, *ast.CodeBlock, *ast.HTMLBlock:
		return last
	case *formula:
		if last.closer != "" {
			return last
		}
	}
	return nil
}

// lines returns what the segments hold at and after from, without line ends.
func (t *tree) lines(segments []text.Segment, from int) []string {
	lines := make([]string, 0, len(segments))
	for _, segment := range segments {
		if segment.Stop <= from {
			continue
		}
		line := t.source[max(segment.Start, from):segment.Stop]
		if segment.Start >= from {
			line = spaces(segment.Padding) + line
		}
		lines = append(lines, strings.TrimSuffix(strings.TrimSuffix(line, "\n"), "\r"))
	}
	return lines
}
