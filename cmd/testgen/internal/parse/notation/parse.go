package notation

import (
	"strings"

	"daehwa/cmd/testgen/internal/parse/refusal"
)

// maxDepth bounds the brackets, branches and loops inside each other.
const maxDepth = 32

type parser struct {
	scanner
	depth int
}

// Parse reads a whole text.
func Parse(text string) (Node, *refusal.Refusal) { return parse(text, 0, (*parser).sequence) }

// Node reads an argument that is a step or a condition.
func (a Arg) Node() (Node, *refusal.Refusal) {
	text := a.String() // in which "A = 1" is no argument by name
	return parse(text, a.End-len(text), (*parser).sequence)
}

// Operand reads an argument that is a value, or one with its range or tolerance.
// The Relation has no subject.
func (a Arg) Operand() (*Relation, *refusal.Refusal) {
	return parse(a.Text, a.Start, func(p *parser) *Relation {
		r := &Relation{Place: a.Place, Sign: Is}
		p.operand(r)
		return r
	})
}

// Subjects reads an argument that is a name, or several in brackets.
func (a Arg) Subjects() ([]Name, *refusal.Refusal) {
	return parse(a.Text, a.Start, (*parser).subjects)
}

// parse reads all of text, which starts at offset in another.
func parse[T any](text string, offset int, production func(*parser) T) (T, *refusal.Refusal) {
	p := parser{scanner: scanner{text: strings.Repeat(" ", offset) + text}}
	p.skip(0)
	result := production(&p)
	if p.rest() != "" {
		p.fail(`";"`)
	}
	return result, p.fault
}

// list reads parts with any of the spellings of a joint between them.
func (p *parser) list(joint Joint, part func() Node, spellings ...string) Node {
	start, first := p.at, part()
	if !p.accept(spellings...) {
		return first
	}
	l := &List{Joint: joint, Parts: []Node{first, part()}}
	for p.accept(spellings...) {
		l.Parts = append(l.Parts, part())
	}
	l.Place = p.from(start)
	return l
}

// sequence = statement { ";" statement }
func (p *parser) sequence() Node { return p.list(Then, p.statement, ";") }

// statement = branch | loop | alternatives { "->" alternatives }
func (p *parser) statement() Node {
	if p.depth++; p.depth > maxDepth {
		p.refuse(refusal.New(refusal.TooLarge, Span{Start: p.at, End: len(p.text)}, "it is nested more than %d deep", maxDepth))
		return nil
	}
	defer func() { p.depth-- }()
	start := p.at
	switch {
	case p.accept("if"):
		return p.branch(start)
	case p.accept("repeat"):
		return p.loop(start, false)
	case p.cycleFollows() && p.accept("cycle"):
		return p.loop(start, true)
	}
	return p.list(Arrow, p.alternatives, "->", "→")
}

// branch = "if" alternatives "then" statement [ "else" statement ]
func (p *parser) branch(start int) Node {
	b := &If{Test: p.alternatives()}
	p.expect("then")
	if b.Then = p.statement(); p.accept("else") {
		b.Else = p.statement()
	}
	b.Place = p.from(start)
	return b
}

// cycleFollows tells the loop from the call Cycle(…).
func (p *parser) cycleFollows() bool {
	ahead := p.scanner
	return ahead.accept("cycle") && NumberLength(ahead.rest()) > 0
}

// loop = ( "repeat" | "cycle" ) number "times" "(" sequence ")"
func (p *parser) loop(start int, isCycle bool) Node {
	r := &Repeat{Times: p.needNumber(), Cycle: isCycle}
	p.expect("times")
	p.expect("(")
	r.Body = p.sequence()
	p.expect(")")
	r.Place = p.from(start)
	return r
}

// alternatives = conjunction { "or" conjunction }
func (p *parser) alternatives() Node { return p.list(Or, p.conjunction, "or", "||") }

// conjunction = term { "and" term }
func (p *parser) conjunction() Node { return p.list(And, p.term, "and", "&&") }

// term = qualifier { qualifier } ":" conjunction | primary { qualifier }
func (p *parser) term() Node {
	start, saved := p.at, p.scanner
	if leading := p.qualifiers(); leading != nil && !strings.HasPrefix(p.rest(), ":=") && p.accept(":") {
		node := p.conjunction()
		return &Qualified{p.from(start), node, leading, true}
	}
	p.scanner = saved // a signal may be called as a keyword is
	node := p.primary()
	if trailing := p.qualifiers(); trailing != nil {
		return &Qualified{p.from(start), node, trailing, false}
	}
	return node
}

// qualifier = ( "within" | "for" | "over" | "until" | "apart" | "after" ) number [ "±" number ] | "of" subjects | "remark" name | keyword
func (p *parser) qualifiers() (all []Qualifier) {
	for {
		start, word := p.at, p.rest()[:run(p.rest(), isNameByte)]
		q := Qualifier{Keyword: Keyword(strings.ToLower(word))}
		switch q.Keyword {
		case Within, For, Over, Until, Apart, After:
			p.skip(len(word))
			if q.Time = p.needNumber(); p.accept("±", "+/-") {
				q.Tolerance = new(p.needNumber())
			}
		case Of:
			p.skip(len(word))
			q.Subjects = p.subjects()
		case Remark:
			p.skip(len(word))
			text := p.needName()
			q.Text, start = text.Text, text.Start
		case Eventually, Always, Newly, Now, Still, Narrowed, Denied, Forced, Checked, Ensured, Stated, Passive, Reacted, First, Ordered, Ongoing, Single:
			p.skip(len(word))
		default:
			return all
		}
		q.Place = p.from(start)
		all = append(all, q)
	}
}

// primary = "(" sequence ")" | call | relation
// relation = subjects sign operand
func (p *parser) primary() Node {
	start := p.at
	subjects := p.group()
	if subjects == nil {
		if p.accept("(") {
			defer p.expect(")")
			return p.sequence()
		}
		subjects = []Name{p.needName()}
	}
	for _, sign := range signs {
		if p.accept(string(sign)) {
			r := &Relation{Subjects: subjects, Sign: sign}
			p.operand(r)
			r.Place = p.from(start)
			return r
		}
	}
	if len(subjects) > 1 || subjects[0].Quoted {
		p.fail(`":=" or "=="`)
	}
	return p.call(subjects[0])
}

// signs has each before those with which it starts.
var signs = []Sign{Assign, Add, Subtract, Equal, NotEqual, LessEqual, GreaterEqual, Is, Less, Greater}

// subjects = name | "(" name { "," name } ")"
func (p *parser) subjects() []Name {
	if names := p.group(); names != nil {
		return names
	}
	return []Name{p.needName()}
}

// group reads two names or more in brackets, or nothing.
func (p *parser) group() (names []Name) {
	saved := p.scanner
	for open := p.accept("("); open; open = p.accept(",") {
		name, ok := p.name()
		if names = append(names, name); ok && len(names) > 1 && p.accept(")") {
			return names
		} else if !ok {
			break
		}
	}
	p.scanner = saved
	return nil
}

// call = name [ "(" [ [ name "=" ] text { "," [ name "=" ] text } ] ")" ]
func (p *parser) call(name Name) Node {
	c := &Call{Name: name.Text}
	size := ArgsLength(p.rest())
	for at, end := p.at+1, p.at+size-1; at < end && strings.TrimSpace(p.text[at:end]) != ""; {
		n := indexOutside(p.text[at:end], ',')
		if n < 0 {
			n = end - at
		}
		c.Args, at = append(c.Args, argument(p.text[:at+n], at)), at+n+1
	}
	if size > 0 {
		p.skip(size)
	}
	c.Place = p.from(name.Start)
	return c
}

// argument reads the end of text, from start.
func argument(text string, start int) (arg Arg) {
	s := scanner{text: strings.TrimRight(text, " "), at: start}
	s.at = min(s.at, len(s.text))
	s.skip(0)
	saved := s
	if name, ok := s.name(); ok && !name.Quoted && !s.accept("==") && s.accept("=") {
		arg.Name = name.Text
	} else {
		s = saved
	}
	arg.Text, arg.Place = s.rest(), Place{s.at, len(s.text)}
	return arg
}

// operand = value [ "~" value | "±" number | { "->" value } ] | "each" "(" value { "," value } ")"
func (p *parser) operand(r *Relation) {
	if p.accept("each(") {
		for r.Form = Each; r.Values == nil || p.accept(","); {
			r.Values = append(r.Values, p.value())
		}
		p.expect(")")
		return
	}
	switch r.Values = []Value{p.value()}; {
	case p.accept("~"):
		r.Form, r.Values = Range, append(r.Values, p.value())
	case p.accept("±", "+/-"):
		r.Form, r.Values = Tolerance, append(r.Values, p.needNumber())
	default:
		for p.acceptLink() {
			r.Form, r.Values = Chain, append(r.Values, p.value())
		}
	}
}

// acceptLink reads an arrow that a value follows, and not a step. OPEN(1) is a
// call there, and so is a name that could be a macro's: they stand in quotes.
func (p *parser) acceptLink() bool {
	saved := p.scanner
	if p.accept("->", "→") {
		ahead := p.scanner
		if _, isNumber := ahead.number(); isNumber {
			return true
		}
		name, isName := ahead.name()
		if isName && !strings.ContainsAny(ahead.rest()[:min(1, len(ahead.rest()))], ":+=!<>") && (name.Quoted || !strings.HasPrefix(ahead.rest(), "(")) {
			return true
		}
	}
	p.scanner = saved
	return false
}

// value = number | name [ "(" ( number | name ) ")" | ( "+" | "-" ) number ]
func (p *parser) value() Value {
	if n, ok := p.number(); ok {
		return n
	}
	name := p.needName()
	switch {
	case p.accept("("):
		if other, ok := p.name(); ok {
			p.expect(")")
			return Alias{p.from(name.Start), name, other}
		}
		n := p.needNumber()
		p.expect(")")
		return Labelled{p.from(name.Start), name, n}
	case p.accept("+ "):
		n := p.needNumber()
		return Offset{p.from(name.Start), name, n}
	case p.accept("- "):
		n := p.needNumber()
		n.Value = -n.Value
		return Offset{p.from(name.Start), name, n}
	}
	return name
}

func (p *parser) needName() Name {
	name, ok := p.name()
	if !ok {
		p.fail("a name")
	}
	return name
}

func (p *parser) needNumber() Number {
	n, ok := p.number()
	if !ok {
		p.fail("a number")
	}
	return n
}
