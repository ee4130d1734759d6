package markdown

import (
	"strings"

	"github.com/yuin/goldmark/v2/ast"

	"daehwa/ui/internal/highlight"
)

// A carry puts the parser back in the state it had at a cut.
type carry struct {
	source    string          // Markdown that is parsed before the block, and not shown
	numbers   []int           // of the list items that source opens
	codeState highlight.State // of the code that source opens
}

const (
	closedFiller    = "#" // an empty heading: a sibling that no later line can join
	paragraphFiller = "x"
	codeIndent      = "    "
	maxCarriedInfo  = 64
)

// carry returns what the text after t needs in order to go on from it.
func (t *tree) carry() carry {
	if strings.Trim(t.source, " \t\r\n") == "" {
		return carry{}
	}
	var (
		source  strings.Builder
		numbers []int
		margin  string // continues the containers opened so far
	)
	write := func(line string) { source.WriteString(margin + line + "\n") }
	write(closedFiller)
	for _, node := range t.open {
		switch node := node.(type) {
		case *ast.Blockquote:
			margin += "> "
			write(closedFiller)
		case *ast.ListItem:
			opening := t.openings[node]
			marker := opening.line[:strings.IndexAny(opening.line, "-+*.)")+1]
			if node.HasChildren() {
				marker += spaces(node.Offset()-len(marker)) + closedFiller
			}
			write(marker)
			margin += spaces(node.Offset())
			numbers = append(numbers, opening.number)
		}
	}
	leaf := t.openLeaf()
	for _, line := range t.reopen(leaf) {
		write(line)
	}
	switch {
	case t.midLine:
		if leaf == nil {
			write(paragraphFiller)
		}
		// So far indented, the rest of the line can neither open nor close anything.
		source.WriteString(margin + codeIndent)
	case followsBlankLine(t.source, len(t.source)):
		write("")
	}
	next := carry{source: source.String(), numbers: numbers}
	if code, ok := leaf.(*ast.CodeBlock); ok {
		next.codeState = t.colour(code, verbatim(t.lines(code.Value.Segments(), t.blockStart)))
	}
	return next
}

// reopen returns the lines that start a leaf of the same kind.
func (t *tree) reopen(leaf ast.Node) []string {
	switch leaf := leaf.(type) {
	case *ast.Paragraph:
		lines := t.lines(leaf.Source(), 0)
		if header := findTable(lines); header < len(lines) {
			// Indented, so that a header such as "2) a | b" stays in the paragraph.
			return []string{paragraphFiller, codeIndent + lines[header], codeIndent + lines[header+1]}
		}
		return []string{paragraphFiller}
	case *ast.CodeBlock:
		if leaf.CodeBlockKind == ast.CodeBlockKindIndented {
			return []string{codeIndent + paragraphFiller}
		}
		line := strings.TrimRight(t.openings[leaf].line, "\r\n")
		info := strings.TrimLeft(strings.TrimLeft(line, " \t"), "`~")
		return []string{line[:len(line)-len(info)] + info[:min(len(info), maxCarriedInfo)]}
	case *formula:
		return []string{leaf.opener}
	case *ast.HTMLBlock:
		return []string{htmlOpener(leaf.HTMLBlockKind)}
	}
	return nil
}

// htmlOpener returns a line that starts HTML with the same end condition as kind.
func htmlOpener(kind ast.HTMLBlockKind) string {
	switch kind {
	case ast.HTMLBlockKind1:
		return "<pre>"
	case ast.HTMLBlockKind2:
		return "<!--"
	case ast.HTMLBlockKind3:
		return "<?"
	case ast.HTMLBlockKind4:
		return "<!X"
	case ast.HTMLBlockKind5:
		return "<![CDATA["
	}
	return "<div>"
}

func spaces(n int) string { return strings.Repeat(" ", max(n, 0)) }
