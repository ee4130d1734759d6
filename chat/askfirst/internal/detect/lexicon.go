package detect

import (
	"embed"
	"iter"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

//go:embed words/*.txt
var wordFiles embed.FS

// An entry is what the lists say of one word.
type entry struct {
	class class
	aim   Aim
	area  Area
}

type lexicon struct {
	words          map[string]entry
	prefixes       map[string]bool // of the words, so that a search can stop early
	simplified     map[rune]rune
	marks, endings map[string]class
	// byTypoKey maps an English goal or target, and it with any letter left out, to itself.
	byTypoKey map[string]string
}

// longestEnding is in bytes.
const longestEnding = 12

// minTypoLetters is the length from which a typo is not likely to be another word.
const minTypoLetters = 6

var (
	// keyWords are the lists that name stored decisions, and so never change.
	keyWords = sync.OnceValue(func() *lexicon { return newLexicon("en", "ko", "zh") })
	allWords = sync.OnceValue(func() *lexicon { return newLexicon("en", "ko", "zh", "added") })
)

func newLexicon(files ...string) *lexicon {
	l := &lexicon{
		words: map[string]entry{}, prefixes: map[string]bool{}, simplified: map[rune]rune{},
		marks: map[string]class{}, endings: map[string]class{}, byTypoKey: map[string]string{},
	}
	for _, file := range files {
		for head, list := range listsIn(file) {
			l.addLine(LanguageOf(list), head, list)
		}
	}
	return l
}

// listsIn yields each line "head: list" of a file in words/.
func listsIn(file string) iter.Seq2[string, string] {
	return func(yield func(head, list string) bool) {
		text, _ := wordFiles.ReadFile("words/" + file + ".txt")
		for line := range strings.Lines(norm.NFKC.String(string(text))) {
			if head, list, ok := strings.Cut(strings.TrimSpace(line), ": "); ok && line[0] != '#' && !yield(head, list) {
				return
			}
		}
	}
}

func (l *lexicon) addLine(language Language, head, list string) {
	name, topic, _ := strings.Cut(head, " ")
	switch name {
	case "same":
		for pair := range strings.FieldsSeq(list) {
			runes := []rune(pair)
			l.simplified[runes[0]] = runes[1]
		}
		return
	case "mark", "ending":
		table := map[string]map[string]class{"mark": l.marks, "ending": l.endings}[name]
		for word := range strings.SplitSeq(list, ", ") {
			table[word] |= classNamed(topic)
		}
		return
	}
	c := classNamed(name)
	for listed := range strings.SplitSeq(list, ", ") {
		for _, word := range spellings(language, listed) {
			e := l.words[word]
			e.class |= c
			switch {
			case c == target:
				e.area = Area(topic)
			case topic == string(Code): // a verb that only code takes
				e.aim, e.area = Structure, Code
			case topic != "" && e.aim == "":
				e.aim = Aim(topic)
			}
			l.words[word] = e
			for i := range word {
				l.prefixes[word[:i]] = true
			}
		}
		isLongWord := len(listed) >= minTypoLetters && !strings.Contains(listed, " ")
		if language == English && isLongWord && c&(goal|target|aspect|quality) != 0 {
			for _, key := range typoKeys(listed) {
				l.byTypoKey[key] = listed
			}
		}
	}
}

// ending returns the marks that a Korean word has for the way it ends.
func (l *lexicon) ending(word string) (c class) {
	for at := max(len(word)-longestEnding, 0); at < len(word); at++ {
		if word[at] >= 0xea { // the first byte of a Hangul syllable
			c |= l.endings[word[at:]]
		}
	}
	return c
}

// spellings returns a Korean word with and without each of its spaces.
func spellings(language Language, word string) []string {
	first, rest, spaced := strings.Cut(word, " ")
	if !spaced || language != Korean {
		return []string{word}
	}
	var all []string
	for _, tail := range spellings(language, rest) {
		all = append(all, first+tail, first+" "+tail)
	}
	return all
}

// typoKeys returns word, and word without each letter but its first and last.
// Two words that share a key are one typo apart, and neither is an inflection
// of the other.
func typoKeys(word string) []string {
	keys := []string{word}
	for i := 1; i < len(word)-1; i++ {
		keys = append(keys, word[:i]+word[i+1:])
	}
	return keys
}

// guess classes an English word that is not listed, and corrects it if it is a typo.
func (l *lexicon) guess(word string) (string, entry) {
	const longest = 20
	if len(word) >= minTypoLetters-1 && len(word) <= longest && utf8.RuneCountInString(word) == len(word) {
		for i, key := range typoKeys(word) {
			// A changed letter makes another word too often: server, screen.
			if meant, ok := l.byTypoKey[key]; ok && (i == 0 || key == meant || sameLetters(word, meant) || len(word) > minTypoLetters+1) {
				return meant, l.words[meant]
			}
		}
	}
	if stem, ok := strings.CutSuffix(word, "ing"); ok {
		for _, verb := range []string{stem, stem + "e"} {
			if e := l.words[verb]; e.class&goal != 0 {
				return word, entry{class: deed, aim: e.aim}
			}
		}
	}
	for _, ending := range []string{"ly", "ish", "ous", "ful"} {
		if len(word) > len(ending)+3 && strings.HasSuffix(word, ending) {
			return word, entry{class: filler | describing}
		}
	}
	return word, entry{class: unknown}
}

func sameLetters(a, b string) bool {
	return len(a) == len(b) && !strings.ContainsFunc(a, func(r rune) bool { return strings.Count(a, string(r)) != strings.Count(b, string(r)) })
}
