package compile

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/parse/bind"
	"daehwa/cmd/testgen/internal/parse/notation"
	"daehwa/cmd/testgen/internal/parse/refusal"
	"daehwa/cmd/testgen/internal/plan/timing"
)

// Document makes the IR, given a reading for each of the Texts. It reports how many cases are done.
func (o *Outline) Document(ctx context.Context, readings []bind.Reading, planner *timing.Planner, progress func(done, total int)) (*ir.Document, error) {
	doc, total := &ir.Document{Version: ir.Version, Cases: make([]ir.Case, 0, len(o.Cases)), Skipped: o.Skipped}, 0
	var entries, cleanup []timing.Entry
	for i := range o.Cases {
		source := &o.Cases[i]
		entries = place(entries[:0], source.Lines, readings)
		for name, run := range runs(entries) {
			c := ir.Case{ID: source.ID, Title: source.Title, Requirement: source.Requirement, Variant: name, Source: source.Source, Steps: planner.Case(run)}
			if !slices.ContainsFunc(c.Steps, timing.Decides) {
				none := bind.Refused(refusal.New(refusal.Incomplete, refusal.Span{}, "the case has no check"), "")
				c.Steps = append(c.Steps, ir.Step{Op: none.Steps[0].Op, Meta: ir.Meta{Source: &source.Source, Section: ir.Expected, Notes: none.Notes}})
			}
			if cleanup = place(cleanup[:0], source.Cleanup, readings); len(cleanup) > 0 {
				c.Cleanup = planner.Steps(refuseLists(cleanup, 0, "a list of values cannot stand in a clean-up"))
			}
			Number(&c)
			if total += len(c.Steps); total > maxDocumentSteps {
				return nil, tooManySteps(source.Source)
			}
			doc.Cases = append(doc.Cases, c)
		}
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		progress(i+1, len(o.Cases))
	}
	return doc, nil
}

// Reading returns that of a line.
func (l Line) Reading(readings []bind.Reading) bind.Reading {
	if l.Fault != nil {
		return bind.Refused(l.Fault, "")
	}
	return readings[l.Text]
}

func (l Line) meta() ir.Meta {
	return ir.Meta{OriginalText: l.Written, Source: l.Source, Section: l.Section, Via: l.Via}
}

func place(entries []timing.Entry, lines []Line, readings []bind.Reading) []timing.Entry {
	for i, line := range lines {
		first := len(entries)
		entries = timing.Entries(entries, line.Reading(readings), line.meta())
		if line.beside {
			entries[first].Starts = false
		}
		if line.timeout == nil {
			continue
		}
		limit := line.timeout.Reading(readings)
		if len(limit.Steps) == 1 && limit.Steps[0].Type == ir.Wait {
			timing.Allow(entries[first:], *limit.Steps[0].Value)
		} else if i == 0 || lines[i-1].timeout != line.timeout {
			fault := refusal.New(refusal.BadValue, refusal.Span{}, "the time-out is not one time with its unit")
			entries = timing.Entries(entries, bind.Refused(fault, ""), line.timeout.meta())
		}
	}
	return entries
}

// runs visits the entries of a case once, or once for each value that it lists,
// with those values as the run's name. Several lists go side by side.
func runs(entries []timing.Entry) func(yield func(name string, run []timing.Entry) bool) {
	return func(yield func(string, []timing.Entry) bool) {
		first := slices.IndexFunc(entries, func(e timing.Entry) bool { return e.Variants != nil && e.Verb == ir.Set })
		if first < 0 {
			yield("", refuseLists(entries, 0, "it lists several results, and no step lists as many values: write \"or\", or \"->\" for a change"))
			return
		}
		count := len(entries[first].Variants)
		entries = refuseLists(entries, count, fmt.Sprintf("its list is not as long as the case's first, which has %d values", count))
		for n := range count {
			run, names := slices.Clone(entries), []string(nil)
			for i, e := range run {
				if e.Variants == nil {
					continue
				}
				if run[i].Op = e.Variants[n]; e.Verb == ir.Set {
					names = append(names, e.Keyword+" = "+notation.Format(*run[i].Value))
				}
			}
			if !yield(strings.Join(names, ", "), run) {
				return
			}
		}
	}
}

// refuseLists makes Unknown each list of values that has not so many.
func refuseLists(entries []timing.Entry, count int, reason string) []timing.Entry {
	for i, e := range entries {
		if e.Variants != nil && len(e.Variants) != count {
			entries[i] = timing.Entries(nil, bind.Refused(&refusal.Refusal{Code: refusal.Misplaced, Reason: reason}, ""), e.Meta)[0]
		}
	}
	return entries
}

// Number gives each step of a case its ID. The case gets its own copy of any Op that holds steps.
func Number(c *ir.Case) {
	id := 0
	visit := func(s *ir.Step) {
		if id++; s.Type == ir.Control || s.Verb == ir.Together {
			own := *s.Op
			own.Then, own.Else, own.Body, own.Tracks = slices.Clone(own.Then), slices.Clone(own.Else), slices.Clone(own.Body), slices.Clone(own.Tracks)
			for i, track := range own.Tracks {
				own.Tracks[i] = slices.Clone(track)
			}
			s.Op = &own
		}
		s.ID = id
	}
	ir.Walk(c.Steps, visit)
	ir.Walk(c.Cleanup, visit)
}
