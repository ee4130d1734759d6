package bind

import (
	"slices"

	"daehwa/cmd/testgen/internal/parse/glossary"
	"daehwa/cmd/testgen/internal/parse/notation"
	"daehwa/cmd/testgen/internal/read/catalog"
)

type concepts = []glossary.Concept

// states are the words that name a value of any signal that has such a state. Of a
// word's concepts, the first that the signal has a label for is taken.
var states = map[string]concepts{
	"on": {"on", "active", "run", "enable"}, "off": {"off", "inactive", "stop", "disable", "none"},
	"true": {"on", "active", "run", "enable"}, "false": {"off", "inactive", "stop", "disable", "none"},
	"active": {"active", "on", "enable", "run", "apply"}, "inactive": {"inactive", "off", "disable", "stop"},
	"enabled": {"enable", "on", "active"}, "disabled": {"disable", "off", "inactive"},
	"running": {"run", "active", "on"}, "stopped": {"stop", "off", "inactive"},
	"open": {"open"}, "closed": {"close"},
	"locked": {"lock"}, "unlocked": {"unlock"},
	"pressed": {"press"}, "released": {"release", "unbuckle", "unlock"},
	"applied": {"apply", "press"}, "engaged": {"apply", "press", "pull", "active", "on"},
	"buckled": {"buckle"}, "unbuckled": {"unbuckle"},
	"fastened": {"buckle", "apply", "connect", "lock"}, "unfastened": {"unbuckle", "release", "disconnect"},
	"undone": {"release", "unbuckle", "unlock", "disarm", "inactive", "off", "disable", "disconnect", "cancel"},
	"folded": {"fold"}, "unfolded": {"unfold"},
	"connected": {"connect"}, "disconnected": {"disconnect"},
	"detected": {"detect"}, "undetected": {"undetect"},
	"occupied": {"occupant"}, "empty": {"empty"},
	"armed": {"arm"}, "disarmed": {"disarm"},
	"complete": {"complete"}, "cancelled": {"cancel"},
	"shown": {shown}, "flagged": {flagged},
}

// Each of these is on, but only for some signals.
const (
	shown   glossary.Concept = "shown"   // for one that is seen or heard
	flagged glossary.Concept = "flagged" // for one that counts and measures nothing
)

// IsState reports a word of the notation that names a state, in lower case.
func IsState(word string) bool { return states[word] != nil }

// NamesState reports a sense that is one of a pair of states.
func NamesState(sense glossary.Sense) bool {
	if len(sense) != 1 {
		return false
	}
	others, _ := opposites(allPairs, sense[0])
	return others != nil
}

// Each pair is a state and its opposite. A signal that is only on or off is on in
// the first of a plain pair. For a named pair that holds only if the signal is
// named for the state, as DoorOpenSw is.
var (
	plainPairs = [][2]glossary.Concept{
		{"on", "off"}, {"active", "inactive"}, {"enable", "disable"}, {"run", "stop"}, {"press", "release"}, {"apply", "release"}, {"detect", "undetect"},
	}
	namedPairs = [][2]glossary.Concept{
		{"open", "close"},
		{"lock", "unlock"},
		{"fold", "unfold"},
		{"buckle", "unbuckle"},
		{"connect", "disconnect"},
		{"occupant", "empty"},
		{"arm", "disarm"},
		{"complete", "incomplete"},
		{"cancel", "resume"},
	}
	allPairs = slices.Concat(plainPairs, namedPairs)
)

// opposites returns the states that are c's opposite in some pairs, and whether c stands first.
func opposites(pairs [][2]glossary.Concept, c glossary.Concept) (others concepts, isFirst bool) {
	for _, pair := range pairs {
		if i := slices.Index(pair[:], c); i >= 0 {
			others, isFirst = append(others, pair[1-i]), i == 0
		}
	}
	return others, isFirst
}

// stateValue finds what a state means for a signal.
func (b *binder) stateValue(s subject, state concepts) (v value, ok bool) {
	switch c := state[0]; {
	case c == shown && !s.IsShown(), c == flagged && s.Labels == nil && !isBinary(s):
		return v, false
	case c == shown, c == flagged:
		state = states["on"]
	}
	v.states = glossary.Set{}
	for _, c := range state {
		others, _ := opposites(allPairs, c)
		for _, concept := range append(others, c) {
			v.states[concept] = true
		}
	}
	if state[0] == "on" && b.namesOwnLabel(s) {
		return v, false
	}
	if labels := b.labelsFor(s, state...); labels != nil {
		v.numbers, v.fits = b.labelValue(labels).numbers, true
		return v, true
	}
	isOn, ok := isOnIn(s, state)
	if !ok {
		isOn, ok = isOnByDefault(s, state[0])
		v.byDefault = true
	}
	if n, has := b.onOrOff(s, isOn); ok && has {
		v.numbers, v.isLowest = []float64{n}, isOn && s.Labels == nil && !isBinary(s)
		return v, Allows(s.Signal, n, notation.Span{}) == nil
	}
	if state[0] == "release" && s.Unit == "%" && s.Concepts["pedal"] { // it is let go
		v.numbers, v.byDefault = []float64{0}, false
		return v, true
	}
	if off := b.labelsFor(s, "off", "stop"); len(off) == 1 && slices.Contains(state, "run") && !b.hasFaultLabel(s) {
		v.numbers, v.except, v.fits = []float64{off[0].Value}, true, true
		return v, true
	}
	return v, false
}

// namesOwnLabel reports a phrase such as "blind spot warning", for a signal that has the label
// Warning beside Active. It is unclear which of them is "on".
func (b *binder) namesOwnLabel(s subject) bool {
	return len(s.Labels) > 2 && slices.ContainsFunc(s.Labels, func(l catalog.Label) bool {
		words := b.Words(l.Name)
		return len(words) == 1 && words[0].Within(s.found.Said.Has) && !slices.ContainsFunc(words[0].Senses, NamesState)
	})
}

func isBinary(s subject) bool {
	return len(s.Labels) == 2 || len(s.Labels) == 0 && s.Unit == "" && (s.Range == nil || s.Range.Max == 1)
}

// isOnIn says whether a signal that is named for one of a pair of states is on in a state.
func isOnIn(s subject, state concepts) (isOn, ok bool) {
	if s.Concepts["switch"] && (state[0] == "press" || state[0] == "release") {
		return false, false // that is said of the button, whatever it is for
	}
	for _, c := range state {
		others, _ := opposites(namedPairs, c)
		switch {
		case len(others) == 0 || !isBinary(s) || s.Concepts[c] == s.Concepts[others[0]]:
		case s.Concepts[c]:
			return true, true
		case !s.IsInput() || s.Concepts["switch"] && !s.Concepts["lock"]: // no request to open is not one to close
			return false, true
		}
	}
	return false, false
}

func isOnByDefault(s subject, c glossary.Concept) (isOn, ok bool) {
	others, isOn := opposites(plainPairs, c)
	return isOn, others != nil && (isBinary(s) || c == "on" || c == "off")
}

// onOrOff returns the number of either. Without a table they are 1 and 0.
func (b *binder) onOrOff(s subject, isOn bool) (float64, bool) {
	switch {
	case len(s.Labels) == 0 && isOn:
		return 1, s.Unit == ""
	case len(s.Labels) == 0:
		return 0, true
	}
	on, off := b.labelsFor(s, "on", "active", "enable"), b.labelsFor(s, "off", "inactive", "disable")
	if on == nil && off == nil && len(s.Labels) == 2 {
		on, off = b.labelsFor(s, "press", "apply"), b.labelsFor(s, "release")
	}
	if on == nil && len(s.Labels) == 2 {
		for i, no := range s.Labels {
			if yes := s.Labels[1-i]; b.affirmAndDeny(s, yes, no) {
				on, off = []catalog.Label{yes}, []catalog.Label{no}
			}
		}
	}
	if isOn {
		off = on
	}
	if len(off) != 1 {
		return 0, false
	}
	return off[0].Value, true
}

// affirmAndDeny reports labels that only say yes and no to what the signal is
// named for: "Warning" and "No warning", of a warning.
func (b *binder) affirmAndDeny(s subject, yes, no catalog.Label) bool {
	denial, words := b.Words(no.Name), b.Words(yes.Name)
	denies := len(denial) > 0 && slices.ContainsFunc(concepts{"none", "not", "normal", "off"}, denial[0].Means)
	return denies && len(words) == 1 && words[0].Within(s.Concepts.Has)
}

func (b *binder) hasFaultLabel(s subject) bool {
	return slices.ContainsFunc(s.Labels, func(l catalog.Label) bool {
		said := glossary.SetOf(b.Words(l.Name))
		return slices.ContainsFunc(concepts{"fault", "invalid", "reserved", "not", "none", "unknown", "init", "sna", "standby", "auto"}, said.Has)
	})
}

// labelsFor finds the label that says the first of some concepts that any does, as
// "Door open" and "NOT_CLOSED" say open. It returns several only if they have one name.
func (b *binder) labelsFor(s subject, state ...glossary.Concept) []catalog.Label {
	for _, c := range state {
		labels := labelsWhere(s.Signal, func(l catalog.Label) bool { return b.says(s, l, c) })
		if labels != nil && !slices.ContainsFunc(labels, func(l catalog.Label) bool { return l.Name != labels[0].Name }) {
			return labels
		}
	}
	return nil
}

func (b *binder) says(s subject, l catalog.Label, c glossary.Concept) bool {
	words, meant := b.Words(l.Name), concepts{c}
	if len(words) > 1 && words[0].Means("not") {
		words = words[1:]
		meant, _ = opposites(allPairs, c)
	}
	isMeant := func(w glossary.Word) bool { return slices.ContainsFunc(meant, w.Means) }
	saysMore := func(w glossary.Word) bool {
		return !isMeant(w) && !w.Within(s.Concepts.Has) && !w.Means("full") && !w.Means("request")
	}
	return slices.ContainsFunc(words, isMeant) && !slices.ContainsFunc(words, saysMore)
}
