package step

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"daehwa/cmd/testgen/internal/parse/bind"
	"daehwa/cmd/testgen/internal/parse/glossary"
	"daehwa/cmd/testgen/internal/parse/grammar"
	"daehwa/cmd/testgen/internal/parse/unit"
	"daehwa/cmd/testgen/internal/read/catalog"
)

// label finds one of any signal. It is written as a state if it is one, so that
// the label and the rule for that state build the same.
func (l *lexicon) label(c cursor) {
	if text, size := c.quoted(); size > 0 {
		c.foundBytes(size, strconv.Quote(text))
	}
	l.labels.ends(c.Sentence, c.at, func(end int) {
		switch text := c.Slice(c.at, end); {
		case end == c.at+1 && c.Words[c.at].Class == grammar.Digits:
		case bind.IsState(strings.ToLower(text)):
			c.found(end, strings.ToLower(text))
		default:
			c.found(end, strconv.Quote(text))
		}
	})
}

// synonym finds words with the sense of some label: 중립 for NEUTRAL. States have rules of their own.
func (l *lexicon) synonym(c cursor) {
	const longest = 6
	for _, end := range l.phraseEnds(c) {
		text := c.Slice(c.at, end)
		if end-c.at > longest || end == c.at+1 && c.Words[c.at].Class == grammar.Digits {
			continue
		}
		words := l.Words(text)
		inNoLabel := func(w glossary.Word) bool { return !w.Within(l.labelConcepts.Has) }
		if len(words) > 0 && !hasOwnRule(text, words) && !slices.ContainsFunc(words, inNoLabel) {
			c.found(end, strconv.Quote(text))
		}
	}
}

// hasOwnRule reports a word for a state in a form that the rules read: 잠김, "locked", "locks".
func hasOwnRule(text string, words []glossary.Word) bool {
	isState := len(words) == 1 && slices.ContainsFunc(words[0].Senses, bind.NamesState)
	return isState && (glossary.IsKorean(text) || bind.IsState(strings.ToLower(text)) || strings.HasSuffix(text, "s") || strings.HasSuffix(text, "ing"))
}

// unknownLabel finds an English word, which beside its number needs no table: D(3).
func (l *lexicon) unknownLabel(c cursor) {
	w := c.Words[c.at]
	hasNumber := c.Key(c.at+1) == "(" && c.Key(c.at+3) == ")" && c.Words[c.at+2].Class == grammar.Digits
	if w.Class != grammar.Letters || c.mode != guessing && !hasNumber {
		return
	}
	text := c.Slice(c.at, c.at+1)
	isCall := hasNumber && (bind.IsStandard(text) || l.Macros.Named(text) != nil)
	if !isCall && !functionWords[w.Key] && !bind.IsState(w.Key) {
		c.found(c.at+1, strconv.Quote(text))
	}
}

// loneValue finds a value that says which signal it is of, since no other could have it:
// 13 V, where one signal is in volts, or a label that one signal has. It is a last
// resort, for an entry of a list that has no other reading.
func (l *lexicon) loneValue(c cursor) {
	if c.mode != leniently || c.at > 0 && c.Key(c.at-1) != "," {
		return
	}
	offer := func(end int, value string, can func(*catalog.Signal) bool) {
		all := l.Index.Catalog.Signals
		i := slices.IndexFunc(all, can)
		if endsEntry := end == len(c.Words) || c.Key(end) == ","; endsEntry && i >= 0 && !slices.ContainsFunc(all[i+1:], can) {
			c.found(end, fmt.Sprintf("(%q = %s)", l.Index.Catalog.ShortName(all[i]), value))
		}
	}
	if number, end := numberAt(c.Sentence, c.at); end > 0 {
		name, end := l.unitAt(c.Sentence, end)
		if _, isTime := unit.Seconds(1, name); end > 0 && !isTime {
			offer(end, number+strconv.Quote(name), func(s *catalog.Signal) bool {
				_, converts := unit.Convert(1, name, s.Unit)
				return converts
			})
		}
	}
	l.labels.ends(c.Sentence, c.at, func(end int) {
		text := c.Slice(c.at, end)
		key := bind.LabelKey(text)
		isDistinct := len(key) > 2 && !bind.IsState(key) && !l.isRuleWord(key)
		if isDistinct || strings.HasSuffix(key, "ing") { // "Opening" is a verb's form too, but no order
			offer(end, strconv.Quote(text), func(s *catalog.Signal) bool {
				return slices.ContainsFunc(s.Labels, func(label catalog.Label) bool { return bind.LabelKey(label.Name) == key })
			})
		}
	})
}
