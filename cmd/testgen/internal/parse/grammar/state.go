package grammar

import (
	"cmp"
	"errors"
	"slices"
)

// A word is the number of a Key that stands in a pattern, or 0 for any other.
type word int32

// A state is a point in the patterns of one kind: an automaton over words and places.
type state struct {
	words  []wordEdge // sorted by word
	places []edge
	ends   []*pattern

	afterSuffix bool
}

type wordEdge struct {
	word
	next *state
}

type edge struct {
	*place
	next *state
}

// after returns the ways on from s by a word.
func (s *state) after(w word) []wordEdge {
	first, end := 0, len(s.words)
	for first < end { // slices.BinarySearchFunc would cost a call for each comparison
		if middle := (first + end) / 2; s.words[middle].word < w {
			first = middle + 1
		} else {
			end = middle
		}
	}
	for end < len(s.words) && s.words[end].word == w {
		end++
	}
	return s.words[first:end]
}

// compile adds a pattern to the automaton of a kind.
func (g *Grammar) compile(k *kind, elements []element, p *pattern) error {
	first := g.chain(elements, &state{ends: []*pattern{p}})
	if first.ends != nil {
		return errors.New("the pattern can match no words at all")
	}
	others := &state{words: first.words}
	for _, e := range first.places {
		switch {
		case e.kind != k:
			others.places = append(others.places, e)
		case e.next.ends != nil:
			return errors.New("the pattern can be nothing but its own kind")
		default:
			k.grow = append(k.grow, e)
		}
	}
	k.start.merge(others) // and sorted when all are there
	return nil
}

// chain returns the state from which elements lead to next.
func (g *Grammar) chain(elements []element, next *state) *state {
	if len(elements) == 0 {
		return next
	}
	from := new(state)
	g.lead(from, elements, next)
	from.sortWords()
	return from
}

// lead gives a state the ways through elements to next.
func (g *Grammar) lead(from *state, elements []element, next *state) {
	if len(elements) == 0 {
		from.merge(next)
		return
	}
	switch e, next := elements[0], g.chain(elements[1:], next); {
	case e.place != nil:
		from.places = append(from.places, edge{e.place, next})
	case e.choice != nil:
		for _, sequence := range e.choice {
			g.lead(from, sequence, next)
		}
	case e.literal == nil:
		from.merge(next)
	default:
		if e.suffix {
			next = &state{next.words, next.places, next.ends, true}
		}
		for _, key := range slices.Backward(e.literal[1:]) {
			next = &state{words: []wordEdge{{g.word(key), next}}}
		}
		from.words = append(from.words, wordEdge{g.word(e.literal[0]), next})
	}
}

func (g *Grammar) word(key string) word {
	if g.words[key] == 0 {
		g.words[key] = word(len(g.words) + 1)
	}
	return g.words[key]
}

// merge lets s go every way that other does.
func (s *state) merge(other *state) {
	s.words, s.places, s.ends = append(s.words, other.words...), union(s.places, other.places), union(s.ends, other.ends)
}

func (s *state) sortWords() {
	slices.SortStableFunc(s.words, func(a, b wordEdge) int { return cmp.Compare(a.word, b.word) })
	s.words = slices.Compact(s.words)
}

func union[T comparable](all, more []T) []T {
	for _, item := range more {
		if !slices.Contains(all, item) {
			all = append(all, item)
		}
	}
	return all
}
