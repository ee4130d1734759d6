package step

import (
	"slices"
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
	key := ""
	for i := at; i < len(s.Words); i++ {
		w := s.Words[i]
		if w.Class == grammar.Sign {
			if i == at || len(w.Key) > 1 || !strings.ContainsAny(w.Key, "()/-.") {
				return
			}
			continue
		}
		key += retrieve.Key(w.Key) //nolint:modernize // it is needed whole after each word
		first, isTerm := slices.BinarySearch(v, key)
		if v = v[first:]; len(v) == 0 || !strings.HasPrefix(v[0], key) {
			return
		}
		if isTerm && s.Key(i+1) == ")" && strings.Contains(s.Slice(at, i), "(") {
			found(i + 2)
		} else if isTerm {
			found(i + 1)
		}
	}
}
