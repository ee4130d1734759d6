package step

import (
	"strconv"
	"strings"

	"daehwa/cmd/testgen/internal/parse/grammar"
)

// These terminals are words that a step may do without. The binder decides whether it can.

// remark finds the words up to a closing bracket.
func (l *lexicon) remark(c cursor) {
	if size := strings.IndexAny(c.rest(), "()"); c.mode == leniently && size > 0 {
		text := strings.TrimSpace(c.rest()[:size])
		c.foundBytes(len(text), strconv.Quote(text))
	}
}

// caption finds the words from the start of a text up to a colon.
func (l *lexicon) caption(c cursor) {
	if size := strings.IndexByte(c.rest(), ':'); c.mode == leniently && c.at == 0 && size > 0 {
		text := strings.TrimSpace(c.rest()[:size])
		c.foundBytes(len(text), strconv.Quote(text))
	}
}

// purpose finds a few words that can be no clause of their own: "a vacuum leak", 과열 상황.
func (l *lexicon) purpose(c cursor) {
	if c.mode != leniently || !c.Words[c.at].Spaced {
		return
	}
	const mostWords = 4
	for at, words := c.at, 0; at < min(len(c.Words), c.at+maxPhraseWords) && words < mostWords; at++ {
		w := c.Words[at]
		isArticle := w.Key == "a" || w.Key == "an" || w.Key == "the" || w.Key == "of"
		isWord := w.Class == grammar.Letters && !functionWords[w.Key] || w.Class == grammar.Syllable
		if !isWord && !isArticle || at > c.at && l.endsInParticle(c, at) {
			return
		}
		if w.Class == grammar.Syllable && l.startsGrammarWord(c.Sentence, at) {
			return
		}
		if !isArticle {
			c.found(at+1, strconv.Quote(c.Slice(c.at, at+1)))
		}
		if !isArticle && !c.Glued(at+1) {
			words++
		}
	}
}
