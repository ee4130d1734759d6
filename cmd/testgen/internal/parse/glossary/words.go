package glossary

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// These bound the search for terms inside a longer word.
const (
	maxTermRunes     = 16
	maxCompoundBytes = 200
)

// Words analyses a phrase, a name or a label. Words that mean nothing are left out.
func (g *Glossary) Words(text string) []Word {
	var words []Word
	for pieces := split(text); len(pieces) > 0; pieces = pieces[1:] {
		piece := pieces[0]
		if len(pieces) > 1 && g.isSpacedTerm(piece, pieces[1]) {
			piece, pieces = piece+pieces[1], pieces[1:]
		}
		words = append(words, g.piece(piece)...)
	}
	words = g.joinRuns(words)
	meaningful := slices.DeleteFunc(slices.Clone(words), func(w Word) bool { return len(w.Senses[0]) == 0 })
	if len(meaningful) == len(words) {
		return words
	}
	return g.joinRuns(meaningful) // "state of charge"
}

// isSpacedTerm reports a Korean term that is written with a space, and whose
// halves are not both terms: 글로브 박스.
func (g *Glossary) isSpacedTerm(first, second string) bool {
	return IsKorean(first) && (g.terms[first] == nil || g.terms[second] == nil) && g.terms[first+second] != nil
}

// split cuts at punctuation, between scripts, and inside VehSpd and HVACFan.
func split(text string) (pieces []string) {
	runes, start := []rune(text), 0
	for i := 0; i <= len(runes); i++ {
		if i < len(runes) && i > start && startsPiece(runes, i) {
			pieces, start = append(pieces, string(runes[start:i])), i
		}
		if i == len(runes) || !unicode.IsLetter(runes[i]) && !unicode.IsDigit(runes[i]) {
			if i > start {
				pieces = append(pieces, string(runes[start:i]))
			}
			start = i + 1
		}
	}
	return pieces
}

func startsPiece(runes []rune, i int) bool {
	previous, r := runes[i-1], runes[i]
	switch {
	case unicode.IsDigit(previous) && r == '열': // a row of seats
		return false
	case IsHangul(previous) != IsHangul(r), unicode.IsDigit(previous) != unicode.IsDigit(r):
		return true
	case !unicode.IsUpper(r):
		return false
	}
	return unicode.IsLower(previous) || i+1 < len(runes) && unicode.IsLower(runes[i+1])
}

func (g *Glossary) lookUp(term string) []Sense {
	exact, lower := g.terms[term], strings.ToLower(term)
	switch {
	case lower == term:
		return exact
	case exact != nil && len(term) == 2 && term == strings.ToUpper(term): // FR is not Fr
		return exact
	}
	return slices.Concat(exact, g.terms[lower])
}

func (g *Glossary) piece(piece string) []Word {
	lower := strings.ToLower(piece)
	singular := strings.TrimSuffix(lower, "s")
	for _, senses := range [][]Sense{g.lookUp(piece), g.longTerm(singular), g.longTerm(strings.TrimSuffix(singular, "e")), g.guesses[lower]} {
		if senses != nil {
			return []Word{{piece, senses}}
		}
	}
	if len(lower) <= maxCompoundBytes {
		if words := g.segment(lower); words != nil {
			return words
		}
	}
	if len(singular) > len("bus") {
		lower = singular
	}
	return []Word{{piece, []Sense{{Concept(lower)}}}}
}

func (g *Glossary) longTerm(term string) []Sense {
	if len(term) < len("key") {
		return nil
	}
	return g.terms[term]
}

// segment cuts a word that has no spaces into the fewest terms. What is unknown
// in a Korean word stays as it is; an English one is cut only if all is known.
func (g *Glossary) segment(word string) (words []Word) {
	const termCost, unknownCost = 2, 5
	runes, korean := []rune(word), IsKorean(word)
	cost, next := make([]int, len(runes)+1), make([]int, len(runes)) // next is 0 where a rune is unknown
	for i := len(runes) - 1; i >= 0; i-- {
		cost[i] = cost[i+1] + unknownCost
		for j := i + 1; j <= min(i+maxTermRunes, len(runes)); j++ {
			term := string(runes[i:j])
			if g.terms[term] != nil && (korean || j-i > 2 || term == "sw") && cost[j]+termCost <= cost[i] {
				cost[i], next[i] = cost[j]+termCost, j
			}
		}
	}
	unknown := ""
	flush := func() {
		if unknown != "" {
			words, unknown = append(words, Word{unknown, []Sense{{Concept(unknown)}}}), ""
		}
	}
	for i := 0; i < len(runes); {
		// One syllable beside an unknown one is more likely part of it than a term.
		lone := next[i] == i+1 && (unknown != "" || i+1 < len(runes) && next[i+1] == 0) && len(g.terms[string(runes[i])][0]) > 0
		switch {
		case next[i] == 0 && !korean:
			return nil
		case next[i] == 0 || lone:
			unknown, i = unknown+string(runes[i]), i+1
		default:
			flush()
			term := string(runes[i:next[i]])
			words, i = append(words, Word{term, g.terms[term]}), i+utf8.RuneCountInString(term)
		}
	}
	flush()
	return words
}

func (g *Glossary) joinRuns(words []Word) (joined []Word) {
	for len(words) > 0 {
		w, n := words[0], 1
		for _, r := range g.runsFrom(words[0]) {
			if len(r.concepts) > n && len(r.concepts) <= len(words) && r.matches(words) {
				n = len(r.concepts)
				w = Word{textOf(words[:n]), []Sense{r.sense}}
			}
		}
		joined, words = append(joined, w), words[n:]
	}
	return joined
}

func (g *Glossary) runsFrom(w Word) []run {
	runs := g.runs[Concept(strings.ToLower(w.Text))]
	for _, s := range w.Senses {
		if len(s) == 1 {
			runs = append(slices.Clip(runs), g.runs[s[0]]...)
		}
	}
	return runs
}

func (r run) matches(words []Word) bool {
	for i, concept := range r.concepts {
		if !words[i].Means(concept) && !strings.EqualFold(words[i].Text, string(concept)) {
			return false
		}
	}
	return true
}

func textOf(words []Word) string {
	texts := make([]string, len(words))
	for i, w := range words {
		texts[i] = w.Text
	}
	return strings.Join(texts, " ")
}

// Means reports whether a sense of w is that concept alone.
func (w Word) Means(concept Concept) bool {
	return slices.ContainsFunc(w.Senses, func(s Sense) bool { return len(s) == 1 && s[0] == concept })
}

// Within reports whether has is true of all the concepts of some sense of w.
func (w Word) Within(has func(Concept) bool) bool {
	return slices.ContainsFunc(w.Senses, func(s Sense) bool {
		return !slices.ContainsFunc(s, func(c Concept) bool { return !has(c) })
	})
}

// A Set is concepts in no order.
type Set map[Concept]bool

// SetOf returns all that any of the words may mean.
func SetOf(words ...[]Word) Set {
	set := Set{}
	for _, w := range slices.Concat(words...) {
		for _, c := range slices.Concat(w.Senses...) {
			set[c] = true
		}
	}
	return set
}

// Has reports whether c is in s.
func (s Set) Has(c Concept) bool { return s[c] }
