package detect

import (
	"embed"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

//go:embed words/*.txt
var wordFiles embed.FS

// A class is a set of the parts that a word can play.
type class uint64

const (
	goal    class = 1 << iota // a verb of unspecified betterment: improve
	tweak                     // a verb that is one only with a generic target: fix
	raise                     // a verb that is one only with an aspect: boost
	quality                   // what something should become: nicer
	deed                      // a goal as a noun: a facelift
	target                    // a generic thing: the site
	aspect                    // a generic property: performance
	flaw                      // a complaint: slow

	opener   // leads into a request: please
	want     // makes a request of a quality or a deed: needs
	request  // ends a request: 줘, 一下
	do       // a verb that carries a quality: 만들, 弄
	asks     // makes a clause a question about something
	negation // makes it a refusal
	done     // makes it a report, or someone else's work

	concrete  // a specific change: rename
	criterion // an observable result on its own: until
	bound     // one with a number: under
	unit      // one behind a number: ms
	feature   // a specific thing; needed only outside the object, or where it looks like generic words

	clarify     // with a requirement, asks for clarification
	requirement // what is to be clarified
	interview   // asks for clarification on its own
	again       // asks for it anew

	joint  // starts a clause
	closer // ends one
	beyond // ends an English object
	means  // ends one too, but what follows says how
	suffix // a Korean particle or ending, which starts no word
	filler // says nothing of what is to be done

	number
	code    // an identifier, a path or code
	unknown // a word that is not listed, or a quotation: so something specific
)

func classNamed(name string) class {
	for i, known := range strings.Fields(`goal tweak raise quality deed target aspect flaw
		opener want request do asks negation done concrete criterion bound unit feature
		clarify requirement interview again joint closer beyond means suffix filler`) {
		if name == known {
			return 1 << i
		}
	}
	panic("unknown class of words: " + name)
}

// An entry is what the lists say of one word.
type entry struct {
	class class
	aim   Aim
	area  Area
}

type lexicon struct {
	words      map[string]entry
	prefixes   map[string]bool // of the words, so that a search can stop early
	simplified map[rune]rune
	// slips maps an English goal or target, and it with any letter left out, to itself.
	slips map[string]string
}

// minSlipLetters is the length from which a typo is not likely to be another word.
const minSlipLetters = 6

var words = sync.OnceValue(func() *lexicon {
	l := &lexicon{words: map[string]entry{}, prefixes: map[string]bool{}, simplified: map[rune]rune{}, slips: map[string]string{}}
	for _, language := range []Language{English, Korean, Chinese} {
		text, _ := wordFiles.ReadFile("words/" + string(language) + ".txt")
		for line := range strings.Lines(norm.NFKC.String(string(text))) {
			if head, list, ok := strings.Cut(strings.TrimSpace(line), ": "); ok && line[0] != '#' {
				l.addLine(language, head, list)
			}
		}
	}
	return l
})

func (l *lexicon) addLine(language Language, head, list string) {
	name, topic, _ := strings.Cut(head, " ")
	if name == "same" {
		for pair := range strings.FieldsSeq(list) {
			runes := []rune(pair)
			l.simplified[runes[0]] = runes[1]
		}
		return
	}
	c := classNamed(name)
	for listed := range strings.SplitSeq(list, ", ") {
		for _, word := range spellings(language, listed) {
			e := l.words[word]
			if e.class |= c; c == target {
				e.area = Area(topic)
			} else if topic == string(Code) { // a verb that only code takes
				e.aim, e.area = Structure, Code
			} else if topic != "" && e.aim == "" {
				e.aim = Aim(topic)
			}
			l.words[word] = e
			for i := range word {
				l.prefixes[word[:i]] = true
			}
		}
		if language == English && c&(goal|target|aspect|quality) != 0 && len(listed) >= minSlipLetters && !strings.Contains(listed, " ") {
			for _, slip := range slipsOf(listed) {
				l.slips[slip] = listed
			}
		}
	}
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

// slipsOf returns word, and word without each letter but its first and last.
// Two words that share a slip are one typo apart, and neither is an inflection
// of the other.
func slipsOf(word string) []string {
	slips := []string{word}
	for i := 1; i < len(word)-1; i++ {
		slips = append(slips, word[:i]+word[i+1:])
	}
	return slips
}

// guess classes an English word that is not listed.
func (l *lexicon) guess(word string) (string, entry) {
	const longest = 20
	if len(word) >= minSlipLetters-1 && len(word) <= longest && utf8.RuneCountInString(word) == len(word) {
		for i, slip := range slipsOf(word) {
			// A changed letter makes another word too often: server, screen.
			if meant, ok := l.slips[slip]; ok && (i == 0 || slip == meant || sameLetters(word, meant) || len(word) > minSlipLetters+1) {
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
			return word, entry{class: filler}
		}
	}
	return word, entry{class: unknown}
}

func sameLetters(a, b string) bool {
	return len(a) == len(b) && !strings.ContainsFunc(a, func(r rune) bool { return strings.Count(a, string(r)) != strings.Count(b, string(r)) })
}
