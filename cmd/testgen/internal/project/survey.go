package project

import (
	"context"
	"fmt"

	"daehwa/cmd/testgen/internal/bind"
	"daehwa/cmd/testgen/internal/compile"
	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/sheet"
	"daehwa/cmd/testgen/internal/target"
	"daehwa/cmd/testgen/internal/timing"
)

// A Survey is what each stage made of some cases.
type Survey struct {
	*compile.Outline
	// These have one for each of the Texts.
	ByRules  []bind.Reading
	Readings []bind.Reading // the same, or a model's where the rules gave none

	Document *ir.Document // without the check of preconditions
	AtRisk   int          // checks that could not be timed
}

// Survey orders the texts of cases, reads each once, and puts the steps together.
func (p *Project) Survey(ctx context.Context, cases []sheet.Case, targets []target.Target) (s Survey, err error) {
	if len(p.Ontology) > 0 { // a fault in it must not wait for a provider
		if _, err := p.ontology(); err != nil {
			return s, err
		}
	}
	if s.Outline, err = compile.NewOutline(ctx, cases, p.observes); err != nil {
		return s, err
	}
	p.skipManual(s.Outline)
	s.ByRules = make([]bind.Reading, len(s.Texts))
	for i, text := range s.Texts {
		if p.log.Progress("reading steps", i, len(s.Texts)); ctx.Err() != nil {
			return s, context.Cause(ctx)
		}
		s.ByRules[i] = p.Read(text.Text, text.Section)
	}
	if s.Readings = p.assist(ctx, s.Texts, textsInUse(s.Outline), s.ByRules, targets); ctx.Err() != nil {
		return s, context.Cause(ctx)
	}
	planner := p.planner()
	s.Document, err = s.Outline.Document(ctx, s.Readings, planner, func(done, total int) { p.log.Progress("converting", done, total) })
	s.AtRisk = planner.AtRisk
	return s, err
}

// check tells of checks at risk, and finds or inserts the preconditions that are missing.
func (p *Project) check(s Survey) error {
	if s.AtRisk > 0 {
		p.log.Line(fmt.Sprintf(`note: %s at risk, since nothing gives the bench's times: put "timing: {settle: 0.15, dwell: 0.05}" in %s, or use a DBC with cycle times`,
			count(s.AtRisk, "check"), ConfigFile))
	}
	return p.checkPreconditions(s.Document)
}

// Steps returns the IR of a reading by itself.
func (p *Project) Steps(r bind.Reading, section ir.Section) []ir.Step {
	return p.planner().Steps(timing.Entries(nil, r, ir.Meta{Section: section}))
}

func (p *Project) planner() *timing.Planner { return timing.New(p.reader.Bench, p.Timing) }

func (p *Project) observes(name string) bool {
	signal, _ := p.reader.Signal(name)
	return signal != nil && p.reader.Observes(signal)
}
