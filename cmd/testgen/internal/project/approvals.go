package project

import (
	"fmt"
	"maps"
	"slices"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/parse/bind"
	"daehwa/cmd/testgen/internal/parse/refusal"
	"daehwa/cmd/testgen/internal/parse/retrieve"
	"daehwa/cmd/testgen/internal/parse/step"
	"daehwa/cmd/testgen/internal/read/approved"
	"daehwa/cmd/testgen/internal/read/catalog"
)

func (p *Project) loadApprovals() (err error) {
	if p.approved, err = approved.Load(p.Approved); err != nil {
		return err
	}
	for _, phrase := range p.learnApprovals() {
		p.log.Line(fmt.Sprintf("%s: warning: the signal of %q is not one signal of the catalogue, so it is not used", p.Approved, phrase))
	}
	return nil
}

// learnApprovals makes the reader anew, and returns the phrases that it cannot use.
func (p *Project) learnApprovals() (stale []string) {
	phrases, signals := p.approved.Phrases(), map[string]*catalog.Signal{}
	for _, phrase := range slices.Sorted(maps.Keys(phrases)) {
		if named := p.Index.Catalog.Named(phrases[phrase]); len(named) == 1 {
			signals[retrieve.Key(phrase)] = named[0]
		} else {
			stale = append(stale, phrase)
		}
	}
	p.reader = step.NewReader(p.bench(signals), p.rules)
	return stale
}

// Read converts one text without a model.
func (p *Project) Read(text string, section ir.Section) bind.Reading {
	return p.readBy(p.reader, text, section)
}

func (p *Project) readBy(reader *step.Reader, text string, section ir.Section) bind.Reading {
	steps := p.approved.Steps(text, section)
	if steps == nil {
		return reader.Read(text, section)
	}
	adopted, err := reader.Adopt(steps)
	if err != nil {
		return bind.Refused(refusal.New(refusal.BadValue, refusal.Span{}, "what %s has for it no longer holds: %v", p.Approved, err), text)
	}
	return bind.Reading{Steps: adopted, Notes: &ir.Notes{Assumptions: []string{"a model's reading was approved"}}}
}

// Try converts a text as if a phrase meant a signal.
func (p *Project) Try(text string, section ir.Section, phrase string, signal *catalog.Signal) bind.Reading {
	return p.reader.Supposing(phrase, signal).Read(text, section)
}

// ApprovePhrase saves what a phrase means, for this run and every later one.
func (p *Project) ApprovePhrase(phrase string, signal *catalog.Signal) error {
	if err := p.approved.ApprovePhrase(phrase, signal.FullName()); err != nil {
		return err
	}
	p.learnApprovals()
	return nil
}
