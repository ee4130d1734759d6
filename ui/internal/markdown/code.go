package markdown

import (
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/yuin/goldmark/v2/ast"

	"daehwa/ui/internal/highlight"
	"daehwa/ui/internal/layout"
)

// code lays out a code block, indented under its info string if it has one.
func (r *renderer) code(node *ast.CodeBlock) {
	lines := trimBlankTail(r.lines(node.Value.Segments(), r.blockStart))
	info := node.Info.Value(r.bytes)
	if r.beginsInBlock(node) {
		for len(lines) > 0 && isBlank(lines[0]) {
			lines = lines[1:]
		}
		if info != "" || len(lines) == 0 {
			r.add(layout.Styled(strings.TrimSuffix("─ "+layout.Clean(info), " "), dim()))
		}
	}
	texts := verbatim(lines)
	r.colour(node, texts)
	r.indent(layout.Text{S: "  "}, false)
	r.add(texts...)
	r.pop()
}

// language returns the name that an info string such as "Go title=x" or
// "rust,ignore" starts with.
func language(info string) string {
	if end := strings.IndexAny(info, " \t,:{"); end >= 0 {
		info = info[:end]
	}
	return strings.ToLower(info)
}

// colour sets the spans of the lines that the block has of node, and returns
// the scanner's state after them.
func (t *tree) colour(node *ast.CodeBlock, lines []layout.Text) (state highlight.State) {
	scanner := highlight.For(language(node.Info.Value(t.bytes)))
	if scanner == nil {
		return state
	}
	if !t.beginsInBlock(node) {
		state = t.codeState
	}
	for i, line := range lines {
		var tokens []highlight.Token
		tokens, state = scanner.Scan(line.S, state)
		lines[i].Spans = make([]layout.Span, len(tokens))
		for j, token := range tokens {
			lines[i].Spans[j] = layout.Span{Start: token.Start, End: token.End, Style: tokenStyle(token.Kind)}
		}
	}
	return state
}

func tokenStyle(kind highlight.Kind) tcell.Style {
	switch kind {
	case highlight.Comment:
		return dim()
	case highlight.String, highlight.Added:
		return coloured(green)
	case highlight.Constant, highlight.Removed:
		return coloured(red)
	case highlight.Keyword:
		return coloured(magenta)
	case highlight.Name, highlight.Hunk:
		return coloured(cyan)
	case highlight.File:
		return bold()
	}
	return plain()
}

func verbatim(lines []string) []layout.Text {
	texts := make([]layout.Text, len(lines))
	for i, line := range lines {
		texts[i].S = layout.Clean(line)
	}
	return texts
}

func trimBlankTail(lines []string) []string {
	for len(lines) > 0 && isBlank(lines[len(lines)-1]) {
		lines = lines[:len(lines)-1]
	}
	return lines
}

func isBlank(line string) bool { return strings.Trim(line, " \t") == "" }
