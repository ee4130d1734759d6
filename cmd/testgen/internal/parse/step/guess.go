package step

import (
	"strconv"
	"strings"

	"daehwa/cmd/testgen/internal/parse/bind"
	"daehwa/cmd/testgen/internal/parse/grammar"
	"daehwa/cmd/testgen/internal/parse/notation"
)

// unknownSignal finds what a reader would take for a signal, though none fits.
func (l *lexicon) unknownSignal(c cursor) {
	if c.mode != guessing || c.Glued(c.at) || c.Words[c.at].Class == grammar.Digits {
		return
	}
	guess := func(end int) {
		if phrase := c.Slice(c.at, end); mayEndNoun(c.Sentence, end) && !isDangling(c.Key(end-1)) && !l.endsInParticle(c, end) && !l.fits(phrase) {
			c.found(end, strconv.Quote(phrase))
		}
	}
	if end, ok := c.After(c.at, notation.NameLength(c.rest())); ok && bind.IsIdentifier(c.Slice(c.at, end)) {
		guess(end)
		return
	}
	const mostWords = 5
	for at, words := c.at, 0; at < min(len(c.Words), c.at+maxPhraseWords) && words < mostWords; {
		end := l.plainWordEnd(c, at)
		if c.Words[at].Class == grammar.Syllable {
			end = at + 1
		}
		if end == at {
			return
		}
		isName := c.Words[at].Class == grammar.Letters && bind.IsIdentifier(c.Slice(at, end))
		if at > c.at && (isName || l.endsInParticle(c, at)) {
			return
		}
		if l.startsGrammarWord(c.Sentence, at) {
			return
		}
		guess(end)
		if !c.Glued(end) {
			words++
		}
		at = end
	}
}

// mayEndNoun reports a place between words, or before a particle.
func mayEndNoun(s *grammar.Sentence, at int) bool {
	return !s.Glued(at) || strings.ContainsAny(s.Key(at), "을를은는이가로으에도와과값")
}

// isGrammar reports a word that the rules know, and the glossary does not.
func (l *lexicon) isGrammar(word string) bool {
	return l.isRuleWord(strings.ToLower(word)) && !l.Index.Glossary.Has(word)
}

// startsGrammarWord reports the start of such a word, which stands between spaces.
func (l *lexicon) startsGrammarWord(s *grammar.Sentence, at int) bool {
	start, end := wholeWords(s, at)
	return at == start && l.isGrammar(s.Slice(start, end))
}

// endsInParticle reports a word that ends before word end as a phrase's words do not. The 고 of 경고 is a noun's.
func (l *lexicon) endsInParticle(c cursor, end int) bool {
	if c.Glued(end) || c.Words[end-1].Spaced || !strings.ContainsAny(c.Key(end-1), "을를은는이가로에고서게히다") {
		return false
	}
	isNoun := false
	for start := end - 1; c.Glued(start) && end-start < maxPhraseWords; {
		start--
		l.nouns.ends(c.Sentence, start, func(at int) { isNoun = isNoun || at == end })
	}
	return !isNoun
}
