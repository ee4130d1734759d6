package grammar

import "slices"

// maxBytes bounds all the notation that is built for one sentence.
const maxBytes = 4 << 20

// A builder holds what the second pass over a chart has made.
type builder struct {
	built map[int32][]*Match // by item
	path  []filling          // of the patterns that are being traced, as a stack
	parts []part             // of the matches that are being put together, as a stack
	bytes int
}

func (b *builder) forgetBuilt() {
	if b.built == nil {
		b.built = map[int32][]*Match{}
	}
	clear(b.built)
	b.bytes = 0
}

// A filling is a place, and the item that fills it.
type filling struct {
	*place
	start int
	item  int32
}

// A goal is the matches that are sought for one item.
type goal struct {
	start, end int
	base       int // of its path
	matches    []*Match
}

// matches returns all that an item, which starts at a word, can build.
func (c *chart) matches(k *kind, start int, item int32) []*Match {
	if known, ok := c.built[item]; ok {
		return known
	}
	g := goal{start: start, end: int(c.items[item].end), base: len(c.path)}
	if k.terminal {
		g.matches = []*Match{{Kind: k.name, Start: start, End: g.end, Text: c.texts[c.items[item].text]}}
	} else {
		c.trace(&g, k.start, start)
		c.traceEdges(&g, k.grow, start)
	}
	c.built[item] = g.matches
	return g.matches
}

// trace finds the ways from a state to the end of a goal.
func (c *chart) trace(g *goal, from *state, at int) {
	switch {
	case !c.enters(from, at):
	case at == g.end:
		for _, p := range from.ends {
			c.combine(g, p, g.base, len(c.parts))
		}
	default:
		for _, e := range from.after(c.words[at].word) {
			c.trace(g, e.next, at+1)
		}
		c.traceEdges(g, from.places, at)
	}
}

func (c *chart) traceEdges(g *goal, edges []edge, at int) {
	for _, e := range edges {
		s := c.itemsAt(e.kind, at)
		for item := s.first; item < s.first+s.count; item++ {
			if end := int(c.items[item].end); end <= g.end {
				c.path = append(c.path, filling{e.place, at, item})
				c.trace(g, e.next, end)
				c.path = c.path[:len(c.path)-1]
			}
		}
	}
}

// combine fills the places of the path, from the one at next on, in every way. Their parts start at base.
func (c *chart) combine(g *goal, p *pattern, next, base int) {
	if c.steps++; c.exhausted() {
		return
	}
	if next == len(c.path) {
		c.add(g, p, c.parts[base:])
		return
	}
	f := c.path[next]
	for _, m := range c.matches(f.kind, f.start, f.item) {
		c.parts = append(c.parts, part{f.name, m})
		c.combine(g, p, next+1, base)
		c.parts = c.parts[:len(c.parts)-1]
	}
}

// add gives a goal a match, unless it has one that builds the same.
func (c *chart) add(g *goal, p *pattern, parts []part) {
	text, own := p.build(parts, func(*Match, int) {}), p.ownWords(g.end-g.start, parts)
	c.bytes += len(text)
	c.steps += len(g.matches)
	if !slices.ContainsFunc(g.matches, func(m *Match) bool { return m.Own == own && m.Text == text }) {
		g.matches = append(g.matches, &Match{Kind: p.rule.Kind, Start: g.start, End: g.end, Text: text, Own: own, pattern: p, parts: slices.Clone(parts)})
	}
}

// ownWords counts those of a match that stand in a project's patterns.
func (p *pattern) ownWords(words int, parts []part) (own int) {
	if p.rule.Own {
		own = words
	}
	for _, part := range parts {
		if own += part.Own; p.rule.Own && part.Text != "" {
			own -= part.End - part.Start
		}
	}
	return own
}
