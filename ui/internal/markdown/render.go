package markdown

import (
	"strconv"
	"strings"

	"github.com/yuin/goldmark/v2/ast"

	"daehwa/ui/internal/layout"
)

// maxDrawnWidth bounds rules and tables, whose size the source does not.
const maxDrawnWidth = 400

// A renderer lays out what a tree's block adds to its carry.
type renderer struct {
	page
	*tree
	bulletDepth int // how many bulleted items are open
}

func render(t *tree, width int) page {
	r := renderer{page: page{width: max(width, 1), out: make([]layout.Line, 0, strings.Count(t.source, "\n"))}, tree: t}
	r.children(t.root)
	return r.page
}

func (r *renderer) children(parent ast.Node) {
	for node := range parent.Children() {
		if r.beginsInBlock(node) && r.standsApart(node) {
			r.add(layout.Text{})
		}
		r.node(node)
	}
}

// standsApart reports whether a blank line goes before node. In a list that is
// as written, so that a later item never changes an earlier one.
func (r *renderer) standsApart(node ast.Node) bool {
	if node.PreviousSibling() == nil {
		return false
	}
	switch node.Parent().(type) {
	case *ast.List, *ast.ListItem:
		return followsBlankLine(r.source, r.openings[node].pos)
	}
	return true
}

func (r *renderer) node(node ast.Node) {
	switch node := node.(type) {
	case *ast.Paragraph:
		r.paragraph(node)
	case *ast.Heading:
		r.heading(node)
	case *ast.ThematicBreak:
		r.rule()
	case *ast.CodeBlock:
		r.code(node)
	case *formula:
		r.add(verbatim(r.lines(node.segments, r.blockStart))...)
	case *ast.HTMLBlock:
		r.add(verbatim(trimBlankTail(r.lines(node.Value.Segments(), r.blockStart)))...)
	case *ast.Blockquote:
		bar := layout.Styled("│ ", dim())
		r.push(bar, bar, r.beginsInBlock(node))
		r.children(node)
		r.pop()
	case *ast.ListItem:
		r.item(node)
	default:
		r.children(node)
	}
}

// paragraph lays out running text, and the table that it may end in.
func (r *renderer) paragraph(node ast.BlockNode) {
	lines := r.lines(node.Source(), 0)
	carried := len(lines) - len(r.lines(node.Source(), r.blockStart))
	if box, rest := r.checkbox(node); box != "" {
		if lines[0] = rest; node.Parent().Parent().(*ast.List).IsOrdered() {
			lines[0] = box + rest
		}
	}
	header := findTable(lines)
	if carried < header {
		r.add(inline(strings.Join(lines[carried:header], "\n"), plain())...)
	}
	if header == len(lines) || carried == len(lines) {
		return
	}
	// Each block sizes its own columns, so a table that goes on repeats its header.
	if header > 0 {
		r.add(layout.Text{})
	}
	r.place(parseTable(lines[header:], &r.passages).layOut(min(r.room(), maxDrawnWidth))...)
}

func (r *renderer) heading(node *ast.Heading) {
	if all := r.lines(node.Source(), 0); findTable(all) < len(all) {
		r.paragraph(node) // what looked like an underline is a rule below a table
		r.add(layout.Text{})
		r.rule()
		return
	}
	style := bold()
	if node.Level <= 2 {
		style = style.Foreground(magenta)
	}
	r.indent(layout.Styled(strings.Repeat("#", node.Level)+" ", dim()), r.beginsInBlock(node))
	if lines := r.lines(node.Source(), r.blockStart); len(lines) > 0 {
		r.add(inline(strings.Join(lines, "\n"), style)...)
	}
	r.pop()
}

func (r *renderer) rule() {
	r.place(layout.Styled(strings.Repeat("─", min(r.room(), maxDrawnWidth)), dim()))
}

func (r *renderer) item(node *ast.ListItem) {
	marker := strconv.Itoa(r.openings[node].number) + ". "
	if !node.Parent().(*ast.List).IsOrdered() {
		if marker, _ = r.checkbox(node.FirstChild()); marker == "" {
			marker = [...]string{"• ", "◦ "}[r.bulletDepth%2]
		}
		r.bulletDepth++
		defer func() { r.bulletDepth-- }()
	}
	r.indent(layout.Text{S: marker}, r.beginsInBlock(node))
	r.children(node)
	r.pop()
}

// checkbox returns the box that node starts with if it is the first paragraph
// of a task, and the rest of its first line.
func (r *renderer) checkbox(node ast.Node) (box, rest string) {
	paragraph, ok := node.(*ast.Paragraph)
	if !ok || node.PreviousSibling() != nil || node.Parent().Kind() != ast.KindListItem {
		return "", ""
	}
	line := r.lines(paragraph.Source()[:1], 0)[0]
	rest = strings.TrimLeft(line[min(len(line), len("[ ] ")):], " \t")
	switch {
	case rest == "":
	case strings.HasPrefix(line, "[ ] "):
		box = "☐ "
	case strings.HasPrefix(line, "[x] "), strings.HasPrefix(line, "[X] "):
		box = "☑ "
	}
	return box, rest
}
