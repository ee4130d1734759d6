package project

import (
	"context"
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/parse/bind"
	"daehwa/cmd/testgen/internal/parse/step"
	"daehwa/cmd/testgen/internal/plan/compile"
	"daehwa/cmd/testgen/internal/plan/timing"
	"daehwa/cmd/testgen/internal/read/sheet"
	"daehwa/cmd/testgen/internal/write/target"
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
	if s.ByRules = p.readAll(ctx, s.Texts); ctx.Err() != nil {
		return s, context.Cause(ctx)
	}
	if s.Readings = p.assist(ctx, s.Texts, textsInUse(s.Outline), s.ByRules, targets); ctx.Err() != nil {
		return s, context.Cause(ctx)
	}
	planner := p.planner()
	s.Document, err = s.Outline.Document(ctx, s.Readings, planner, func(done, total int) { p.log.Progress("converting", done, total) })
	s.AtRisk = planner.AtRisk
	return s, err
}

// readAll reads texts on all cores, until ctx ends.
func (p *Project) readAll(ctx context.Context, texts []compile.Text) []bind.Reading {
	readings := make([]bind.Reading, len(texts))
	var taken atomic.Int64
	work := func(reader *step.Reader, progress func(done int)) {
		for i := int(taken.Add(1) - 1); i < len(texts) && ctx.Err() == nil; i = int(taken.Add(1) - 1) {
			progress(i)
			readings[i] = p.readBy(reader, texts[i].Text, texts[i].Section)
		}
	}
	const leastShare = 500 // since each reader fills caches of its own
	var others sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), len(texts)/leastShare) - 1 {
		reader := p.reader.Twin()
		others.Go(func() { work(reader, func(int) {}) })
	}
	work(p.reader, func(done int) { p.log.Progress("reading steps", done, len(texts)) })
	others.Wait()
	return readings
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
