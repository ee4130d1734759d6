package step

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"daehwa/cmd/testgen/internal/catalog"
	"daehwa/cmd/testgen/internal/glossary"
	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/retrieve"
)

// find returns what some words may mean.
func (r *reader) find(ts tokens) retrieve.Result {
	phrase := ts.String()
	result, known := r.matches[phrase]
	if known {
		return result
	}
	named := r.index.Catalog.Named(phrase)
	switch approved := r.Approved[retrieve.Key(phrase)]; {
	case len(named) == 1:
		result.Best = &retrieve.Fit{Entry: r.index.Of(named[0])}
	case approved != nil:
		result.Best, result.How = &retrieve.Fit{Entry: r.index.Of(approved)}, approvedMatch
	case len(named) > 1, len(ts) == 1 && isIdentifier(phrase): // a name is right or wrong, never near
	default:
		result = r.index.Match(phrase)
	}
	r.matches[phrase] = result
	return result
}

// isIdentifier reports a word that is spelt as no prose is: VehSpd, veh_spd, BCM.Spd.
func isIdentifier(word string) bool {
	if strings.ContainsAny(word, "_.:") {
		return true
	}
	for i := 1; i < len(word); i++ {
		if unicode.IsUpper(rune(word[i])) && word[i] < 'z' && (word[i-1] >= 'a' && word[i-1] <= 'z' || i+2 < len(word) && word[i+1] >= 'a' && word[i+1] <= 'z') {
			return true
		}
	}
	return false
}

// spans visits each run of tokens that could be a phrase, the longest first.
func (r *reader) spans(ts tokens, visit func(start, end int) (done bool)) {
	// reaches[i] is how far a phrase that starts at i can go.
	reaches := make([]int, len(ts)+1)
	reaches[len(ts)] = len(ts)
	for i := len(ts) - 1; i >= 0; i-- {
		if reaches[i] = i; r.mayBeInName(ts, i) {
			reaches[i] = reaches[i+1]
		}
	}
	for size := len(ts); size > 0; size-- {
		for start := 0; start+size <= len(ts); start++ {
			if start+size > reaches[start] {
				continue
			}
			run := ts[start : start+size]
			switch first, last := &run[0], &run[size-1]; {
			case first.is(closing | through), last.is(open | through), run.has(open) != run.has(closing):
			case first.is(glue) && (!first.startsWord && start > 0 && !ts[start-1].is(open) || len(first.text) <= len("the")):
			case last.is(glue) && len(last.text) <= len("the") && size > 1 && !glossary.IsKorean(last.text):
			case visit(start, start+size):
				return
			}
		}
	}
}

func (r *reader) mayBeInName(ts tokens, i int) bool {
	switch t := &ts[i]; {
	case t.role == 0: // a stray sign, such as the + of "+=", has a meaning that a match would lose
		return strings.ContainsFunc(t.text, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
	case t.is(number):
		digits := t.text[:span(t.text, isDigit)]
		return len(digits) == 1 || r.index.Mentions(digits) || r.approvedNumbers[digits]
	case t.text == "", t.is(compare) && retrieve.Key(t.text) == "":
		return false
	case t.marked(article):
		return ts.at(i - 1).marked(genitive)
	default: // a Korean ending may be a syllable of an unknown noun
		return !t.is(copula|invoke|cycle|comma|stop|arrow|must|pronoun|tolerance) || glossary.IsKorean(t.text)
	}
}

// phraseIn returns the bounds of the longest phrase that any signal fits.
func (r *reader) phraseIn(ts tokens) (from, to int) {
	r.spans(ts, func(start, end int) bool {
		if result := r.find(ts[start:end]); result.Best != nil || len(result.Fits) > 0 {
			isVerb := ts[start:end].all(set | state | become) // the "turn" of "turn on"
			if from == to || !isVerb {
				from, to = start, end
			}
			return !isVerb
		}
		return false
	})
	return from, to
}

// aboutSignal tries each phrase, the longest first, until the other words are
// understood of its signal. Failing that, the clause may be about the last one.
func (r *reader) aboutSignal(ts tokens) (f *frame, err error) {
	var trouble error // with the longest phrase that gives a signal
	var longest reach
	r.spans(ts, func(start, end int) bool {
		result := r.find(ts[start:end])
		if r.swallowsVerb(ts, start, end, result) {
			return false
		}
		before := ts[:start]
		if end == 1 && ts[0].is(set) && !ts.isKorean() { // "shift to D" names the gear by its verb
			before = ts[:1]
		}
		f, err = r.choose(result, before, ts[end:])
		switch {
		case f != nil && longest.forbids(ts, start, end, f.signal):
			f = nil
		case f != nil:
			if how := f.said.How; how != "" {
				r.notes.Matches = append(r.notes.Matches, ir.Match{Phrase: ts[start:end].String(), Signal: f.signal.FullName(), How: how})
			}
			r.assumeUnit(f, slices.Concat(ts[:start], ts[end:]))
		case err != nil && (trouble == nil || ts[longest.start:longest.end].all(set|state) && !ts[start:end].all(set|state)):
			trouble, longest = err, reach{start, end, result}
		}
		return f != nil
	})
	if f != nil {
		return f, nil
	}
	if ts.has(drives) && r.section != ir.Expected {
		if f, _ := r.choose(r.index.Match("vehicle speed"), nil, ts); f != nil {
			return f, nil
		}
	}
	start, end := ts.naturalPhrase()
	if r.last != nil {
		switch f, err := r.predicate(r.last.signal, nil, ts, r.last); {
		case err == nil && (r.last.isPlural || r.several && f.traits&plural != 0):
			return nil, fmt.Errorf("it is unclear which of the signals %q is said of: name them again", ts.String())
		case err == nil:
			f.inherits, f.said = true, r.last.said
			return f, nil
		case start == end:
			return nil, err
		}
	}
	if trouble != nil && (longest.end >= end || ts[longest.end:end].couldBeLabel()) {
		return nil, trouble
	}
	return nil, r.doubt(ts, start, end)
}

// swallowsVerb reports a phrase that takes in a word of the grammar, which its
// signal does not need: the "shift" of "shift gear".
func (r *reader) swallowsVerb(ts tokens, start, end int, result retrieve.Result) bool {
	const timely = stay | become | not | blink | within | during | after | until | from | check | wait | compare
	if ts[end-1].is(timely) && result.Fits != nil && !slices.ContainsFunc(result.Fits, func(f retrieve.Fit) bool { return f.Literal }) {
		return true
	}
	if start > 0 || end < 2 || !ts[0].is(set) || result.Best == nil || ts.isKorean() {
		return false
	}
	rest := r.find(ts[1:end]).Best
	return rest != nil && rest.Entry == result.Best.Entry
}

// A reach is a phrase that gives a signal, of which the rest was not understood.
type reach struct {
	start, end int
	retrieve.Result
}

// forbids reports a part of the phrase that gives another signal, by taking a
// word of the name for a value: "head lamp" is not the lamp switch at HEAD.
func (p reach) forbids(ts tokens, start, end int, signal *retrieve.Entry) bool {
	if p.Best == nil || p.Best.Entry == signal || start < p.start || end > p.end {
		return false
	}
	dropped := slices.Concat(ts[p.start:start], ts[end:p.end])
	return !dropped.has(state) || p.Said["request"] || p.Said["switch"]
}

func (ts tokens) couldBeLabel() bool {
	return len(ts) == 1 && ts[0].text == strings.ToUpper(ts[0].text) && !glossary.IsKorean(ts[0].text)
}

// Signal returns the one that a phrase is taken for, and why, or nil.
func (p *Parser) Signal(phrase string) (signal *catalog.Signal, how string) {
	ts, _ := p.scan(normalize(phrase))
	if n := len(ts); n > 1 && ts[n-1].is(glue) && !ts[n-1].startsWord && p.Approved[retrieve.Key(phrase)] == nil && ts[n-1].is(subject|object|ending) {
		ts = ts[:n-1] // a particle
	}
	result := (&reader{Parser: p}).find(ts)
	if result.Best == nil {
		return nil, ""
	}
	return result.Best.Signal, cmp.Or(result.How, "its name")
}
