package step

import (
	"embed"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"daehwa/cmd/testgen/internal/glossary"
	"daehwa/cmd/testgen/internal/ir"
)

//go:embed words/*.txt
var wordFiles embed.FS

// A lexicon holds the grammar's words. Bound ones do not start a Korean word.
type lexicon struct {
	free, bound map[string]meaning
	nothing     map[string]bool // whole cells, which are no words of a sentence
	prefixes    map[string]bool // of the words, so that a search can stop early
}

var grammar = sync.OnceValue(func() *lexicon {
	l := &lexicon{free: map[string]meaning{",": {role: comma | also}}, bound: map[string]meaning{}, nothing: map[string]bool{}, prefixes: map[string]bool{}}
	files, _ := wordFiles.ReadDir("words")
	for _, file := range files {
		text, _ := wordFiles.ReadFile("words/" + file.Name())
		for line := range strings.Lines(string(text)) {
			if head, words, ok := strings.Cut(strings.TrimSpace(line), ": "); ok && line[0] != '#' {
				for word := range strings.SplitSeq(words, ", ") {
					l.add(word, meaningOf(head))
				}
			}
		}
	}
	return l
})

func meaningOf(head string) (m meaning) {
	roles, states, _ := strings.Cut(head, " / ")
	for name := range strings.FieldsSeq(roles) {
		if i := slices.Index(strings.Fields(roleNames), name); i >= 0 {
			m.role |= 1 << i
		} else if i := slices.Index(strings.Fields(traitNames), name); i >= 0 {
			m.trait |= 1 << i
		} else if n, err := strconv.ParseFloat(name, 64); err == nil {
			m.count = n
		} else {
			m.operator = ir.Operator(name)
		}
	}
	for name := range strings.FieldsSeq(states) {
		m.states = append(m.states, glossary.Concept(name))
	}
	return m
}

func (l *lexicon) add(word string, m meaning) {
	table, forms := l.free, []string{word}
	if glossary.IsKorean(word) {
		if rest, isBound := strings.CutPrefix(word, "-"); isBound {
			table, word = l.bound, rest
		}
		forms = koreanForms(word)
	}
	for _, form := range forms {
		if m.marked(nothing) {
			l.nothing[form] = true
			continue
		}
		table[form] = table[form].with(m)
		for i := range form {
			l.prefixes[form[:i]] = true
		}
	}
}

func (m meaning) with(other meaning) meaning {
	m.role, m.trait, m.count = m.role|other.role, m.trait|other.trait, max(m.count, other.count)
	if m.operator == "" {
		m.operator = other.operator
	}
	m.states = slices.Concat(m.states, other.states)
	return m
}

// koreanForms spells a word with and without each space, and with each final
// consonant that "~" asks for.
func koreanForms(word string) (forms []string) {
	if first, rest, spaced := strings.Cut(word, " "); spaced {
		for _, tail := range koreanForms(rest) {
			forms = append(forms, first+tail, first+" "+tail)
		}
		return forms
	}
	stem, conjugates := strings.CutSuffix(word, "~")
	if !conjugates {
		return []string{word}
	}
	last, size := utf8.DecodeLastRuneInString(stem)
	const nieun, rieul, mieum, bieup, ssangSiot = 4, 8, 16, 17, 20 // offsets from the syllable with no final
	for _, final := range []rune{0, nieun, rieul, mieum, bieup, ssangSiot} {
		forms = append(forms, stem[:len(stem)-size]+string(last+final))
	}
	return forms
}
