package grammar

import (
	"errors"
	"slices"
	"unique"
)

// A word is a Key, in a form that is quick to compare.
type word = unique.Handle[string]

// A state is a point in the patterns of one kind: an automaton over words and places.
type state struct {
	words  map[word][]*state
	places []edge
	ends   []*pattern

	afterSuffix bool
}

type edge struct {
	*place
	next *state
}

// compile adds a pattern to the kind's automaton.
func (k *kind) compile(elements []element, p *pattern) error {
	first := chain(elements, &state{ends: []*pattern{p}})
	if first.ends != nil {
		return errors.New("the pattern can match no words at all")
	}
	others := &state{words: first.words}
	for _, e := range first.places {
		if e.kind == k {
			k.grow.places = append(k.grow.places, e)
		} else {
			others.places = append(others.places, e)
		}
	}
	k.start.merge(others)
	return nil
}

// chain returns the state from which elements lead to next.
func chain(elements []element, next *state) *state {
	for _, e := range slices.Backward(elements) {
		switch {
		case e.place != nil:
			next = &state{places: []edge{{e.place, next}}}
		case e.choice != nil:
			either := &state{}
			for _, sequence := range e.choice {
				either.merge(chain(sequence, next))
			}
			next = either
		case e.suffix:
			after := *next
			after.afterSuffix = true
			next = &state{words: map[word][]*state{unique.Make(e.literal[0]): {&after}}}
		default:
			for _, key := range slices.Backward(e.literal) {
				next = &state{words: map[word][]*state{unique.Make(key): {next}}}
			}
		}
	}
	return next
}

// merge lets s go every way that other does.
func (s *state) merge(other *state) {
	if s.words == nil && other.words != nil {
		s.words = make(map[word][]*state, len(other.words))
	}
	for key, next := range other.words {
		s.words[key] = union(s.words[key], next)
	}
	s.places, s.ends = union(s.places, other.places), union(s.ends, other.ends)
}

func union[T comparable](all, more []T) []T {
	for _, item := range more {
		if !slices.Contains(all, item) {
			all = append(all, item)
		}
	}
	return all
}
