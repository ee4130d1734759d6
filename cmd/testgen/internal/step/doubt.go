package step

import (
	"fmt"
	"slices"
)

// naturalPhrase returns the bounds of what a reader would take for the signal:
// from the first word that is not the grammar's, up to a particle or a value.
func (ts tokens) naturalPhrase() (start, end int) {
	start = slices.IndexFunc(ts, func(t token) bool { return t.role == 0 })
	if start < 0 {
		return 0, 0
	}
	for start > 0 && !ts[start].startsWord && ts[start].isKorean() && ts[start-1].isKorean() && !ts[start-1].is(number) {
		start--
	}
	end = start + 1
	for i := end; i < len(ts); i++ {
		t, endsWord := ts[i], i+1 == len(ts) || ts[i+1].startsWord
		isParticle := !t.startsWord && endsWord && (t.is(subject|object) || t.marked(topic))
		switch {
		case isParticle && ts[start:i].isKorean(), isParticle && t.is(glue), t.is(assigns | equals):
			return start, i
		case t.is(copula | compare | number | to | must | open | not | from | comma | within | during):
			return start, end
		case t.role == 0 && (!ts[i:i+1].couldBeLabel() || i+1 < len(ts) && !ts[i+1].is(to)), t.is(set) && t.is(become) && !t.isKorean():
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
	case result.Best != nil && len(result.Fits) < 2:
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
