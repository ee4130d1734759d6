package project

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"daehwa/cmd/testgen/internal/assist/model"
	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/parse/glossary"
	"daehwa/cmd/testgen/internal/parse/retrieve"
	"daehwa/cmd/testgen/internal/plan/compile"
	"daehwa/cmd/testgen/internal/read/catalog"
	"daehwa/cmd/testgen/internal/read/macro"
	"daehwa/cmd/testgen/internal/write/target"
)

// How much a model is offered for one step.
const (
	offeredSignals = 8
	offeredMacros  = 5
)

var dottedName = regexp.MustCompile(`\w+(?:(?:\.|::)\w+)*`)

func (p *Project) question(text compile.Text, notes *ir.Notes, macros []describedMacro, targets []target.Target) model.Question {
	q := model.Question{
		Text: text.Text, Section: text.Section, Reason: notes.Reason,
		Signals: p.signalsFor(text.Text, notes.Phrase), Macros: p.macrosFor(text.Text, macros),
	}
	var logical []ir.Signal
	for _, s := range q.Signals {
		logical = append(logical, s.Logical())
	}
	q.Rules = p.ontologyRules(logical)
	for _, t := range targets {
		q.TargetRules = append(q.TargetRules, t.Rules()...)
	}
	return q
}

// signalsFor returns those that a text names, then those like its phrase in
// doubt, then those like the whole.
func (p *Project) signalsFor(text, phrase string) (signals []*catalog.Signal) {
	add := func(s *catalog.Signal) {
		if len(signals) < offeredSignals && !slices.Contains(signals, s) {
			signals = append(signals, s)
		}
	}
	for _, name := range dottedName.FindAllString(text, -1) {
		if named := p.Index.Catalog.Named(name); len(named) == 1 {
			add(named[0])
		}
	}
	key := retrieve.Key(text)
	for _, known := range slices.Sorted(maps.Keys(p.reader.Approved)) {
		if strings.Contains(key, known) {
			add(p.reader.Approved[known])
		}
	}
	for _, c := range slices.Concat(p.fused(phrase, offeredSignals/2), p.fused(text, offeredSignals)) {
		add(c.Signal)
	}
	return signals
}

type describedMacro struct {
	*macro.Macro
	concepts glossary.Set // of its name and summary
}

// macroWords returns each macro in one of its languages.
func (p *Project) macroWords() (macros []describedMacro) {
	for _, m := range p.Macros.Macros {
		if p.Macros.Named(m.Name)[0] == m {
			macros = append(macros, describedMacro{m, glossary.SetOf(p.Index.Glossary.Words(m.Name + " " + m.Summary))})
		}
	}
	return macros
}

// macrosFor returns those that share the most words with a text.
func (p *Project) macrosFor(text string, all []describedMacro) (macros []*macro.Macro) {
	words, shared := p.Index.Glossary.Words(text), map[*macro.Macro]int{}
	for _, m := range all {
		for _, w := range words {
			if w.Within(m.concepts.Has) {
				shared[m.Macro]++
			}
		}
		if shared[m.Macro] > 0 || len(all) <= offeredMacros {
			macros = append(macros, m.Macro)
		}
	}
	slices.SortStableFunc(macros, func(a, b *macro.Macro) int { return cmp.Compare(shared[b], shared[a]) })
	return macros[:min(len(macros), offeredMacros)]
}
