// Package ontology knows which states of a vehicle need which others, and finds
// the steps of a case that lack one.
package ontology

import (
	"fmt"
	"slices"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/parse/retrieve"
)

// An Ontology is the rules that apply to one catalogue. It is safe for concurrent use.
type Ontology struct {
	rules []*rule
	needs []*state // that some rule requires
}

// A rule says that setting a signal to one state requires another.
type rule struct {
	when, requires *state
	need           int       // the place of requires among the Ontology's needs
	sentence       string    // as in "a speed above 0 needs the ignition on (IgnSw = ON)"
	inserted       *ir.Notes // of a step that is inserted to meet it
}

// Load binds the built-in rules, as files change them, to the index's signals.
// The warnings name each rule that does not apply, if a file defines a part of it.
func Load(index *retrieve.Index, files ...File) (o *Ontology, warnings []string, err error) {
	g, err := merge(files)
	if err != nil {
		return nil, nil, err
	}
	written := g.rules()
	if err := g.checkCycles(written, func(from, to *node) bool { return from.Requires == to.When }); err != nil {
		return nil, nil, err
	}
	o = new(Ontology)
	b, bound := binder{index, g, map[string]*state{}}, map[*node]*rule{}
	for _, n := range written {
		if r, err := b.rule(n); err == nil {
			bound[n] = r
			o.add(r)
		} else if file := g.fileOf(n); file != "" {
			warnings = append(warnings, fmt.Sprintf("%s: warning: the rule %q does not apply: %v", file, n.ID, err))
		}
	}
	// States of different names may overlap on one signal, and so close a cycle too.
	err = g.checkCycles(written, func(from, to *node) bool {
		return bound[from] != nil && bound[to] != nil && bound[to].when.isEnteredBy(bound[from].requires.set)
	})
	if err != nil {
		return nil, nil, err
	}
	return o, warnings, nil
}

func (o *Ontology) add(r *rule) {
	if r.need = slices.Index(o.needs, r.requires); r.need < 0 {
		r.need, o.needs = len(o.needs), append(o.needs, r.requires)
	}
	o.rules = append(o.rules, r)
}

// Rules returns the rules that bear on any of the signals, a sentence each.
func (o *Ontology) Rules(signals []ir.Signal) (sentences []string) {
	for _, r := range o.rules {
		if slices.Contains(signals, r.when.signal) || slices.Contains(signals, r.requires.signal) {
			sentences = append(sentences, fmt.Sprintf("Before %s, a case needs %s.", r.when, r.requires))
		}
	}
	return sentences
}
