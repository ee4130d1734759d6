package capl

import (
	"bytes"
	"errors"
	"strings"
	"unicode/utf8"

	"daehwa/cmd/testgen/internal/write/target/script"
)

// maxDepth bounds the nesting of statements and expressions.
const maxDepth = 200

// checkSyntax checks a module against the part of CAPL that this package writes.
// macros are the functions that it may call without defining them.
//
//	module    = encoding ["includes" "{" {"#include" literal} "}"] "variables" "{" "}" {function}
//	function  = (["export"] "testcase" | "void" | type) name "(" [param {"," param}] ")" "{" {type name ";"} {statement} "}"
//	param     = type name | "char" name "[" "]" | "signal" "*" name
//	statement = "{" {statement} "}" | "if" "(" expr ")" statement ["else" statement]
//	          | "for" "(" simple ";" expr ";" simple ")" statement | "return" [expr] ";" | simple ";"
//	simple    = call | local "++" | (local | "@" variable) "=" expr
//	expr      = operand {operator operand}
//	operand   = ("!" | "-") operand | "(" expr ")" | call ["==" "1"] | "@" variable | local | signal | numeral | literal
func checkSyntax(code []byte, form Form, macros map[string]bool) error {
	switch {
	case !bytes.HasPrefix(code, []byte(encoding+"\n")):
		return errors.New("it does not start by declaring UTF-8")
	case !utf8.Valid(code) || bytes.IndexByte(code, 0) >= 0 || bytes.IndexByte(code, '\r') >= 0:
		return errors.New("it holds a control character or invalid UTF-8")
	case bytes.Contains(code, []byte("??")) && trigraph.Match(code):
		return errors.New("it holds a trigraph")
	}
	p := parser{
		lexer: lexer{code: code, at: len(encoding)}, scope: script.Scope{IgnoreCase: true},
		form: form, macros: macros, functions: map[string]signature{}, locals: map[string]kind{},
	}
	p.next()
	p.module()
	return p.err
}

type parser struct {
	lexer
	scope     script.Scope
	form      Form
	macros    map[string]bool
	functions map[string]signature // those defined so far
	locals    map[string]kind      // of the function, with its parameters
	result    kind                 // of the function
	depth     int
}

func (p *parser) module() {
	if p.accept("includes") {
		p.expect("{")
		for p.accept("#") {
			if p.expect("include"); p.class != literal {
				p.failf("#include needs a file's name")
			}
			p.next()
		}
		p.expect("}")
	}
	p.expect("variables")
	p.expect("{")
	p.expect("}")
	for p.class != end {
		p.function()
	}
	if _, ok := p.functions[mainName]; !ok && p.form == Module {
		p.failf("there is no %s", mainName)
	}
}

func (p *parser) acceptType() bool {
	return p.accept("long") || p.accept("dword") || p.accept("double")
}

func (p *parser) name() string {
	name := string(p.text)
	if !isName(name) {
		p.failf("expected a name, found %q", name)
	}
	p.next()
	return name
}

func (p *parser) function() {
	clear(p.locals)
	if p.result = voidKind; p.acceptType() {
		p.result = numberKind
	} else if !p.accept("void") {
		if p.form == Unit {
			p.expect("export")
		}
		p.expect("testcase")
	}
	name := p.name()
	if _, builtin := builtins[name]; builtin || p.macros[name] || !p.scope.Take(name) {
		p.failf("%s is defined twice", name)
	}
	s := signature{result: p.result}
	p.expect("(")
	for more := !p.is(")"); more; more = p.accept(",") {
		s.params = append(s.params, p.param())
	}
	p.expect(")")
	p.expect("{")
	for p.acceptType() {
		p.declare(numberKind)
		p.expect(";")
	}
	p.statements()
	p.functions[name] = s
}

func (p *parser) param() kind {
	switch {
	case p.accept("char"):
		p.declare(textKind)
		p.expect("[")
		p.expect("]")
		return textKind
	case p.accept("signal"):
		p.expect("*")
		p.declare(signalKind)
		return signalKind
	case !p.acceptType():
		p.failf("expected a type, found %q", p.text)
	}
	if name := p.declare(numberKind); strings.HasSuffix(name, "Ms") { // how a helper marks a time
		return timeKind
	}
	return numberKind
}

func (p *parser) declare(k kind) string {
	name := p.name()
	if _, taken := p.locals[name]; taken {
		p.failf("%s is declared twice", name)
	}
	p.locals[name] = k
	return name
}

// statements reads up to and including a closing brace.
func (p *parser) statements() {
	for p.class != end && !p.is("}") {
		p.statement()
	}
	p.expect("}")
}

func (p *parser) enter() {
	if p.depth++; p.depth > maxDepth {
		p.failf("the nesting is too deep")
	}
}

func (p *parser) statement() {
	p.enter()
	switch {
	case p.accept("{"):
		p.statements()
	case p.accept("if"):
		p.expect("(")
		p.value(numberKind)
		p.expect(")")
		if p.statement(); p.accept("else") {
			p.statement()
		}
	case p.accept("for"):
		p.expect("(")
		p.simple()
		p.expect(";")
		p.value(numberKind)
		p.expect(";")
		p.simple()
		p.expect(")")
		p.statement()
	case p.accept("return"):
		if p.result != voidKind {
			p.value(p.result)
		}
		p.expect(";")
	case p.acceptType():
		p.failf("locals must come first in a function")
	default:
		p.simple()
		p.expect(";")
	}
	p.depth--
}

func (p *parser) simple() {
	if p.accept("@") {
		p.variable()
		p.expect("=")
		p.value(numberKind)
		return
	}
	name := p.text
	p.next()
	switch {
	case p.is("("):
		if p.call(name) == statusKind {
			p.failf("the result of %s is not used", name)
		}
	case p.locals[string(name)] != numberKind:
		p.failf("expected a statement, found %q", name)
	case !p.accept("++"):
		p.expect("=")
		p.value(numberKind)
	}
}
