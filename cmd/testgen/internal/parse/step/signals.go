package step

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"daehwa/cmd/testgen/internal/parse/bind"
	"daehwa/cmd/testgen/internal/parse/glossary"
	"daehwa/cmd/testgen/internal/parse/grammar"
	"daehwa/cmd/testgen/internal/parse/notation"
	"daehwa/cmd/testgen/internal/parse/retrieve"
	"daehwa/cmd/testgen/internal/parse/unit"
	"daehwa/cmd/testgen/internal/read/catalog"
)

// maxPhraseWords bounds a phrase, in English words or Korean syllables.
const maxPhraseWords = 24

// functionWords are in no English phrase for a signal, but for a whole description.
var functionWords = setOf(`a an the it its them they is are be been was were to into onto in at by for from with within after before and or but then if
	when until while not no shall should must will does do has have that than as`)

// notAlone may be in a phrase, but by themselves they start an order, as in "Delay 75 ms",
// or speak of all trouble codes.
var notAlone = []string{"delay", "set", "check", "reset", "dtc", "dtcs", "fault code", "고장 코드"}

func mayName(phrase string) bool {
	return strings.ContainsFunc(phrase, unicode.IsLetter) && !slices.ContainsFunc(notAlone, func(word string) bool { return strings.EqualFold(word, phrase) })
}

func setOf(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

// phraseEnds returns where a run of known nouns that starts at the cursor may end.
// This is what cuts a Korean word: 경고등이 is 경고 and 등, and then what a rule makes of 이.
func (l *lexicon) phraseEnds(c cursor) (ends []int) {
	if known := c.phrases[c.at]; known != nil {
		return known
	}
	defer func() { c.phrases[c.at] = ends }()
	ends = []int{}
	add := func(end int) {
		if at, has := slices.BinarySearch(ends, end); !has {
			ends = slices.Insert(ends, at, end)
		}
	}
	for i, at := 0, c.at; at < min(c.at+maxPhraseWords, len(c.Words)); i++ {
		l.nouns.ends(c.Sentence, at, add)
		l.approved.ends(c.Sentence, at, add)
		if end := l.plainWordEnd(c, at); end > at {
			add(end)
		}
		if i == len(ends) {
			break
		}
		at = ends[i]
	}
	return ends
}

// plainWordEnd passes over an English word, or a number that a name may hold.
func (l *lexicon) plainWordEnd(c cursor, at int) int {
	w := c.Words[at]
	joinsWords := at > c.at && !w.Spaced && at+1 < len(c.Words) && !c.Words[at+1].Spaced && c.Words[at-1].Class == grammar.Letters && c.Words[at+1].Class == grammar.Letters
	switch {
	case w.Class == grammar.Digits && (len(w.Key) == 1 || l.Index.Mentions(w.Key)):
		return at + 1
	case w.Key == "a" && c.Key(at+1) == "/", w.Key == "the" && c.Key(at-1) == "of" && at > c.at:
		return at + 1
	case w.Class == grammar.Letters && !functionWords[w.Key]:
		return at + 1
	case joinsWords && (w.Key == "-" || w.Key == "/" && len(c.Key(at-1)) == 1): // anti-pinch, A/C
		return at + 2
	}
	return at
}

// quoted returns the text in the quotes at the cursor, and the size of it all.
func (c cursor) quoted() (text string, size int) {
	mark := c.Key(c.at)
	if mark != `"` && mark != "'" && mark != "`" {
		return "", 0
	}
	if written, err := strconv.QuotedPrefix(c.rest()); err == nil && mark == `"` {
		text, _ = strconv.Unquote(written)
		return text, len(written)
	}
	if text, _, closed := strings.Cut(c.rest()[1:], mark); closed {
		return text, len(text) + 2
	}
	return "", 0
}

func (l *lexicon) fits(phrase string) bool {
	found := l.Find(phrase)
	return found.Best != nil || len(found.Fits) > 0 || len(l.Index.Catalog.Named(phrase)) > 1
}

// signal finds a name, or a phrase that fits some signal.
func (l *lexicon) signal(c cursor) {
	if text, size := c.quoted(); size > 0 && l.fits(text) {
		c.foundBytes(size, strconv.Quote(text))
	}
	if name := c.rest()[:notation.NameLength(c.rest())]; len(name) > len(c.Key(c.at)) && l.fits(name) {
		c.foundBytes(len(name), strconv.Quote(name))
	}
	for _, end := range l.phraseEnds(c) {
		if phrase := c.Slice(c.at, end); mayName(phrase) && !isDangling(c.Key(end-1)) && l.fits(phrase) {
			if c.found(end, strconv.Quote(phrase)); l.isAbbreviation(c, end-1) {
				c.found(end+1, strconv.Quote(phrase))
			}
		}
	}
}

// isAbbreviation reports a word that a dot cuts short: "temp."
func (l *lexicon) isAbbreviation(c cursor, at int) bool {
	if c.Key(at+1) != "." || c.Words[at+1].Spaced || at+2 == len(c.Words) {
		return false
	}
	words, short := l.Words(c.Key(at)), c.Key(at)
	return len(words) == 1 && slices.ContainsFunc(words[0].Senses, func(s glossary.Sense) bool {
		return len(s) == 1 && len(s[0]) > len(short)+1 && strings.HasPrefix(string(s[0]), short)
	})
}

// isDangling reports a word that a phrase can hold, but not end in.
func isDangling(key string) bool { return key == "of" || key == "the" }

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
	for at, words := c.at, 0; at < len(c.Words) && words < mostWords; {
		end := l.plainWordEnd(c, at)
		if c.Words[at].Class == grammar.Syllable {
			end = at + 1
		}
		if end == at || at > c.at && (l.endsInParticle(c, at) || c.Words[at].Class == grammar.Letters && bind.IsIdentifier(c.Slice(at, end))) {
			return
		}
		if first, last := wholeWords(c.Sentence, at); at == first && l.isGrammar(c.Slice(first, last)) {
			return
		}
		if guess(end); !c.Glued(end) {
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

// endsInParticle reports a word that ends before word end as a phrase's words do not. The 고 of 경고 is a noun's.
func (l *lexicon) endsInParticle(c cursor, end int) bool {
	if c.Glued(end) || c.Words[end-1].Spaced || !strings.ContainsAny(c.Key(end-1), "을를은는이가로에고서게히다") {
		return false
	}
	isNoun := false
	for start := end - 1; c.Glued(start); {
		start--
		l.nouns.ends(c.Sentence, start, func(at int) { isNoun = isNoun || at == end })
	}
	return !isNoun
}

// words finds known nouns, which a rule puts into a phrase of its own making.
func (l *lexicon) words(c cursor) {
	for _, end := range l.phraseEnds(c) {
		if text := c.Slice(c.at, end); !strings.ContainsAny(text, `"\`) {
			c.found(end, text)
		}
	}
}

// side finds such words as "left" and 운전석.
func (l *lexicon) side(c cursor) {
	const longest = 4
	for _, end := range l.phraseEnds(c) {
		if text := c.Slice(c.at, end); end-c.at <= longest && retrieve.AreSides(l.Words(text)) {
			c.found(end, text)
		}
	}
}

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

// like finds words with the sense of some label: 중립 for NEUTRAL. States have rules of their own.
func (l *lexicon) like(c cursor) {
	const longest = 6
	for _, end := range l.phraseEnds(c) {
		text := c.Slice(c.at, end)
		if end-c.at > longest || end == c.at+1 && c.Words[c.at].Class == grammar.Digits {
			continue
		}
		words := l.Words(text)
		isState := len(words) == 1 && slices.ContainsFunc(words[0].Senses, bind.NamesState) && (glossary.IsKorean(text) || bind.IsState(strings.ToLower(text)) || strings.HasSuffix(text, "s"))
		if len(words) > 0 && !isState && !slices.ContainsFunc(words, func(w glossary.Word) bool { return !w.Within(l.labelConcepts.Has) }) {
			c.found(end, strconv.Quote(text))
		}
	}
}

// unknownLabel finds an English word, which beside its number needs no table: D(3).
func (l *lexicon) unknownLabel(c cursor) {
	w := c.Words[c.at]
	hasNumber := c.Key(c.at+1) == "(" && c.Key(c.at+3) == ")" && c.Words[c.at+2].Class == grammar.Digits
	if w.Class == grammar.Letters && !functionWords[w.Key] && (c.mode == guessing || hasNumber) && !bind.IsState(w.Key) {
		c.found(c.at+1, strconv.Quote(c.Slice(c.at, c.at+1)))
	}
}

// owned finds a value that says which signal it is of, since no other could have it:
// 13 V, where one signal is in volts, or a label that one signal has. It is a last
// resort, for an entry of a list that has no other reading.
func (l *lexicon) owned(c cursor) {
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
		if key := bind.LabelKey(text); len(key) > 2 && !bind.IsState(key) && !l.isRuleWord(key) || strings.HasSuffix(key, "ing") {
			offer(end, strconv.Quote(text), func(s *catalog.Signal) bool {
				return slices.ContainsFunc(s.Labels, func(label catalog.Label) bool { return bind.LabelKey(label.Name) == key })
			})
		}
	})
}
