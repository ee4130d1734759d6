// Package glossary turns the words of a phrase or a name, Korean or English,
// whole or abbreviated, into concepts: 차속 and VehSpd both give vehicle and speed.
package glossary

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"daehwa/cmd/testgen/internal/read/sheet"
)

//go:embed automotive.txt
var automotive string

// A Concept is named by an English word. An unknown word is its own concept.
type Concept string

// A Sense is what a term means: all of these. It may be nothing.
type Sense []Concept

// A Word is one term of a text, which may mean any of its Senses.
type Word struct {
	Text   string
	Senses []Sense
}

// A Glossary is read-only once it is in use, and then safe for concurrent use.
type Glossary struct {
	terms map[string][]Sense
	runs  map[Concept][]run // by the first concept
	// guesses are the ways to shorten an English term that fit only one.
	guesses map[string][]Sense
}

// A run is several words that together mean something else.
type run struct {
	concepts []Concept
	sense    Sense
}

// New returns the built-in glossary.
func New() *Glossary {
	g := &Glossary{terms: map[string][]Sense{}, runs: map[Concept][]run{}}
	if err := g.Extend("the built-in glossary", automotive); err != nil {
		panic(err)
	}
	return g
}

// Extend adds lines of the form "concepts: term, term". Before the colon may
// stand any words that are known already.
func (g *Glossary) Extend(name, text string) error {
	builtIn, number := len(g.terms) == 0, 0
	for line := range strings.Lines(width.Fold.String(sheet.Normalize(text))) {
		if number, line = number+1, strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		head, terms, _ := strings.Cut(line, ":")
		if strings.TrimSpace(head) == "" || strings.TrimSpace(terms) == "" {
			return fmt.Errorf("%s:%d: write the line as \"meaning: term, term\"", name, number)
		}
		var sense Sense
		if builtIn {
			for concept := range strings.FieldsSeq(strings.TrimPrefix(head, "-")) {
				sense = append(sense, Concept(concept))
			}
		} else {
			sense = g.firstSense(head)
		}
		if len(sense) == 1 {
			g.add(string(sense[0]), sense)
		}
		for term := range strings.SplitSeq(terms, ",") {
			if term = strings.TrimSpace(term); builtIn {
				g.add(term, sense)
			} else {
				g.addOwn(term, sense)
			}
		}
	}
	g.guessAbbreviations()
	return nil
}

func (g *Glossary) firstSense(text string) (sense Sense) {
	for _, w := range g.Words(text) {
		sense = append(sense, w.Senses[0]...)
	}
	return sense
}

func (g *Glossary) add(term string, sense Sense) {
	if words := strings.Fields(term); len(words) > 1 {
		r := run{sense: sense}
		for _, word := range words {
			r.concepts = append(r.concepts, Concept(word))
		}
		g.addRun(r)
	} else if !slices.ContainsFunc(g.terms[term], func(s Sense) bool { return slices.Equal(s, sense) }) {
		g.terms[term] = append(g.terms[term], sense)
	}
}

// addOwn takes a user's term, in any case and spacing.
func (g *Glossary) addOwn(term string, sense Sense) {
	if pieces := split(term); len(pieces) > 1 {
		r := run{sense: sense}
		for _, piece := range pieces {
			for _, w := range g.piece(piece) {
				r.concepts = append(r.concepts, w.Senses[0][:min(len(w.Senses[0]), 1)]...)
			}
		}
		if len(r.concepts) > 1 {
			g.addRun(r)
		}
	}
	g.add(strings.ToLower(strings.Join(split(term), "")), sense)
}

func (g *Glossary) addRun(r run) {
	first := r.concepts[0]
	g.runs[first] = append(g.runs[first], r)
	slices.SortStableFunc(g.runs[first], func(a, b run) int { return len(b.concepts) - len(a.concepts) })
}

// guessAbbreviations lists how engineers shorten a word: by its start, or without vowels.
func (g *Glossary) guessAbbreviations() {
	const shortest = 4
	g.guesses = map[string][]Sense{}
	noVowels := strings.NewReplacer("a", "", "e", "", "i", "", "o", "", "u", "")
	guess := func(short string, senses []Sense) {
		senses = senses[:1]
		if earlier, ok := g.guesses[short]; ok && (earlier == nil || !slices.Equal(earlier[0], senses[0])) {
			senses = nil
		}
		g.guesses[short] = senses
	}
	for term, senses := range g.terms {
		if len(term) <= shortest || !unicode.IsLower(rune(term[0])) || term[0] > 'z' {
			continue
		}
		for n := shortest; n < len(term)-1; n++ {
			guess(term[:n], senses)
		}
		if skeleton := term[:1] + noVowels.Replace(term[1:]); len(skeleton) >= shortest-1 {
			guess(skeleton, senses)
		}
	}
}

// Has reports a term.
func (g *Glossary) Has(term string) bool { return g.lookUp(term) != nil }

// KoreanTerms lists those that a sentence's words may be cut into.
func (g *Glossary) KoreanTerms() (terms []string) {
	for term := range g.terms {
		if IsKorean(term) {
			terms = append(terms, term)
		}
	}
	return terms
}

// IsKorean reports whether text holds any Hangul.
func IsKorean(text string) bool { return strings.ContainsFunc(text, IsHangul) }

// IsHangul reports a composed syllable.
func IsHangul(r rune) bool { return '가' <= r && r <= '힣' }
