// Package targettest has what tests of the targets share: a document that uses
// every construct, and readers that tell from a script's text what it does.
package targettest

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/types"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// A Trace is what one case does, in words that are the same for every target:
//
//	set Ignition 1
//	wait 0.5
//	within 2 (Lamp == 1 or Speed > 30)
//
// Branches and loops are kept, and closed by "end". A signal has its bare name,
// and a macro's arguments are sorted, since Python may name them in any order.
type Trace struct {
	Function string
	Events   []string
}

// Same fails the test unless each case of a SIMVA script does what the case in
// its place in a CAPL module does. It returns the script's traces. aliases maps
// the bare names of signals and macros that differ in CAPL to those in Python.
func Same(t testing.TB, script, module []byte, aliases map[string]string) []Trace {
	t.Helper()
	python, capl := SIMVA(t, script), CAPL(t, module, aliases)
	if len(python) != len(capl) || len(python) == 0 {
		t.Fatalf("SIMVA has %d cases, and CAPL has %d", len(python), len(capl))
	}
	for i, p := range python {
		if !slices.Equal(p.Events, capl[i].Events) {
			t.Errorf("%s differs\nSIMVA: %s\nCAPL:  %s", p.Function, strings.Join(p.Events, "; "), strings.Join(capl[i].Events, "; "))
		}
	}
	return python
}

// A node is a line of code, and the lines that are indented under it.
type node struct {
	text     string
	children []*node
}

// outline nests the lines of code by their indentation. clean returns a line
// without what has no effect, keeping its indentation.
func outline(code []byte, clean func(line string) string) []*node {
	root := &node{}
	open, indents := []*node{root}, []int{-1}
	for line := range strings.Lines(string(code)) {
		line = clean(line)
		n := &node{text: strings.TrimSpace(line)}
		if n.text == "" {
			continue
		}
		indent := len(line) - len(strings.TrimLeft(line, " "))
		for indents[len(indents)-1] >= indent {
			open, indents = open[:len(open)-1], indents[:len(indents)-1]
		}
		parent := open[len(open)-1]
		parent.children = append(parent.children, n)
		open, indents = append(open, n), append(indents, indent)
	}
	return root.children
}

// A reader reads expressions, which in both languages are Go but for a few tokens.
// It fails the test on anything that it does not know.
type reader struct {
	testing.TB
	aliases map[string]string
}

func (r reader) parse(code string) ast.Expr {
	e, err := parser.ParseExpr(code)
	if err != nil {
		r.Fatalf("cannot read %s: %v", code, err)
	}
	return ast.Unparen(e)
}

// call returns "" if e is no call.
func (r reader) call(e ast.Expr) (function string, args []ast.Expr) {
	if c, ok := ast.Unparen(e).(*ast.CallExpr); ok {
		return r.word(c.Fun), c.Args
	}
	return "", nil
}

// word returns a number, a quoted text or a bare name.
func (r reader) word(e ast.Expr) string {
	switch e := e.(type) {
	case *ast.SelectorExpr:
		return r.word(e.Sel)
	case *ast.Ident:
		if alias, ok := r.aliases[e.Name]; ok {
			return alias
		}
		return e.Name
	case *ast.CallExpr:
		if function, args := r.call(e); function == "getattr" {
			return r.text(args[1])
		}
	}
	if code := types.ExprString(e); !strings.HasPrefix(code, `"`) {
		return format(r.number(e))
	}
	return strconv.Quote(r.text(e))
}

func (r reader) words(args []ast.Expr) string {
	words := make([]string, len(args))
	for i, arg := range args {
		words[i] = r.word(arg)
	}
	return strings.Join(words, " ")
}

func (r reader) text(e ast.Expr) string {
	text, err := strconv.Unquote(types.ExprString(e))
	if err != nil {
		r.Fatalf("%s is not a text", types.ExprString(e))
	}
	return text
}

func (r reader) number(e ast.Expr) float64 {
	code := types.ExprString(e)
	if n, err := strconv.ParseInt(code, 0, 64); err == nil {
		return float64(n)
	}
	v, err := strconv.ParseFloat(code, 64)
	if err != nil {
		r.Fatalf("%s is not a number", code)
	}
	return v
}

func format(v float64) string { return strconv.FormatFloat(v, 'g', 12, 64) }

func (r reader) macro(function string, args []ast.Expr) string {
	words := make([]string, len(args))
	for i, arg := range args {
		words[i] = r.word(arg)
	}
	slices.Sort(words)
	return fmt.Sprintf("call %s(%s)", function, strings.Join(words, ", "))
}

func block(header string, body []string) []string {
	return slices.Concat([]string{header}, body, []string{"end"})
}

func branch(c condition, then, otherwise []string) []string {
	if len(otherwise) > 0 {
		then = slices.Concat(then, []string{"else"}, otherwise)
	}
	return block("if "+c.String(), then)
}
