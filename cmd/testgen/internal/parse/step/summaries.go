package step

import (
	"daehwa/cmd/testgen/internal/parse/grammar"
	"daehwa/cmd/testgen/internal/parse/notation"
	"daehwa/cmd/testgen/internal/parse/retrieve"
	"daehwa/cmd/testgen/internal/read/macro"
)

// summaries find macros by the first line of their documentation. One that two macros share finds neither.
type summaries struct {
	whole   map[string]string    // a macro's name, by the Key of its summary
	byStart map[string][]summary // by their first word
}

// A summary is the words of one, without those that a sentence may add or leave out.
type summary struct {
	macro string
	words []string
}

// isMinor reports an article, or the particle of an object.
var isMinor = setOf("the a an 을 를")

func newSummaries(macros []*macro.Macro) summaries {
	all := summaries{map[string]string{}, map[string][]summary{}}
	for _, m := range macros {
		key := retrieve.Key(m.Summary)
		if other, taken := all.whole[key]; taken && other != m.Name {
			all.whole[key] = ""
		} else if key != "" {
			all.whole[key] = m.Name
		}
	}
	for _, m := range macros {
		s := summary{macro: m.Name}
		for _, w := range grammar.Split(notation.Fold(m.Summary)).Words {
			if !isMinor[w.Key] {
				s.words = append(s.words, w.Key)
			}
		}
		if n := len(s.words); n > 0 && s.words[n-1] == "." {
			s.words = s.words[:n-1]
		}
		if len(s.words) > 0 && all.whole[retrieve.Key(m.Summary)] == m.Name {
			all.byStart[s.words[0]] = append(all.byStart[s.words[0]], s)
		}
	}
	return all
}

// summary finds a macro by its summary, where the words have no other meaning.
func (l *lexicon) summary(c cursor) {
	if c.mode != leniently {
		return
	}
	for _, s := range l.summaries.byStart[c.Key(c.at)] {
		if end, ok := s.endIn(c.Sentence, c.at); ok {
			c.found(end, s.macro+"()")
		}
	}
}

// endIn reports whether a sentence has the summary at a word.
func (s summary) endIn(sentence *grammar.Sentence, at int) (end int, ok bool) {
	for _, word := range s.words {
		if isMinor[sentence.Key(at)] {
			at++
		}
		if sentence.Key(at) != word {
			return 0, false
		}
		at++
	}
	return at, true
}
