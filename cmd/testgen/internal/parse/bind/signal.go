package bind

import (
	"slices"
	"strings"
	"unicode"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/parse/glossary"
	"daehwa/cmd/testgen/internal/parse/notation"
	"daehwa/cmd/testgen/internal/parse/refusal"
	"daehwa/cmd/testgen/internal/parse/retrieve"
)

const (
	maxRivals     = 16 // how many signals a value may choose between
	maxCandidates = 5

	howApproved  = "approved"
	howDescribed = "description"
)

// A subject is a signal, and how its name was taken for it.
type subject struct {
	*retrieve.Entry
	name  notation.Name
	found retrieve.Result // without How if the name is the signal's own
}

// isInferred reports a signal that only the sense of a phrase gives.
func (s subject) isInferred() bool {
	return s.found.How != "" && s.found.How != howApproved && s.found.How != howDescribed
}

// Find returns what a name or a phrase may mean. A name is right or wrong, never near.
func (b *Bench) Find(phrase string) retrieve.Result {
	result, known := b.matches[phrase]
	if known {
		return result
	}
	named := b.Index.Catalog.Named(strings.TrimPrefix(strings.TrimLeft(phrase, "$@"), "sysvar::"))
	switch approved := b.Approved[retrieve.Key(phrase)]; {
	case len(named) == 1:
		result.Best = &retrieve.Fit{Entry: b.Index.Of(named[0])}
	case approved != nil:
		result.Best, result.How = &retrieve.Fit{Entry: b.Index.Of(approved)}, howApproved
	case len(named) == 0 && !IsIdentifier(phrase):
		result = b.Index.Match(phrase)
	}
	b.matches[phrase] = result
	return result
}

// IsIdentifier reports a word that is spelt as no prose is: VehSpd, veh_spd, BCM.Spd.
func IsIdentifier(word string) bool {
	if notation.NameLength(word) < len(word) {
		return false
	}
	for i := 1; i < len(word); i++ {
		startsWord := unicode.IsLower(rune(word[i-1])) || i+2 < len(word) && unicode.IsLower(rune(word[i+1]))
		if unicode.IsUpper(rune(word[i])) && startsWord {
			return true
		}
	}
	return strings.ContainsAny(word, "_.:$@")
}

// A trial reads the rest of a clause for one signal that its subject may be.
type trial func(subject) (evidence, *refusal.Refusal)

// Evidence is what a clause says of its signal besides its name.
type evidence struct {
	sets      bool
	fits      bool         // a label or a unit is the signal's own
	byDefault bool         // a state is only taken for on or off
	states    glossary.Set // that its words name, and their opposites
}

// subjects finds the signal of each name, and makes them what "it" stands for.
func (b *binder) subjects(names []notation.Name, try trial) (all []subject, fault *refusal.Refusal) {
	if name := names[0]; len(names) == 1 && (name.Is(notation.It) || name.Is(notation.Them)) {
		if b.last == nil || name.Is(notation.Them) && b.several {
			return nil, refusal.New(refusal.Unclear, name.Where(), "it does not say which signal it is about: name it")
		}
		return b.last, nil
	}
	for _, name := range names {
		s, fault := b.subject(name, try)
		if fault != nil {
			return nil, fault
		}
		if slices.ContainsFunc(all, func(other subject) bool { return other.Entry == s.Entry }) {
			return nil, refusal.New(refusal.SeveralSignals, name.Where(), "two things that it names are both taken for %s", s.Name)
		}
		if match := (ir.Match{Phrase: name.Text, Signal: s.FullName(), How: s.found.How}); match.How != "" && !slices.Contains(b.notes.Matches, match) {
			b.notes.Matches = append(b.notes.Matches, match)
		}
		all = append(all, s)
	}
	b.several = b.several || b.last != nil && !slices.EqualFunc(b.last, all, func(a, b subject) bool { return a.Entry == b.Entry })
	b.last = all
	return all, nil
}

// subject takes the signal that a name gives without doubt. Where it fits several,
// the rest of the clause may leave only one: "운전석 도어가 잠긴다".
func (b *binder) subject(name notation.Name, try trial) (subject, *refusal.Refusal) {
	found := b.Find(name.Text)
	if found.Best != nil && (found.How == "" || found.How == howApproved) {
		return subject{found.Best.Entry, name, found}, nil
	}
	attempt := func(fit retrieve.Fit) (evidence, *refusal.Refusal) {
		defer func(notes ir.Notes) { b.notes = notes }(b.notes)
		said, fault := try(subject{fit.Entry, name, found})
		if fault == nil {
			fault = said.misreads(fit, found.Said, name.Where())
		}
		return said, fault
	}
	var fault *refusal.Refusal
	if found.Best != nil {
		var said evidence
		if said, fault = attempt(*found.Best); fault == nil {
			if said.sets && mayMeanRequest(found, attempt) {
				return subject{}, b.doubt(name, found)
			}
			return subject{found.Best.Entry, name, found}, nil
		}
	}
	if fit, ok := onlyRival(found, attempt); ok {
		found.How = "the only signal with every word and that value"
		return subject{fit.Entry, name, found}, nil
	}
	if fault == nil || isUnlikely(found.Best, fault) {
		fault = b.doubt(name, found)
	}
	return subject{}, fault
}

// isUnlikely reports a signal that neither the whole of a phrase nor its value points to.
func isUnlikely(f *retrieve.Fit, fault *refusal.Refusal) bool {
	if f == nil || len(f.Extra) == 0 {
		return false
	}
	return fault.Code == refusal.UnknownValue && (len(f.Extra) > 1 || f.Labels == nil) || fault.Code == refusal.BadValue && f.Unit == "" && isBinary(subject{Entry: f.Entry})
}

// mayMeanRequest reports words that ask for a request as well as for the status
// that they give: "open the trunk", with TrunkSta and TrunkOpenReq.
func mayMeanRequest(found retrieve.Result, attempt func(retrieve.Fit) (evidence, *refusal.Refusal)) bool {
	if found.Best.IsInput() || found.Said["status"] || found.How == howDescribed {
		return false
	}
	return slices.ContainsFunc(found.Fits[:min(len(found.Fits), maxRivals)], func(rival retrieve.Fit) bool {
		if !rival.IsInput() {
			return false
		}
		said, fault := attempt(rival)
		return fault == nil && said.explains(rival)
	})
}

// onlyRival returns the one signal, of several that a phrase fits, that can take the clause.
func onlyRival(found retrieve.Result, attempt func(retrieve.Fit) (evidence, *refusal.Refusal)) (chosen retrieve.Fit, ok bool) {
	if len(found.Fits) > maxRivals {
		return chosen, false
	}
	sets := false
	for _, rival := range found.Fits {
		said, fault := attempt(rival)
		explained := said.explains(rival)
		switch {
		case fault != nil, !explained && (found.Best != nil || rival.IsAboutIt()):
		case ok, !explained && !said.fits:
			return chosen, false
		default:
			chosen, sets, ok = rival, said.sets, true
		}
	}
	return chosen, ok && !slices.ContainsFunc(found.Fits, func(rival retrieve.Fit) bool {
		isTwin := chosen.Twin(rival) && rival.Unit == chosen.Unit
		isItsInput := sets && rival.IsInput() && !chosen.IsInput() && (found.Best == nil || rival.Entry != found.Best.Entry)
		return rival.Entry != chosen.Entry && (isTwin || isItsInput)
	})
}

// explains reports whether the value says all that the phrase left unsaid of a signal.
func (e evidence) explains(fit retrieve.Fit) bool {
	return !slices.ContainsFunc(fit.Extra, func(w glossary.Word) bool { return !w.Within(e.states.Has) })
}

// misreads says why a value cannot be trusted with a signal that only a phrase gives.
func (e evidence) misreads(s retrieve.Fit, said glossary.Set, at notation.Span) *refusal.Refusal {
	isUntyped := s.Range == nil && s.Unit == "" && len(s.Labels) == 0
	saysOtherQuantity := said["position"] && !s.Concepts["position"]
	switch {
	case s.Inverts(), e.byDefault && s.LacksAnOpposite():
		return suggest(s.Entry, at, "%s may mean the opposite of what is said: name it, and give its value")
	case e.byDefault && isUntyped && s.IsQuantity():
		return refusal.New(refusal.Incomplete, at, "%s is a quantity: give it a number", s.Name)
	case saysOtherQuantity && len(s.Extra) > 0 && !e.fits:
		return suggest(s.Entry, at, "%s is no position: name it if it is meant")
	case s.LacksAQuantity() && (isUntyped && e.states == nil || saysOtherQuantity):
		return suggest(s.Entry, at, "it does not say the quantity that %s measures: name it if it is meant")
	}
	return nil
}

// observable keeps the check of a thing from passing on the mere request for it.
func (s subject) observable() *refusal.Refusal {
	said := s.found.Said
	hasEffect := said["lamp"] || said["wiper"] || said["heater"] || said["window"]
	isUnsaidRequest := s.isInferred() && s.Concepts["request"] && !said["request"]
	if isUnsaidRequest || s.isUnsaidSwitch() && hasEffect {
		return suggest(s.Entry, s.name.Where(), showsNoEffect)
	}
	return nil
}

const showsNoEffect = "%s is a switch or a request, which does not show what it brings about: name it if it is meant"

// isUnsaidSwitch reports a phrase that names only what a switch is for: "the washer".
func (s subject) isUnsaidSwitch() bool {
	return s.isInferred() && s.Concepts["switch"] && !s.found.Said["switch"]
}

func suggest(s *retrieve.Entry, at notation.Span, format string) *refusal.Refusal {
	r := refusal.New(refusal.UnknownSignal, at, format, s.Name)
	r.Candidates = []string{s.Name}
	return r
}

// doubt explains why a name gives no signal.
func (b *Bench) doubt(name notation.Name, found retrieve.Result) *refusal.Refusal {
	r := refusal.New(refusal.UnknownSignal, name.Where(), "no signal matches %q", name.Text)
	switch {
	case len(found.Fits) > 1 || len(b.Index.Catalog.Named(name.Text)) > 1:
		r = refusal.New(refusal.SeveralSignals, name.Where(), "%q may mean several signals", name.Text)
	case len(b.Index.Catalog.Signals) == 0:
		r.Reason += ", as none are known: give --signals"
	}
	return r
}

// Candidates returns the names of the signals that a phrase may mean, the likeliest first.
func (b *Bench) Candidates(phrase string) []string {
	names, known := b.candidates[phrase]
	if !known {
		for _, c := range b.Index.Rank(phrase, maxCandidates) {
			names = append(names, b.Index.Catalog.ShortName(c.Signal))
		}
		b.candidates[phrase] = names
	}
	return names
}

// Words analyses a label, or what may be one. The result is shared.
func (b *Bench) Words(text string) []glossary.Word {
	words, known := b.analysed[text]
	if !known {
		words = b.Index.Glossary.Words(text)
		b.analysed[text] = words
	}
	return words
}
