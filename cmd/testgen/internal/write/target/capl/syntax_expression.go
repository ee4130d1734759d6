package capl

import (
	"bytes"
	"strings"
)

// value reads an expression that is to be of some kind.
func (p *parser) value(want kind) { p.require(p.expression(), want) }

func (p *parser) require(got, want kind) {
	if got != want {
		p.failf("expected %s, found %s", kindNames[want], kindNames[got])
	}
}

// expression needs no precedence, since every operator takes and gives numbers.
func (p *parser) expression() kind {
	k := p.operand()
	for {
		switch string(p.text) {
		case "==", "!=", "<", "<=", ">", ">=", "&&", "||", "+", "-":
			p.require(k, numberKind)
			p.next()
			p.require(p.operand(), numberKind)
		default:
			return k
		}
	}
}

func (p *parser) operand() kind {
	p.enter()
	k := numberKind
	switch {
	case p.class == word:
		k = p.named()
	case p.class == numeral:
		p.next()
	case p.class == literal:
		p.next()
		k = textKind
	case p.accept("!"), p.accept("-"):
		p.require(p.operand(), numberKind)
	case p.accept("("):
		p.value(numberKind)
		p.expect(")")
	case p.accept("@"):
		p.variable()
	default:
		p.failf("expected a value, found %q", p.text)
	}
	p.depth--
	return k
}

// named reads a call, a local or a signal.
func (p *parser) named() kind {
	name := p.text
	if p.next(); p.is("(") {
		result := p.call(name)
		if result == statusKind && p.accept("==") {
			p.expect("1")
			return numberKind
		}
		return result
	}
	if k, ok := p.locals[string(name)]; ok {
		return k
	}
	if keywords[string(name)] {
		p.failf("expected a value, found %s", name)
	}
	return signalKind
}

func (p *parser) atVariable() bool { return bytes.HasPrefix(p.text, []byte(variableScope)) }

func (p *parser) variable() {
	if !p.atVariable() {
		p.failf("expected a system variable, found %q", p.text)
	}
	p.next()
}

// call reads the arguments of a function, and returns the kind of its result.
func (p *parser) call(name []byte) kind {
	s, known := builtins[string(name)]
	if !known {
		s, known = p.functions[string(name)]
	}
	if !known && !p.macros[string(name)] {
		p.failf("there is no function %s", name)
	}
	p.expect("(")
	for more := !known && !p.is(")"); more; more = p.accept(",") {
		p.expression() // a macro's arguments were bound to its definition
	}
	for i, want := range s.params {
		if i > 0 {
			p.expect(",")
		}
		p.argument(want)
	}
	p.expect(")")
	return s.result
}

// These stand for the verbs of a format. No literal holds them.
const textVerb, numberVerb = "\x00", "\x01"

var formatVerbs = strings.NewReplacer("%%", "", "%s", textVerb, "%d", numberVerb, "%.10g", numberVerb)

func (p *parser) argument(want kind) {
	first, fits, base := p.text, true, want
	switch want {
	case signalKind:
		fits = !p.atVariable()
	case timeKind:
		isPositiveInteger := p.class == numeral && first[0] != '0' && !bytes.ContainsAny(first, ".e")
		fits, base = p.class == word || isPositiveInteger, numberKind
	case titleKind:
		fits, base = !bytes.ContainsAny(first, "()"), textKind
	case formatKind:
		fits, base = p.class == literal, textKind
	}
	if !fits {
		p.failf("expected %s, found %s", kindNames[want], first)
	}
	if p.value(base); want != formatKind {
		return
	}
	verbs := formatVerbs.Replace(string(first))
	if strings.Contains(verbs, "%") {
		p.failf("a %% in %s is not doubled", first)
	}
	for _, r := range verbs {
		switch string(r) {
		case textVerb:
			p.expect(",")
			p.value(textKind)
		case numberVerb:
			p.expect(",")
			p.value(numberKind)
		}
	}
}
