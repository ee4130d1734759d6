package step

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"daehwa/cmd/testgen/internal/parse/bind"
	"daehwa/cmd/testgen/internal/parse/glossary"
	"daehwa/cmd/testgen/internal/parse/grammar"
	"daehwa/cmd/testgen/internal/parse/notation"
	"daehwa/cmd/testgen/internal/parse/unit"
)

// A leniency says which terminals a search may use.
type leniency uint8

const (
	strictly  leniency = iota
	leniently          // a remark may be left out, a value may stand for its signal, and a summary for its macro
	guessing           // any phrase may be a signal, and any word a label; only to explain a refusal
)

// The terminals of a phrase that fits no signal, and of a word that is no label.
const (
	guessedKind      = "unknown-signal"
	guessedLabelKind = "unknown-label"
)

// A lexicon finds the terminals of the rules: what is the bench's, and what has a form of its own.
type lexicon struct {
	*bind.Bench

	isRuleWord func(string) bool

	nouns         vocabulary      // Korean ones, and whole descriptions
	approved      vocabulary      // phrases
	labels        vocabulary      // of all signals
	labelConcepts glossary.Set    // likewise
	numbers       map[string]bool // in the names and descriptions of signals: the 15 of "terminal 15"
	messages      map[string]bool // in lower case
	summaries     summaries
	oddNames      []string // such as Battery+, longest first
	oddUnits      []string // the catalogue's that package unit does not know, longest first
}

// A cursor is a terminal's view of a sentence.
type cursor struct {
	*grammar.Sentence
	at    int
	mode  leniency
	found func(end int, text string)

	phrases [][]int // what phraseEnds has found, by word
}

// rest returns the text from the cursor on.
func (c cursor) rest() string { return c.From(c.at) }

// foundBytes reports a terminal of so many bytes, unless they end inside a word.
func (c cursor) foundBytes(size int, text string) {
	if end, ok := c.After(c.at, size); ok {
		c.found(end, text)
	}
}

// terminals are by the names that rules know them by.
var terminals = map[string]func(*lexicon, cursor){
	"number":         (*lexicon).number,
	"amount":         (*lexicon).amount,
	"size":           (*lexicon).size,
	"unit":           (*lexicon).unit,
	"time":           (*lexicon).time,
	"times":          (*lexicon).times,
	"signal":         (*lexicon).signal,
	guessedKind:      (*lexicon).unknownSignal,
	"nouns":          (*lexicon).nounRun,
	"side":           (*lexicon).side,
	"label":          (*lexicon).label,
	"synonym":        (*lexicon).synonym,
	guessedLabelKind: (*lexicon).unknownLabel,
	"lone-value":     (*lexicon).loneValue,
	"call":           (*lexicon).call,
	"macro":          (*lexicon).macro,
	"summary":        (*lexicon).summary,
	"ecu":            (*lexicon).ecu,
	"actor":          (*lexicon).actor,
	"name":           (*lexicon).name,
	"remark":         (*lexicon).remark,
	"caption":        (*lexicon).caption,
	"purpose":        (*lexicon).purpose,
	"any-text":       (*lexicon).anyText,
	"message":        (*lexicon).message,
	"bytes":          (*lexicon).bytes,
	"reply":          (*lexicon).reply,
	"code":           (*lexicon).code,
	"identifier":     (*lexicon).identifier,
	"dtc":            (*lexicon).dtc,
	"phrase":         func(*lexicon, cursor) {}, // until a project has some
}

func terminalNames() []string { return slices.Sorted(maps.Keys(terminals)) }

func (l *lexicon) terminals(s *grammar.Sentence, mode leniency) grammar.Lexicon {
	phrases := make([][]int, len(s.Words)+1)
	return func(name string, at int, found func(int, string)) {
		terminals[name](l, cursor{s, at, mode, found, phrases})
	}
}

func newLexicon(bench *bind.Bench, rules *grammar.Grammar) *lexicon {
	l := &lexicon{isRuleWord: rules.HasWord, labelConcepts: glossary.Set{}, numbers: map[string]bool{}, messages: map[string]bool{}, summaries: newSummaries(bench.Macros.Macros)}
	nouns, labels, seen := bench.Index.Glossary.KoreanTerms(), []string(nil), map[string]bool{}
	learn := func(text string) []glossary.Word {
		words := bench.Words(text)
		for _, w := range words {
			if glossary.IsKorean(w.Text) {
				nouns = append(nouns, w.Text)
			}
		}
		return words
	}
	for _, s := range bench.Index.Catalog.Signals {
		if !seen[s.Description] {
			seen[s.Description], nouns = true, append(nouns, s.Description)
			learn(s.Description)
		}
		for _, number := range strings.FieldsFunc(s.Name+" "+s.Description, func(r rune) bool { return r < '0' || r > '9' }) {
			l.numbers[number] = true
		}
		for _, label := range s.Labels {
			labels = append(labels, label.Name)
		}
		if name := notation.Fold(s.Unit); isOddUnit(name) && !slices.Contains(l.oddUnits, name) {
			l.oddUnits = append(l.oddUnits, name)
		}
		if notation.NameLength(s.Name) < len(s.Name) {
			l.oddNames = append(l.oddNames, s.Name)
		}
	}
	slices.Sort(labels)
	labels = slices.Compact(labels)
	for _, label := range labels {
		maps.Copy(l.labelConcepts, glossary.SetOf(learn(label)))
	}
	l.nouns, l.labels = newVocabulary(nouns), newVocabulary(labels)
	for _, names := range [][]string{l.oddNames, l.oddUnits} {
		slices.SortStableFunc(names, func(a, b string) int { return len(b) - len(a) })
	}
	for _, m := range bench.Index.Catalog.Messages {
		l.messages[strings.ToLower(m.Name)] = true
	}
	return l.on(bench)
}

// on returns the lexicon for a bench that differs only in its approvals.
func (l *lexicon) on(bench *bind.Bench) *lexicon {
	other := *l
	other.Bench, other.approved = bench, newVocabulary(slices.Collect(maps.Keys(bench.Approved)))
	return &other
}

func isOddUnit(name string) bool {
	return name != "" && unicode.IsLetter(rune(name[0])) && unit.Prefix(name) < len(name)
}
