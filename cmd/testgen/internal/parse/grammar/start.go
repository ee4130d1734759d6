package grammar

// A terminalSet has a bit for each terminal, by its index.
type terminalSet uint64

// A wordSet has a bit for each word.
type wordSet []uint64

func (s wordSet) has(w word) bool { return s[w/64]&(1<<(w%64)) != 0 }

func (s wordSet) add(w word) { s[w/64] |= 1 << (w % 64) }

// prepare sorts the words with which each kind can start, and finds them and its first terminals.
func (g *Grammar) prepare() {
	g.prepared.Do(func() {
		for _, k := range g.kinds {
			k.start.sortWords()
			g.findStartsOf(k)
		}
	})
}

// findStartsOf relies on what Check ensures: no kind starts with itself by way of another.
func (g *Grammar) findStartsOf(k *kind) {
	if k.firstWords != nil {
		return
	}
	if k.firstWords = make(wordSet, len(g.words)/64+1); k.terminal {
		k.firstTerminals = 1 << k.index
	}
	for _, e := range k.start.words {
		k.firstWords.add(e.word)
	}
	for _, e := range k.start.places {
		g.findStartsOf(e.kind)
		k.firstTerminals |= e.kind.firstTerminals
		for i, bits := range e.kind.firstWords {
			k.firstWords[i] |= bits
		}
	}
}
