package step

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"daehwa/cmd/testgen/internal/parse/glossary"
	"daehwa/cmd/testgen/internal/parse/grammar"
	"daehwa/cmd/testgen/internal/parse/notation"
	"daehwa/cmd/testgen/internal/parse/retrieve"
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
	case w.Class == grammar.Digits && (len(w.Key) == 1 || l.numbers[w.Key]):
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
		if phrase := c.Slice(c.at, end); mayName(phrase) && !isDangling(c.Key(end-1)) && l.fits(phrase) && !l.endsInVerb(phrase, c.Key(end-1)) {
			c.found(end, strconv.Quote(phrase))
			if l.isAbbreviation(c, end-1) {
				c.found(end+1, strconv.Quote(phrase))
			}
		}
	}
}

// endsInVerb reports a phrase whose last word the rules know, and its signal lacks: "buzzer remain".
func (l *lexicon) endsInVerb(phrase, last string) bool {
	if glossary.IsKorean(last) || !l.isGrammar(last) {
		return false
	}
	fits := l.Find(phrase).Fits // there are none for a name, or an approved phrase
	return fits != nil && !slices.ContainsFunc(fits, func(f retrieve.Fit) bool { return f.Literal })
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

// nounRun finds known nouns, which a rule puts into a phrase of its own making.
func (l *lexicon) nounRun(c cursor) {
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
