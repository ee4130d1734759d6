package grammar

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// particles are those that say no more than a word's place in its phrase does.
var particles = []string{"으로", "은", "는", "이", "가", "을", "를", "에", "로", "의"}

// A Phrase is a project's rule, as far as its loader must know it.
type Phrase struct {
	Template Template          // which may be adjusted until the Grammar is in use
	Types    map[string]string // of each place, by its name
}

// AddPhrase adds a project's rule of a kind: "pattern => template". A place may
// have any of the types, each of which stands for a kind. Korean particles are
// optional in the pattern, and in the text.
func (g *Grammar) AddPhrase(kindName, source, line string, types map[string]string) (Phrase, error) {
	left, right, builds := strings.Cut(line, "=>")
	if left = strings.TrimSpace(left); !builds || left == "" {
		return Phrase{}, errors.New(`write the line as "words {name:type} => notation"`)
	}
	rule := &Rule{Kind: kindName, Name: left, Source: source, Own: true}
	typeOf := map[*kind]string{}
	p, err := g.add(rule, source, left+" => "+right, patternParser{
		words: withAnyParticle,
		kind: func(name string) (*kind, error) {
			if types[name] == "" {
				return nil, fmt.Errorf("a place cannot be a %q: write {name:type} with one of %s", name, strings.Join(slices.Sorted(maps.Keys(types)), ", "))
			}
			k := g.kind(types[name])
			typeOf[k] = name
			return k, nil
		},
	})
	if err != nil {
		return Phrase{}, err
	}
	p.template = slices.Concat(Template{{Text: "("}}, p.template, Template{{Text: ")"}})
	phrase := Phrase{p.template, map[string]string{}}
	for _, pl := range p.places {
		if phrase.Types[pl.name] != "" {
			return phrase, fmt.Errorf("two places are called {%s}", pl.name)
		}
		phrase.Types[pl.name] = typeOf[pl.kind]
	}
	g.Rules = append(g.Rules, rule)
	return phrase, p.check()
}

// anyParticle matches one, or nothing.
func anyParticle() element {
	e := element{choice: [][]element{nil}}
	for _, particle := range particles {
		e.choice = append(e.choice, []element{literal(particle)})
	}
	return e
}

// withAnyParticle lets a particle stand around a word and, since spacing does not
// count, between its syllables. One that ends the word may be missing.
func withAnyParticle(word string) []element {
	for _, particle := range particles {
		if stem, ok := strings.CutSuffix(word, particle); ok {
			word = stem
			break
		}
	}
	elements := []element{anyParticle()}
	for _, key := range literal(word).literal {
		elements = append(elements, element{literal: []string{key}}, anyParticle())
	}
	return elements
}
