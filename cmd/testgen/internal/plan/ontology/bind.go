package ontology

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/parse/retrieve"
	"daehwa/cmd/testgen/internal/read/catalog"
)

// A state is some values of one signal.
type state struct {
	name, formula string // as in "the ignition on" and "IgnSw = ON"
	signal        ir.Signal
	values        []float64 // or nil, for all between the bounds
	above, below  float64
	set           *ir.Op // that enters it, or nil if the file gives no value
	setText       string
}

func (s *state) String() string { return s.name + " (" + s.formula + ")" }

func (s *state) holds(v float64) bool {
	if s.values != nil {
		return slices.Contains(s.values, v)
	}
	return s.above < v && v < s.below
}

func (s *state) isEnteredBy(op *ir.Op) bool {
	return op != nil && op.Verb == ir.Set && op.Signal == s.signal && s.holds(*op.Value)
}

// A binder finds the signals and values of a graph's nodes.
type binder struct {
	index  *retrieve.Index
	graph  *graph
	states map[string]*state
}

func (b binder) rule(n *node) (*rule, error) {
	when, whenErr := b.state(b.graph.byID[n.When])
	requires, requiresErr := b.state(b.graph.byID[n.Requires])
	if err := cmp.Or(whenErr, requiresErr); err != nil {
		return nil, err
	}
	sentence := when.name + " needs " + requires.String()
	return &rule{when: when, requires: requires, sentence: sentence, inserted: &ir.Notes{Inserted: true, Assumptions: []string{sentence}}}, nil
}

func (b binder) signal(concept *node) (*catalog.Signal, error) {
	if concept.Signal != "" {
		if named := b.index.Catalog.Named(concept.Signal); len(named) == 1 {
			return named[0], nil
		}
		return nil, fmt.Errorf("%q is not one signal of the catalogue; check its spelling, or write ECU.Name", concept.Signal)
	}
	for _, phrase := range concept.Phrases {
		// Nobody has tried a built-in phrase on this catalogue, so it binds no signal whose name has further words.
		if best := b.index.Match(phrase).Best; best != nil && (concept.file != "" || len(best.Extra) == 0) {
			return best.Signal, nil
		}
	}
	return nil, fmt.Errorf(`the concept %q finds no one signal; name one with "signal"`, concept.ID)
}

func (b binder) state(n *node) (*state, error) {
	if s := b.states[n.ID]; s != nil {
		return s, nil
	}
	signal, err := b.signal(b.graph.byID[n.Concept])
	if err != nil {
		return nil, err
	}
	name := b.index.Catalog.ShortName(signal)
	s := &state{name: cmp.Or(n.Name, n.ID), signal: signal.Logical(), above: math.Inf(-1), below: math.Inf(1)}
	var bounds []string
	if n.Above != nil {
		s.above, bounds = *n.Above, append(bounds, name+" > "+format(*n.Above))
	}
	if n.Below != nil {
		s.below, bounds = *n.Below, append(bounds, name+" < "+format(*n.Below))
	}
	labels := b.labels(signal, n.Is...)
	for _, l := range labels {
		s.values = append(s.values, l.Value)
	}
	if len(n.Is) > 0 && labels == nil {
		return nil, fmt.Errorf(`%s has none of the values of %q; list its own in "is"`, name, n.ID)
	}
	if n.Set != nil {
		if labels = b.labels(signal, *n.Set); labels == nil || !s.holds(labels[0].Value) {
			return nil, fmt.Errorf(`the "set" of %q must be a value of %s in that state`, n.ID, name)
		}
	}
	if labels != nil {
		s.set = &ir.Op{Type: ir.Action, Verb: ir.Set, Signal: s.signal, Value: &labels[0].Value, Written: labels[0].Name, Unit: signal.Unit}
		s.setText = name + " = " + labels[0].Name
	}
	s.formula = cmp.Or(strings.Join(bounds, " and "), s.setText)
	b.states[n.ID] = s
	return s, nil
}

// labels returns those of the values that a signal can take, in their order.
func (b binder) labels(s *catalog.Signal, values ...value) (found []catalog.Label) {
	labels := s.Labels
	if len(labels) == 0 && s.Unit == "" && (s.Range == nil || s.Range.Max == 1) {
		labels = []catalog.Label{{Name: "OFF", Value: 0}, {Name: "ON", Value: 1}}
	}
	for _, v := range values {
		if v.label == "" {
			if s.Range == nil || s.Range.Min <= v.number && v.number <= s.Range.Max {
				found = append(found, catalog.Label{Name: format(v.number), Value: v.number})
			}
			continue
		}
		same := labelsLike(v.label, labels, strings.ToLower)
		if same == nil {
			same = labelsLike(v.label, labels, func(label string) string { return b.meaning(s, label) })
		}
		found = append(found, same...)
	}
	return found
}

// labelsLike returns the labels that have the same key as name. The key "" matches nothing.
func labelsLike(name string, labels []catalog.Label, key func(string) string) (found []catalog.Label) {
	wanted := key(name)
	for _, l := range labels {
		if wanted != "" && key(l.Name) == wanted {
			found = append(found, l)
		}
	}
	return found
}

// meaning returns a key that is the same for ON, 켜짐 and, on the ignition's signal, IGN_ON.
func (b binder) meaning(s *catalog.Signal, label string) string {
	words := b.index.Glossary.Words(label)
	if len(words) == 2 && words[0].Within(b.index.Of(s).Concepts.Has) {
		words = words[1:]
	}
	if len(words) != 1 || strings.ContainsAny(label, "+-<>!") {
		return ""
	}
	return fmt.Sprint(words[0].Senses[0])
}

func format(v float64) string { return strconv.FormatFloat(v, 'f', -1, 64) }
