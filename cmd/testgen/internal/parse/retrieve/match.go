package retrieve

import (
	"slices"

	"daehwa/cmd/testgen/internal/parse/glossary"
)

// A Fit is a signal that accounts for every word of a phrase.
type Fit struct {
	*Entry
	// Extra is what the signal says of its subject and the phrase does not.
	Extra []glossary.Word
	// Literal is set if it has even the phrase's optional words.
	Literal bool

	whole bool // it has no word at all that the phrase lacks
}

// A Result is what a phrase may mean.
type Result struct {
	Best *Fit // or nil, if there is doubt
	How  string
	Fits []Fit
	Said glossary.Set // by the phrase
}

// Match accepts a signal that the phrase gives exactly, or the only one that
// accounts for every word of it.
func (x *Index) Match(phrase string) Result {
	words := x.Glossary.Words(phrase)
	r := Result{Said: glossary.SetOf(words)}
	for _, e := range x.candidates(words) {
		if f, ok := e.fit(words, r.Said); ok {
			r.Fits = append(r.Fits, f)
		}
	}
	if described := x.byText[Key(phrase)]; len(described) == 1 {
		r.Best, r.How = &Fit{Entry: described[0]}, "description"
		return r
	}
	whole := only(r.Fits, func(f Fit) bool { return f.whole && f.Literal })
	tight := only(r.Fits, func(f Fit) bool { return len(f.Extra) == 0 })
	if tight == nil {
		tight = only(r.Fits, func(f Fit) bool { return len(f.Extra) == 0 && f.Literal })
	}
	literal := only(r.Fits, func(f Fit) bool { return f.Literal })
	switch {
	case whole != nil:
		r.Best, r.How = whole, "the same words"
	case len(r.Fits) == 1 && !r.Fits[0].IsAboutIt():
		r.Best, r.How = &r.Fits[0], "the only signal with every word"
	case tight != nil && (tight.Literal || literal == nil || literal.IsAboutIt()) && !slices.ContainsFunc(r.Fits, Fit.LacksOnlyASide):
		r.Best, r.How = tight, "the same words, but for its kind"
	case literal != nil && !literal.IsAboutIt() && !slices.ContainsFunc(r.Fits, func(f Fit) bool { return len(f.Extra) == 0 || f.LacksOnlyASide() && f.Entry != literal.Entry }):
		r.Best, r.How = literal, "the only signal with every word"
	}
	return r
}

func only(fits []Fit, is func(Fit) bool) *Fit {
	i := slices.IndexFunc(fits, is)
	if i < 0 || slices.ContainsFunc(fits[i+1:], is) {
		return nil
	}
	return &fits[i]
}

// candidates returns the signals that have the phrase's rarest word.
func (x *Index) candidates(words []glossary.Word) []*Entry {
	var rarest [][]*Entry
	fewest := len(x.entries) * len(words) * 8
	for _, w := range words {
		var lists [][]*Entry
		count := 0
		for _, s := range w.Senses {
			list := x.byConcept[s[0]]
			lists, count = append(lists, list), count+len(list)
		}
		_, isECU := x.Catalog.ECU(w.Text)
		mayLack := isECU || w.Within(isOptional) || w.Means("active") || w.Means("lamp") || w.Means("indicator") || isIndicator(w)
		if mayLack {
			count += len(x.entries) * 4
		}
		if count < fewest {
			rarest, fewest = lists, count
		}
	}
	if len(rarest) == 1 {
		return rarest[0]
	}
	all := slices.Concat(rarest...)
	slices.SortFunc(all, func(a, b *Entry) int { return a.order - b.order })
	return slices.Compact(all)
}

func (e *Entry) has(c glossary.Concept) bool { return e.Concepts[c] || e.scopes[c] }

func (e *Entry) fit(words []glossary.Word, said glossary.Set) (f Fit, ok bool) {
	f.Entry, f.Literal = e, true
	names := false // some word says what the signal is about
	for _, w := range words {
		switch {
		case w.Within(e.has):
			names = names || e.isNamedBy(w)
		case w.Within(func(c glossary.Concept) bool { return e.has(c) || e.mayLack(c) }):
			f.Literal = false
		default:
			return f, false
		}
	}
	for i, reading := range e.readings {
		var extra []glossary.Word
		whole := true
		for _, w := range reading {
			if w.Within(said.Has) || e.goesWithoutSaying(w, said) {
				continue
			}
			whole = false
			if !w.Within(func(c glossary.Concept) bool { return said[c] || isKind(c) }) {
				extra = append(extra, w)
			}
		}
		if f.whole = f.whole || whole; i == 0 || len(extra) < len(f.Extra) {
			f.Extra = extra
		}
	}
	// A side and an indicator must be said, though only one reading has it.
	for _, w := range slices.Concat(e.readings...) {
		lacksSide := len(f.Extra) == 0 && !w.Within(func(c glossary.Concept) bool { return said[c] || !isSide(c) || !e.Concepts[c] })
		lacksIndicator := isIndicator(w) && !slices.ContainsFunc(shown, said.Has) && !f.IsAboutIt()
		if lacksSide || lacksIndicator {
			f.Extra, f.whole = append(f.Extra, w), false
		}
	}
	// Only a speed that is nothing else's may be the vehicle's.
	if said["vehicle"] && said["speed"] && !e.Concepts["vehicle"] && len(f.Extra) > 0 {
		return f, false
	}
	return f, names || f.whole && len(words) >= len(e.readings[0])
}

// goesWithoutSaying reports a word of the signal that a phrase need not have: its ECU, or that
// a warning or a lamp is an indicator. The indicator of a brake is not the brake.
func (e *Entry) goesWithoutSaying(w glossary.Word, said glossary.Set) bool {
	return w.Within(e.scopes.Has) && !w.Means("lamp") && (!isIndicator(w) || slices.ContainsFunc(shown, said.Has))
}

func isIndicator(w glossary.Word) bool { return slices.Contains(w.Senses[0], "indicator") }

// isNamedBy reports a word that says what the signal is about, and not just its kind or side.
func (e *Entry) isNamedBy(w glossary.Word) bool {
	if w.Means("current") && e.Unit == "A" { // and so not "actual"
		return e.Concepts["current"]
	}
	isOwn := func(c glossary.Concept) bool { return e.Concepts[c] || c == "lamp" && len(w.Senses[0]) > 1 }
	return !w.Within(isKind) && !w.Within(isSide) && w.Within(isOwn)
}

func (e *Entry) mayLack(c glossary.Concept) bool {
	switch c {
	case "status", "actual", "sensor":
		return !e.Concepts["request"] && (c == "status" || !e.Concepts["target"])
	case "active":
		return !e.IsInput() && !e.Concepts["target"]
	case "output":
		return !e.Concepts["request"] && !e.Concepts["switch"]
	}
	return isOptional(c)
}

// IsAboutIt reports a signal such as the fault of the thing that the phrase names.
func (f Fit) IsAboutIt() bool { return f.lacks(isAbout) }

func (f Fit) lacks(is func(glossary.Concept) bool) bool {
	return slices.ContainsFunc(f.Extra, func(w glossary.Word) bool { return slices.ContainsFunc(w.Senses[0], is) })
}

// Inverts reports a signal that is on when the thing that the phrase names is off: HornInhibit.
func (f Fit) Inverts() bool { return f.lacks(isDenial) }

// LacksAnOpposite reports a signal that is named for an undone state, which the phrase leaves out: TrunkClosed.
func (f Fit) LacksAnOpposite() bool { return f.lacks(isUndone) }

// LacksAQuantity reports a phrase that does not say what the signal measures.
func (f Fit) LacksAQuantity() bool { return f.lacks(isQuantity) }

// IsQuantity reports a signal whose name ends in what it measures, or in that and a side.
func (e *Entry) IsQuantity() bool {
	for _, w := range slices.Backward(e.readings[0]) {
		if !w.Within(isSide) {
			return w.Means("level") || slices.ContainsFunc(w.Senses[0], isQuantity)
		}
	}
	return false
}

// IsShown reports a signal that is on when it is seen or heard.
func (e *Entry) IsShown() bool {
	return !e.IsInput() && slices.ContainsFunc(shown, e.Concepts.Has)
}

// LacksOnlyASide reports a signal that the phrase would give, with a word such as "left".
func (f Fit) LacksOnlyASide() bool {
	return len(f.Extra) > 0 && !slices.ContainsFunc(f.Extra, func(w glossary.Word) bool { return !slices.ContainsFunc(slices.Concat(w.Senses...), isSide) })
}

// IsInput reports a switch or a request, as against what comes of one.
func (e *Entry) IsInput() bool { return e.Concepts["switch"] || e.Concepts["request"] }

// Twin reports whether f and other differ only in their kind or side.
func (f Fit) Twin(other Fit) bool {
	within := func(a, b Fit) bool {
		return !slices.ContainsFunc(a.Extra, func(w glossary.Word) bool {
			return !w.Within(func(c glossary.Concept) bool { return b.Concepts[c] || isSide(c) })
		})
	}
	return within(f, other) && within(other, f)
}
