package markdown

import (
	"strings"

	"github.com/gdamore/tcell/v2"
	"github.com/yuin/goldmark/v2/ast"

	"daehwa/ui/internal/layout"
)

// code lays out a code block, indented under its info string if it has one.
func (r *renderer) code(node *ast.CodeBlock) {
	lines := trimBlankTail(r.lines(node.Value.Segments(), r.own))
	info := node.Info.Value(r.bytes)
	if r.owns(node) {
		for len(lines) > 0 && isBlank(lines[0]) {
			lines = lines[1:]
		}
		if info != "" || len(lines) == 0 {
			r.add(layout.Styled(strings.TrimSuffix("─ "+layout.Clean(info), " "), dim()))
		}
	}
	texts := verbatim(lines)
	switch name := language(info); name {
	case "diff", "patch", "udiff":
		for i, line := range texts {
			texts[i] = layout.Styled(line.S, diffStyle(line.S))
		}
	default:
		r.colour(name, texts)
	}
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

func diffStyle(line string) tcell.Style {
	switch {
	case strings.HasPrefix(line, "+++ "), strings.HasPrefix(line, "--- "), strings.HasPrefix(line, "diff "):
		return bold()
	case strings.HasPrefix(line, "@@"):
		return coloured(cyan)
	case strings.HasPrefix(line, "+"):
		return coloured(green)
	case strings.HasPrefix(line, "-"):
		return coloured(red)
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
