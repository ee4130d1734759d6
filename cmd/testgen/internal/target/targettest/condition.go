package targettest

import (
	"go/ast"
	"go/token"
	"go/types"
	"strings"
)

// A condition is a comparison in words, or joins operands with "and" or "or".
type condition struct {
	text     string
	operands []condition
}

func comparison(words ...string) condition { return condition{text: strings.Join(words, " ")} }

func (c condition) String() string {
	if c.operands == nil {
		return c.text
	}
	parts := make([]string, len(c.operands))
	for i, operand := range c.operands {
		parts[i] = operand.String()
	}
	return "(" + strings.Join(parts, " "+c.text+" ") + ")"
}

// checks returns the events that check c now, one comparison at a time.
func (c condition) checks() (events []string) {
	switch {
	case c.operands == nil:
		return []string{"now " + c.text}
	case c.text == "or" && len(c.operands) > 1:
		return branch(c.operands[0], c.operands[0].checks(), condition{"or", c.operands[1:]}.checks())
	}
	for _, operand := range c.operands {
		events = append(events, operand.checks()...)
	}
	return events
}

var ranges = map[token.Token]string{token.LEQ: "between", token.LSS: "inside"}

func (r reader) condition(e ast.Expr) condition {
	b, ok := ast.Unparen(e).(*ast.BinaryExpr)
	if !ok {
		r.Fatalf("%s is not a condition", types.ExprString(e))
	}
	left, nested := b.X.(*ast.BinaryExpr)
	switch {
	case nested && ranges[b.Op] != "" && left.Op == b.Op: // a < x < b
		return comparison(r.signal(left.Y), ranges[b.Op], r.word(left.X), r.word(b.Y))
	case nested && b.Op == token.LAND && isNumber(left.X): // a < x && x < b
		right, ok := b.Y.(*ast.BinaryExpr)
		if !ok || right.Op != left.Op || r.signal(right.X) != r.signal(left.Y) {
			r.Fatalf("%s is not a range", types.ExprString(e))
		}
		return comparison(r.signal(left.Y), ranges[left.Op], r.word(left.X), r.word(right.Y))
	case b.Op == token.LAND || b.Op == token.LOR:
		c := condition{text: map[token.Token]string{token.LAND: "and", token.LOR: "or"}[b.Op], operands: []condition{r.condition(b.X)}}
		if nested && left.Op == b.Op {
			c.operands = c.operands[0].operands
		}
		c.operands = append(c.operands, r.condition(b.Y))
		return c
	}
	switch function, args := r.succeeded(b); function {
	case "checkSignalMatch":
		return comparison(r.word(args[0]), "==", r.word(args[1]))
	case "checkSignalInRange":
		return comparison(r.word(args[0]), "between", r.words(args[1:]))
	}
	return comparison(r.signal(b.X), b.Op.String(), r.word(b.Y))
}

func isNumber(e ast.Expr) bool {
	switch e.(type) {
	case *ast.BasicLit, *ast.UnaryExpr:
		return true
	}
	return false
}

// succeeded reads call == 1, or returns "".
func (r reader) succeeded(e ast.Expr) (function string, args []ast.Expr) {
	if b, ok := e.(*ast.BinaryExpr); ok && b.Op == token.EQL && types.ExprString(b.Y) == "1" {
		return r.call(b.X)
	}
	return "", nil
}

// signal returns the name of the signal whose value e is.
func (r reader) signal(e ast.Expr) string {
	if function, args := r.call(e); function == "get_signal" || function == "getSignal" {
		return r.word(args[0])
	}
	variable, ok := e.(*ast.StarExpr) // @ is read as *
	if !ok {
		r.Fatalf("%s does not read a signal", types.ExprString(e))
	}
	return r.word(variable.X)
}
