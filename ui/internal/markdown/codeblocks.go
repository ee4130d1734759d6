package markdown

import (
	"strings"

	"github.com/yuin/goldmark/v2/ast"
)

// A CodeBlock is the source of a code block, without its fence or the indent of what holds it.
type CodeBlock struct{ Language, Code string }

// CodeBlocks returns the code blocks of a reply that are not empty, in order.
func CodeBlocks(reply string) (blocks []CodeBlock) {
	t := parse(carry{}, reply)
	var visit func(ast.Node)
	visit = func(node ast.Node) {
		if code, ok := node.(*ast.CodeBlock); ok {
			if lines := trimBlankTail(t.lines(code.Value.Segments(), 0)); len(lines) > 0 {
				blocks = append(blocks, CodeBlock{language(code.Info.Value(t.bytes)), strings.Join(lines, "\n")})
			}
		}
		for child := node.FirstChild(); child != nil; child = child.NextSibling() {
			visit(child)
		}
	}
	visit(t.root)
	return blocks
}
