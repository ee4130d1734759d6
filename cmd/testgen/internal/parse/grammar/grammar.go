// Package grammar is the engine that turns words into notation by rules. It knows
// no language: every word that it accepts stands in a rule.
//
// A rule belongs to a kind, such as time or clause. Its patterns hold words, and
// places that other kinds fill. Its templates say what it builds from them:
//
//	== action: set to a value
//	set {s:subject} to {v:value} => {s} := {v}
//	? Set the vehicle speed to 65 km/h => VehicleSpeed := 65
//
// [Grammar.Parse] finds every derivation that covers a whole sentence.
package grammar

import (
	"errors"
	"fmt"
	"strings"
	"sync"
)

// A Rule is some patterns under one name, and examples of them.
type Rule struct {
	Kind, Name string
	Source     string // file:line
	Examples   []Example
	Own        bool // it is a project's
}

// An Example is a step that uses its rule, and the notation that the step binds to.
type Example struct {
	Text, Want string
	Column     string // "", or the column's name
}

// A Grammar takes no more rules once it has parsed, and is then safe for concurrent use.
type Grammar struct {
	Rules []*Rule

	kinds     map[string]*kind
	terminals []*kind // by their index
	patterns  []*pattern
	words     map[string]word // by their Key
	spellings map[string]bool // the words of the built-in patterns, as they are written there
	prepared  sync.Once
}

// A kind is what a place takes: a terminal, or the match of any of its patterns.
type kind struct {
	name     string
	index    int
	terminal bool
	patterns []*pattern

	start *state
	grow  []edge // of the patterns that start with the kind itself

	firstWords     wordSet
	firstTerminals terminalSet
}

type pattern struct {
	rule     *Rule
	source   string
	places   []*place
	template Template // nil passes on what its places build
}

// New returns a Grammar with no rules. A [Lexicon] finds the terminals, of which there may be 64.
func New(terminals ...string) *Grammar {
	g := &Grammar{kinds: map[string]*kind{}, words: map[string]word{}, spellings: map[string]bool{}}
	for _, name := range terminals {
		g.kind(name).terminal = true
		g.terminals = append(g.terminals, g.kind(name))
	}
	return g
}

func (g *Grammar) kind(name string) *kind {
	if g.kinds[name] == nil {
		g.kinds[name] = &kind{name: name, index: len(g.kinds), start: &state{}}
	}
	return g.kinds[name]
}

// Load adds the rules of a file. Its lines are a rule's heading, its patterns and
// its examples. A line that starts with a space goes on from the one before.
func (g *Grammar) Load(file, text string) error {
	var rule *Rule
	lines := strings.Split(text, "\n")
	for i := 0; i < len(lines); i++ {
		line, source := lines[i], fmt.Sprintf("%s:%d", file, i+1)
		for ; i+1 < len(lines) && strings.HasPrefix(lines[i+1], " "); i++ {
			line += lines[i+1]
		}
		var err error
		switch heading, isHeading := strings.CutPrefix(line, "== "); {
		case line == "" || line[0] == '#':
		case isHeading:
			kind, name, _ := strings.Cut(heading, ": ")
			rule = &Rule{Kind: kind, Name: name, Source: source}
			g.Rules = append(g.Rules, rule)
		case rule == nil:
			err = errors.New(`a rule starts with a heading: "== kind: name"`)
		case line[0] == '?':
			column, example, _ := strings.Cut(line[1:], " ")
			text, want, _ := cutLast(example, " => ")
			rule.Examples = append(rule.Examples, Example{text, want, column})
		default:
			_, err = g.add(rule, source, line, patternParser{
				kind: func(name string) (*kind, error) { return g.kind(name), nil },
				words: func(text string) []element {
					g.spellings[text] = true
					return []element{literal(text)}
				},
			})
		}
		if err != nil {
			return fmt.Errorf("%s: %w", source, err)
		}
	}
	return nil
}

// HasWord reports one that stands in a built-in pattern.
func (g *Grammar) HasWord(word string) bool { return g.spellings[word] }

func cutLast(text, separator string) (before, after string, found bool) {
	if i := strings.LastIndex(text, separator); i >= 0 {
		return text[:i], text[i+len(separator):], true
	}
	return text, "", false
}

// add reads a line of the form "pattern [=> template]".
func (g *Grammar) add(rule *Rule, source, line string, parser patternParser) (*pattern, error) {
	left, right, builds := strings.Cut(line, " => ")
	parser.rest = left
	elements, err := parser.parse()
	if err != nil {
		return nil, err
	}
	p := &pattern{rule: rule, source: source, places: parser.places}
	if builds {
		if p.template, err = parseTemplate(strings.TrimSpace(right)); err != nil {
			return nil, err
		}
	}
	k := g.kind(rule.Kind)
	k.terminal, k.patterns, g.patterns = false, append(k.patterns, p), append(g.patterns, p)
	return p, g.compile(k, elements, p)
}
