package step

import (
	"slices"
	"strings"

	"daehwa/cmd/testgen/internal/catalog"
	"daehwa/cmd/testgen/internal/glossary"
)

// Each pair is a state and its opposite. In the first list, a signal that is
// only on or off is on in the first state. In the second that holds only if the
// signal is named for the state, as DoorOpenSw is.
const (
	plainPairs = "on off, active inactive, enable disable, run stop, press release, apply release, detect undetect"
	namedPairs = "open close, lock unlock, fold unfold, buckle unbuckle, connect disconnect, occupant empty, arm disarm, complete -, cancel -"
)

// movements are the states that take a while to reach.
var movements = []glossary.Concept{"open", "close", "fold", "unfold", "apply", "release"}

func stateWord(word string) token { return token{meaning: grammar().free[word], text: word} }

// opposites returns the states that are c's opposite in a list, and whether c stands first.
func opposites(list string, c glossary.Concept) (others []glossary.Concept, isFirst bool) {
	for pair := range strings.SplitSeq(list, ", ") {
		switch a, b, _ := strings.Cut(pair, " "); string(c) {
		case a:
			others, isFirst = append(others, glossary.Concept(b)), true
		case b:
			others = append(others, glossary.Concept(a))
		}
	}
	return others, isFirst
}

// stateValue finds what a word such as 잠근다 means for the frame's signal.
func (r *reader) stateValue(f *frame, t token) (float64, error) {
	s := f.signal
	f.stated = glossary.Set{}
	for _, c := range t.states {
		others, _ := opposites(plainPairs+", "+namedPairs, c)
		for _, concept := range append(others, c) {
			f.stated[concept] = true
		}
	}
	for _, c := range t.states {
		if label, ok := r.labelFor(f, c); ok {
			f.byLabel = true
			return label.Value, nil
		}
	}
	on, off := catalog.Label{Value: 1}, catalog.Label{}
	hasOn, hasOff := s.Unit == "", true
	if len(s.Labels) > 0 {
		on, hasOn = r.firstLabel(f, "on", "active", "enable")
		off, hasOff = r.firstLabel(f, "off", "inactive", "disable")
		if yes, no, ok := r.ownPair(f); ok && !hasOn {
			on, off, hasOn, hasOff = yes, no, true, true
		}
	}
	isBinary := len(s.Labels) == 2 || len(s.Labels) == 0 && s.Unit == "" && (s.Range == nil || s.Range.Max == 1)
	pick := func(isOn bool) (float64, error) {
		switch {
		case isOn && hasOn:
			return on.Value, allows(s.Signal, on.Value)
		case !isOn && hasOff:
			return off.Value, allows(s.Signal, off.Value)
		}
		return 0, f.noSuchValue(t.text)
	}
	for _, c := range t.states {
		others, _ := opposites(namedPairs, c)
		switch {
		case len(others) == 0 || !isBinary || s.Concepts[c] == s.Concepts[others[0]]:
		case s.Concepts[c]:
			return pick(true)
		case !s.IsInput() || s.Concepts["switch"] && !s.Concepts["lock"]: // no request to open is not one to close
			return pick(false)
		}
	}
	c := t.states[0]
	if others, isOn := opposites(plainPairs, c); others != nil && (isBinary || c == "on" || c == "off") {
		f.byDefault = true
		return pick(isOn)
	}
	// A pedal that is let go is at 0%.
	if c == "release" && s.Unit == "%" && s.Concepts["pedal"] {
		return 0, nil
	}
	return 0, f.noSuchValue(t.text)
}

// ownPair returns labels that only affirm and deny what the signal is named
// for: "Warning" and "No warning", of a warning.
func (r *reader) ownPair(f *frame) (yes, no catalog.Label, ok bool) {
	if len(f.signal.Labels) != 2 {
		return yes, no, false
	}
	for i, no := range f.signal.Labels {
		yes := f.signal.Labels[1-i]
		denial, words := r.words(no.Name), r.words(yes.Name)
		denies := len(denial) > 0 && (denial[0].Means("none") || denial[0].Means("not") || denial[0].Means("normal") || denial[0].Means("off"))
		if denies && len(words) == 1 && words[0].Within(f.signal.Concepts.Has) {
			return yes, no, true
		}
	}
	return yes, no, false
}

func (r *reader) firstLabel(f *frame, concepts ...glossary.Concept) (catalog.Label, bool) {
	for _, c := range concepts {
		if label, ok := r.labelFor(f, c); ok {
			return label, true
		}
	}
	return catalog.Label{}, false
}

// labelFor finds the one label that says c, as "Door open" and "NOT_CLOSED" say open.
func (r *reader) labelFor(f *frame, c glossary.Concept) (catalog.Label, bool) {
	others, _ := opposites(plainPairs+", "+namedPairs, c)
	labels := labelsWhere(f.signal, func(l catalog.Label) bool {
		words := r.words(l.Name)
		denied := len(words) > 1 && words[0].Means("not")
		if denied {
			words = words[1:]
		}
		says := func(w glossary.Word) bool {
			return !denied && w.Means(c) || denied && slices.ContainsFunc(others, w.Means)
		}
		return slices.ContainsFunc(words, says) && !slices.ContainsFunc(words, func(w glossary.Word) bool {
			return !says(w) && !w.Within(f.signal.Concepts.Has) && !w.Means("full") && !w.Means("request")
		})
	})
	if len(labels) != 1 {
		return catalog.Label{}, false
	}
	return labels[0], true
}
