package grammar

import (
	"math/bits"
	"slices"
	"sync"
)

// maxSteps bounds the work for one sentence, however ambiguous it is.
const maxSteps = 200_000

// A Lexicon finds a terminal, such as a number or a signal, that starts at a
// word of the sentence. It calls found with each end that it may have, and its notation.
type Lexicon func(terminal string, at int, found func(end int, text string))

// A Result is what the rules make of a sentence.
type Result struct {
	Derivations []*Match // that cover it; each builds another notation
	Reach       int      // the words before this one can start a sentence
	Exhausted   bool     // the search was given up, so there are no Derivations
}

// Parse finds every way in which all of s is of a kind. It first finds where each
// kind can end, which needs no notation, and then builds only what covers s.
func (g *Grammar) Parse(s *Sentence, kind string, lexicon Lexicon) (r Result) {
	g.prepare()
	c, k := g.newChart(s, lexicon), g.kinds[kind]
	defer charts.Put(c)
	for all, i := c.itemsAt(k, 0), int32(0); i < all.count; i++ {
		if int(c.items[all.first+i].end) == len(s.Words) {
			r.Derivations = append(r.Derivations, c.matches(k, 0, all.first+i)...)
		}
	}
	if r.Reach, r.Exhausted = c.reach, c.exhausted(); r.Exhausted {
		r.Derivations = nil
	}
	return r
}

// A chart remembers where each kind that starts at a word can end, so that this is found once.
type chart struct {
	*Sentence
	grammar *Grammar
	lexicon Lexicon

	words []position
	slots []slot // by word, and then by kind
	items []item
	texts []string // of terminals
	ends  []int32  // of the kinds that are being sought, as a stack

	addTerminal func(end int, text string)
	builder

	reach, steps int
}

// A position is what is known of one word of the sentence.
type position struct {
	word
	sought, found terminalSet // of those that start here
}

// A slot has the items of one kind at one word.
type slot struct {
	first, count int32 // first is 0 until they are sought
}

// An item says that a kind can end before a word.
type item struct {
	end  int32
	text int32 // a terminal's, in texts
}

// charts are used again for the sake of their tables.
var charts = sync.Pool{New: func() any {
	c := new(chart)
	c.addTerminal = func(end int, text string) {
		c.items, c.texts = append(c.items, item{int32(end), int32(len(c.texts))}), append(c.texts, text)
	}
	return c
}}

func (g *Grammar) newChart(s *Sentence, lexicon Lexicon) *chart {
	c, size := charts.Get().(*chart), len(s.Words)*len(g.kinds)
	c.Sentence, c.grammar, c.lexicon, c.reach, c.steps = s, g, lexicon, 0, 0
	c.words, c.items, c.texts = c.words[:0], append(c.items[:0], item{}), c.texts[:0]
	c.slots = slices.Grow(c.slots[:0], size)[:size]
	clear(c.slots)
	c.forgetBuilt()
	for _, w := range s.Words {
		c.words = append(c.words, position{word: g.words[w.Key]})
	}
	return c
}

func (c *chart) exhausted() bool { return c.steps > maxSteps || c.bytes > maxBytes }

// itemsAt returns the ends of a kind that starts at a word.
func (c *chart) itemsAt(k *kind, at int) slot {
	if at == len(c.words) {
		return slot{}
	}
	s := &c.slots[at*len(c.grammar.kinds)+k.index]
	if s.first == 0 {
		s.first = 1 // and none, unless they are found
		c.steps++
		switch {
		case k.terminal:
			*s = c.seekTerminal(k, at)
		case c.mayStart(k, at):
			*s = c.seek(k, at)
		}
	}
	return *s
}

// mayStart spares the search for most kinds: their patterns start with other words.
func (c *chart) mayStart(k *kind, at int) bool {
	p := &c.words[at]
	if k.firstWords.has(p.word) {
		return true
	}
	for left := k.firstTerminals &^ p.sought; left != 0 && k.firstTerminals&p.found == 0; left &= left - 1 {
		c.itemsAt(c.grammar.terminals[bits.TrailingZeros64(uint64(left))], at)
	}
	return k.firstTerminals&p.found != 0
}

func (c *chart) seekTerminal(k *kind, at int) slot {
	first, p := len(c.items), &c.words[at]
	c.lexicon(k.name, at, c.addTerminal)
	if p.sought |= 1 << k.index; len(c.items) > first {
		p.found |= 1 << k.index
	}
	return slot{int32(first), int32(len(c.items) - first)}
}

func (c *chart) seek(k *kind, at int) slot {
	base := len(c.ends)
	c.follow(k.start, at, base)
	for i := base; i < len(c.ends); i++ { // they grow meanwhile
		for _, e := range k.grow {
			end := int(c.ends[i])
			c.reach = max(c.reach, end)
			c.follow(e.next, end, base)
		}
	}
	s := slot{int32(len(c.items)), int32(len(c.ends) - base)}
	for _, end := range c.ends[base:] {
		c.items = append(c.items, item{end: end})
	}
	c.ends = c.ends[:base]
	return s
}

// follow goes every way from a state that the words at allow, and adds where it ends to those above base.
func (c *chart) follow(from *state, at, base int) {
	if !c.enters(from, at) {
		return
	}
	if from.ends != nil {
		c.steps += (len(c.ends) - base) / 32 // a comparison costs less than a step
		if !slices.Contains(c.ends[base:], int32(at)) {
			c.ends = append(c.ends, int32(at))
		}
	}
	if at == len(c.words) {
		return
	}
	for _, e := range from.after(c.words[at].word) {
		c.follow(e.next, at+1, base)
	}
	for _, e := range from.places {
		s := c.itemsAt(e.kind, at)
		for i := range s.count {
			end := int(c.items[s.first+i].end)
			if !e.kind.terminal { // a terminal may take any words
				c.reach = max(c.reach, end)
			}
			c.follow(e.next, end, base)
		}
	}
}

// enters counts a step, and reports whether a state can stand before a word.
func (c *chart) enters(s *state, at int) bool {
	c.steps++
	cutsWord := s.afterSuffix && c.Glued(at) && c.Words[at-1].Spaced
	return !cutsWord && !c.exhausted()
}
