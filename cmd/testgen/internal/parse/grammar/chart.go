package grammar

import (
	"slices"
	"sync"
	"unique"
)

// The work for one sentence is bounded, however ambiguous it is.
const (
	maxSteps = 100_000
	maxBytes = 8 << 20 // of all the notation that is built
)

// A Lexicon finds a terminal, such as a number or a signal, that starts at a
// word of the sentence. It calls found with each end that it may have, and its notation.
type Lexicon func(terminal string, at int, found func(end int, text string))

// A Result is what the rules make of a sentence.
type Result struct {
	Derivations []*Match // that cover it; each builds another notation
	Reach       int      // the words before this one can start a sentence
	Exhausted   bool     // the search was given up, so there are no Derivations
}

// A chart remembers the matches of each kind at each word, so that each is found once.
type chart struct {
	*Sentence
	lexicon Lexicon
	kinds   int
	keys    []word     // of the Words
	slots   []int32    // for a word and a kind: 0 if not sought yet, or else its place in found, from 1
	found   [][]*Match // of one word and kind each
	parts   []part     // of the patterns that are being followed, as a stack

	spare []Match // to make matches of, since one at a time is slow

	sought   Match             // the kind and the start of the terminal in hand
	sighted  []*Match          // its matches
	sighting func(int, string) // adds to them

	reach, steps, bytes int
}

// charts are used again for the sake of their tables.
var charts = sync.Pool{New: func() any {
	c := new(chart)
	c.sighting = func(end int, text string) {
		c.sighted = append(c.sighted, c.keep(Match{Kind: c.sought.Kind, Start: c.sought.Start, End: end, Text: text}))
	}
	return c
}}

func (g *Grammar) newChart(s *Sentence, lexicon Lexicon) *chart {
	c, size := charts.Get().(*chart), len(s.Words)*len(g.kinds)
	c.Sentence, c.lexicon, c.kinds, c.reach, c.steps, c.bytes = s, lexicon, len(g.kinds), 0, 0, 0
	c.keys, c.found, c.slots, c.spare = c.keys[:0], append(c.found[:0], nil), slices.Grow(c.slots[:0], size)[:size], nil
	clear(c.slots)
	for _, w := range s.Words {
		c.keys = append(c.keys, unique.Make(w.Key))
	}
	return c
}

func (c *chart) keep(m Match) *Match {
	if len(c.spare) == cap(c.spare) {
		c.spare = make([]Match, 0, 32)
	}
	c.spare = append(c.spare, m)
	return &c.spare[len(c.spare)-1]
}

// A search is for the matches of one kind at one word.
type search struct {
	start   int
	base    int // where its parts start on the stack
	matches []*Match
}

// Parse finds every way in which all of s is of a kind.
func (g *Grammar) Parse(s *Sentence, kind string, lexicon Lexicon) (r Result) {
	c := g.newChart(s, lexicon)
	defer charts.Put(c)
	for _, m := range c.matches(g.kinds[kind], 0) {
		if m.End == len(s.Words) && !c.exhausted() {
			r.Derivations = append(r.Derivations, m)
		}
	}
	r.Reach, r.Exhausted = c.reach, c.exhausted()
	return r
}

func (c *chart) exhausted() bool { return c.steps > maxSteps || c.bytes > maxBytes }

func (c *chart) matches(k *kind, at int) []*Match {
	if at == len(c.Words) {
		return nil
	}
	slot := &c.slots[at*c.kinds+k.index]
	if *slot == 0 {
		*slot = 1 // none, for now
		if matches := c.seek(k, at); matches != nil {
			c.found = append(c.found, matches)
			*slot = int32(len(c.found))
		}
	}
	return c.found[*slot-1]
}

func (c *chart) seek(k *kind, at int) []*Match {
	if k.terminal {
		return c.terminals(k, at)
	}
	s := search{start: at, base: len(c.parts)}
	c.follow(&s, k.start, at)
	for i := 0; i < len(s.matches); i++ { //nolint:intrange // they grow meanwhile
		for _, e := range k.grow.places {
			c.fill(&s, e, s.matches[i])
		}
	}
	return s.matches
}

func (c *chart) terminals(k *kind, at int) []*Match {
	c.sought.Kind, c.sought.Start, c.sighted = k.name, at, nil
	c.lexicon(k.name, at, c.sighting)
	return c.sighted
}

// follow goes every way from a state that the words at allow.
func (c *chart) follow(s *search, from *state, at int) {
	if c.steps++; c.exhausted() || from.afterSuffix && c.Glued(at) && c.Words[at-1].Spaced {
		return
	}
	for _, p := range from.ends {
		c.finish(s, p, at)
	}
	if at == len(c.Words) {
		return
	}
	for _, next := range from.words[c.keys[at]] {
		c.follow(s, next, at+1)
	}
	for _, e := range from.places {
		for _, m := range c.matches(e.kind, at) {
			c.fill(s, e, m)
		}
	}
}

func (c *chart) fill(s *search, e edge, m *Match) {
	if m.pattern != nil { // a terminal may take any words
		c.reach = max(c.reach, m.End)
	}
	c.parts = append(c.parts, part{e.name, m})
	c.follow(s, e.next, m.End)
	c.parts = c.parts[:len(c.parts)-1]
}

// finish adds a match, unless one of the same words builds the same.
func (c *chart) finish(s *search, p *pattern, end int) {
	parts := c.parts[s.base:]
	m := Match{Kind: p.rule.Kind, Start: s.start, End: end, pattern: p, Text: p.build(parts, func(*Match, int) {})}
	c.bytes += len(m.Text)
	if p.rule.Own {
		m.Own = end - s.start
	}
	for _, part := range parts {
		if m.Own += part.Own; p.rule.Own && part.Text != "" {
			m.Own -= part.End - part.Start
		}
	}
	c.steps += len(s.matches) / 8 // a comparison costs less than a step
	for _, other := range slices.Backward(s.matches) {
		if other.End == end && other.Own == m.Own && other.Text == m.Text {
			return
		}
	}
	m.parts = slices.Clone(parts)
	s.matches = append(s.matches, c.keep(m))
}
