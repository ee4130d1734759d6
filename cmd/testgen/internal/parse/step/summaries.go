package step

import (
	"slices"

	"daehwa/cmd/testgen/internal/parse/grammar"
	"daehwa/cmd/testgen/internal/parse/notation"
	"daehwa/cmd/testgen/internal/read/macro"
)

// summaries find macros by the first line of their documentation, which is kept by its first word.
type summaries map[string][]summary

// A summary has the words of one that count.
type summary struct {
	macro string
	words []string
}

// isMinor reports a word that a sentence may add to a summary or leave out: an
// article, the particle of an object, or a sign that is no number's.
func isMinor(s *grammar.Sentence, at int) bool {
	switch s.Key(at) {
	case "the", "a", "an", "을", "를", ".", ",", ":", "(", ")", "/", "_", "'", `"`:
		return true
	case "-", "+":
		return at+1 == len(s.Words) || s.Words[at+1].Class != grammar.Digits
	}
	return false
}

// newSummaries leaves out one that two macros share.
func newSummaries(macros []*macro.Macro) summaries {
	var all []summary
	for _, m := range macros {
		own, sentence := summary{macro: m.Name}, grammar.Split(notation.Fold(m.Summary))
		for at, w := range sentence.Words {
			if !isMinor(sentence, at) {
				own.words = append(own.words, w.Key)
			}
		}
		if own.words != nil {
			all = append(all, own)
		}
	}
	byStart := summaries{}
	for _, s := range all {
		byStart[s.words[0]] = append(byStart[s.words[0]], s)
	}
	for start, alike := range byStart {
		byStart[start] = slices.DeleteFunc(slices.Clone(alike), func(s summary) bool {
			return slices.ContainsFunc(alike, func(other summary) bool { return other.macro != s.macro && slices.Equal(other.words, s.words) })
		})
	}
	return byStart
}

// of returns the macro whose summary is a whole sentence, or "".
func (all summaries) of(sentence *grammar.Sentence) string {
	start := skipMinor(sentence, 0)
	for _, s := range all[sentence.Key(start)] {
		if end, ok := s.endIn(sentence, start); ok && skipMinor(sentence, end) == len(sentence.Words) {
			return s.macro
		}
	}
	return ""
}

func skipMinor(s *grammar.Sentence, at int) int {
	for isMinor(s, at) {
		at++
	}
	return at
}

// summary finds a macro by its summary, where the words have no other meaning.
func (l *lexicon) summary(c cursor) {
	if c.mode != leniently {
		return
	}
	for _, s := range l.summaries[c.Key(c.at)] {
		if end, ok := s.endIn(c.Sentence, c.at); ok {
			c.found(end, s.macro+"()")
		}
	}
}

// endIn reports whether a sentence has the summary at a word.
func (s summary) endIn(sentence *grammar.Sentence, at int) (end int, ok bool) {
	for _, word := range s.words {
		if at = skipMinor(sentence, at); sentence.Key(at) != word {
			return 0, false
		}
		at++
	}
	return at, true
}
