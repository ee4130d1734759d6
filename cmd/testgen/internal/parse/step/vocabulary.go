package step

import (
	"slices"
	"sort"
	"strings"

	"daehwa/cmd/testgen/internal/parse/grammar"
	"daehwa/cmd/testgen/internal/parse/notation"
	"daehwa/cmd/testgen/internal/parse/retrieve"
)

// A vocabulary finds its terms in a sentence, whatever their case and spacing.
type vocabulary []string // their keys, sorted

func newVocabulary(terms []string) (v vocabulary) {
	for _, term := range terms {
		if key := retrieve.Key(notation.Fold(term)); key != "" {
			v = append(v, key)
		}
	}
	slices.Sort(v)
	return slices.Compact(v)
}

// ends calls found with the end of each term that starts at a word.
func (v vocabulary) ends(s *grammar.Sentence, at int, found func(end int)) {
	matched := 0 // bytes, with which all of v starts
	for i := at; i < len(s.Words); i++ {
		w := s.Words[i]
		if w.Class == grammar.Sign {
			if i == at || len(w.Key) > 1 || !strings.ContainsAny(w.Key, "()/-.") {
				return
			}
			continue
		}
		key := w.Key
		if w.Class != grammar.Syllable {
			key = retrieve.Key(key)
		}
		if v, matched = v.goingOn(matched, key), matched+len(key); len(v) == 0 {
			return
		}
		if isTerm := len(v[0]) == matched; isTerm && s.Key(i+1) == ")" && strings.Contains(s.Slice(at, i), "(") {
			found(i + 2)
		} else if isTerm {
			found(i + 1)
		}
	}
}

// goingOn returns the terms that have a key after their first bytes, which are the same in all.
func (v vocabulary) goingOn(after int, key string) vocabulary {
	v = v[sort.Search(len(v), func(i int) bool { return v[i][after:] >= key }):]
	if len(v) == 0 || !strings.HasPrefix(v[0][after:], key) {
		return nil
	}
	return v[:sort.Search(len(v), func(i int) bool { return !strings.HasPrefix(v[i][after:], key) })]
}
