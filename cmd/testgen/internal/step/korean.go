package step

import (
	"strings"
	"unicode/utf8"

	"daehwa/cmd/testgen/internal/glossary"
)

const syllableBytes = 3 // in UTF-8

// What a piece of a Korean word costs. The cheapest way to cut a word is taken,
// so a known noun keeps its last syllable: 경고 does not end in "and".
const (
	grammarCost = 10
	nounCost    = 11
	unknownCost = 25 // a syllable
)

// korean reads a run of Hangul and spaces.
func (s *scanner) korean() {
	size := strings.IndexFunc(s.rest(), func(r rune) bool { return !glossary.IsHangul(r) && r != ' ' })
	if size < 0 {
		size = len(s.rest())
	}
	text := strings.TrimRight(s.rest()[:size], " ")
	// A particle may follow a foreign word or a number, even after a space: "km/h 로".
	last := s.tokens.at(len(s.tokens) - 1)
	follows := len(s.tokens) > 0 && last.end == s.at && !last.is(comma|stop|open|arrow|also)

	type piece struct {
		cost, end int
		meaning
	}
	best := make([]piece, len(text)+1) // from each offset to the end
	for at := len(text) - 1; at >= 0; at-- {
		r, n := utf8.DecodeRuneInString(text[at:])
		switch {
		case !utf8.RuneStart(text[at]):
			continue
		case r == ' ':
			best[at] = piece{cost: best[at+1].cost, end: at + 1}
			continue
		}
		best[at] = piece{cost: best[at+n].cost + unknownCost, end: at + n}
		startsWord := at == 0 && !follows || at > 0 && text[at-1] == ' '
		for end := at + n; ; end += n {
			word := text[at:end]
			m, cost := s.lookUp(word, startsWord, end == len(text) || text[end] == ' ')
			if cost > 0 && best[end].cost+cost <= best[at].cost {
				best[at] = piece{best[end].cost + cost, end, m}
			}
			if _, n = utf8.DecodeRuneInString(text[end:]); n == 0 || !grammar().prefixes[word] && !s.nounPrefixes[word] {
				break
			}
		}
	}
	for at := 0; at < len(text); at = best[at].end {
		if text[at] == ' ' {
			s.at++
		} else {
			s.emit(best[at].end-at, best[at].meaning)
		}
	}
}

// lookUp returns a cost of 0 for what is no word here.
func (s *scanner) lookUp(word string, startsWord, endsWord bool) (m meaning, cost int) {
	m = grammar().free[word]
	bound, isBound := grammar().bound[word]
	switch {
	case !isBound:
	case !startsWord && (m.role&state == 0 || bound.role&ending != 0): // the 여 of 하여 opens nothing
		m = bound.with(meaning{role: m.role &^ state, trait: m.trait &^ transitive})
	case startsWord && m.role == 0 && endsWord && !s.nouns[word]:
		m = bound
	}
	// What ends a clause also ends its word.
	if m.role&(also|iff|or) != 0 && !endsWord && isBound {
		return m, unknownCost - 1
	}
	switch {
	case m.role != 0:
		return m, grammarCost
	case s.nouns[word]:
		return m, nounCost
	}
	return m, 0
}
