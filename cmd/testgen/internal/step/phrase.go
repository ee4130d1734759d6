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

// maxRivals is how many signals a value may choose between.
const maxRivals = 16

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
		result.Best, result.How = &retrieve.Fit{Entry: r.index.Of(approved)}, "approved"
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
func (ts tokens) spans(visit func(start, end int) (done bool)) {
	const never = copula | compare | invoke | cycle | comma | stop | arrow | must | pronoun | tolerance
	for size := len(ts); size > 0; size-- {
		for start := 0; start+size <= len(ts); start++ {
			run := ts[start : start+size]
			first, last := run[0], run[size-1]
			switch {
			case run.has(never) && !run.isKorean(), first.is(closing | through), last.is(open | through), last.text == "":
			case first.is(glue) && (!first.startsWord && start > 0 && !ts[start-1].is(open) || len(first.text) <= len("the")):
			case last.is(glue) && len(last.text) <= len("the") && size > 1 && !glossary.IsKorean(last.text), run.has(open) != run.has(closing):
			case visit(start, start+size):
				return
			}
		}
	}
}

// phraseIn returns the bounds of the longest phrase that any signal fits.
func (r *reader) phraseIn(ts tokens) (from, to int) {
	ts.spans(func(start, end int) bool {
		if result := r.find(ts[start:end]); result.Best != nil || len(result.Fits) > 0 {
			from, to = start, end
		}
		return from < to
	})
	return from, to
}

// aboutSignal tries each phrase, the longest first, until the other words are
// understood of its signal. Failing that, the clause may be about the last one.
func (r *reader) aboutSignal(ts tokens) (f *frame, err error) {
	const timely = stay | become | not | blink | within | during | after | until | from | check | wait
	var trouble error // with the longest phrase that gives a signal
	covered := 0
	ts.spans(func(start, end int) bool {
		result := r.find(ts[start:end])
		if ts[end-1].is(timely) && !slices.ContainsFunc(result.Fits, func(f retrieve.Fit) bool { return f.Literal }) && result.Fits != nil {
			return false // "remains" is no optional word of a name
		}
		if f, err = r.choose(result, ts[:start], ts[end:]); f != nil {
			if how := f.said.How; how != "" {
				r.notes.Matches = append(r.notes.Matches, ir.Match{Phrase: ts[start:end].String(), Signal: f.signal.FullName(), How: how})
			}
			r.assumeUnit(f, slices.Concat(ts[:start], ts[end:]))
		} else if trouble == nil && err != nil {
			trouble, covered = err, end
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
		f, err := r.predicate(r.last.signal, nil, ts, r.last)
		if err == nil {
			f.inherits, f.said = true, r.last.said
			return f, nil
		} else if start == end {
			return nil, err
		}
	}
	if trouble != nil && (covered >= end || ts[covered:end].couldBeLabel()) {
		return nil, trouble
	}
	return nil, r.doubt(ts, start, end)
}

func (ts tokens) couldBeLabel() bool {
	return len(ts) == 1 && ts[0].text == strings.ToUpper(ts[0].text) && !glossary.IsKorean(ts[0].text)
}

// choose reads the other words for the phrase's signal. Where the phrase fits
// several, its value may leave only one: "운전석 도어가 잠긴다".
func (r *reader) choose(result retrieve.Result, before, behind tokens) (chosen *frame, err error) {
	if result.Best != nil {
		if chosen, err = r.predicate(result.Best.Entry, before, behind, nil); err == nil {
			chosen.said = result
			return chosen, nil
		}
	}
	if len(result.Fits) > maxRivals {
		return nil, err
	}
	var fit retrieve.Fit
	for _, rival := range result.Fits {
		f, _ := r.predicate(rival.Entry, before, behind, nil)
		if f == nil {
			continue
		}
		explained := !slices.ContainsFunc(rival.Extra, func(w glossary.Word) bool { return !w.Within(f.stated.Has) })
		switch {
		case !explained && (result.Best != nil || rival.IsAboutIt()):
		case chosen != nil, !explained && !f.byLabel:
			return nil, err
		default:
			chosen, fit = f, rival
		}
	}
	if chosen == nil {
		return nil, err
	}
	for _, rival := range result.Fits {
		setsAStatus := r.section != ir.Expected && rival.IsInput() && !fit.IsInput() && (result.Best == nil || rival.Entry != result.Best.Entry)
		if rival.Entry != fit.Entry && (fit.Twin(rival) && rival.Unit == fit.Unit || setsAStatus) {
			return nil, err
		}
	}
	chosen.said = result
	chosen.said.How = "the only signal with every word and that value"
	return chosen, nil
}

// naturalPhrase returns the bounds of what a reader would take for the signal:
// from the first word that is not the grammar's, up to a particle or a value.
func (ts tokens) naturalPhrase() (start, end int) {
	start = slices.IndexFunc(ts, func(t token) bool { return t.role == 0 })
	if start < 0 {
		return 0, 0
	}
	for start > 0 && !ts[start].startsWord && glossary.IsKorean(ts[start].text) && glossary.IsKorean(ts[start-1].text) && !ts[start-1].is(number) {
		start--
	}
	end = start + 1
	for i := end; i < len(ts); i++ {
		t, endsWord := ts[i], i+1 == len(ts) || ts[i+1].startsWord
		isParticle := !t.startsWord && endsWord && (t.is(subject|object) || t.text == "은" || t.text == "는" || t.text == "에")
		switch {
		case isParticle && ts[start:i].isKorean(), isParticle && t.is(glue):
			return start, i
		case t.is(copula | compare | number | to | must | open | not | from | comma | within | during):
			return start, end
		case t.role == 0 && (!ts[i:i+1].couldBeLabel() || i+1 < len(ts) && !ts[i+1].is(to)), t.is(set) && t.is(become) && !glossary.IsKorean(t.text):
			end = i + 1
		}
	}
	return start, end
}

// doubt explains why a clause gives no signal.
func (r *reader) doubt(ts tokens, start, end int) error {
	if start == end {
		return fmt.Errorf("%q names no signal", ts.String())
	}
	phrase := ts[start:end].String()
	if end-start == 1 && isIdentifier(phrase) && (ts.at(end).is(open) || !ts.has(copula|compare|number|state|set) && r.index.Catalog.Named(phrase) == nil) {
		return r.unknownMacro(phrase)
	}
	d := &doubt{reason: fmt.Sprintf("no signal matches %q", phrase), phrase: phrase, candidates: r.rank(phrase)}
	switch result := r.find(ts[start:end]); {
	case result.Best != nil:
		return notUnderstood(ts)
	case len(result.Fits) > 1 || len(r.index.Catalog.Named(phrase)) > 1:
		d.reason = fmt.Sprintf("%q may mean several signals", phrase)
	case len(r.index.Catalog.Signals) == 0:
		d.reason += ", as none are known: give --signals"
	}
	return d
}

func (r *reader) rank(phrase string) []string {
	names, known := r.candidates[phrase]
	if !known {
		for _, c := range r.index.Rank(phrase, maxCandidates) {
			names = append(names, r.index.Catalog.ShortName(c.Signal))
		}
		r.candidates[phrase] = names
	}
	return names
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
