package project

import (
	"cmp"
	"fmt"
	"slices"

	"daehwa/cmd/testgen/internal/ir"
)

// A Coverage says which cases can run, and what the others lack. Its lists are in
// the order of the cases that each would complete, and then of how near it brings the others.
type Coverage struct {
	Cases, Runnable int
	Gaps            []Gap
	Drafts          []Gap // Unreviewed, which keeps no case from running
}

func (c Coverage) String() string {
	return fmt.Sprintf("%d of %s can run", c.Runnable, count(c.Cases, "case"))
}

// Missing returns a line for each of the first n Gaps, and one for any others.
func (c Coverage) Missing(n int) (lines []string) {
	for _, g := range c.Gaps[:min(n, len(c.Gaps))] {
		lines = append(lines, fmt.Sprintf("  %s: %s (%s)", g.Source, g.Title(), g.Reach()))
	}
	if len(c.Gaps) > n {
		lines = append(lines, fmt.Sprintf("  and %d more", len(c.Gaps)-n))
	}
	return lines
}

// Coverage groups by cause what is missing in docs: the Survey's Document as each target got it.
func (p *Project) Coverage(s Survey, docs ...*ir.Document) Coverage {
	g := newGrouper(p, s)
	coverage := Coverage{Cases: len(s.Document.Cases)}
	for i := range coverage.Cases {
		var gaps, drafts []*Gap
		visit := func(step *ir.Step) {
			if step.Type == ir.Unknown {
				gaps = appendNew(gaps, g.gapsOf(step.Meta))
			} else if step.Meta.Notes != nil && step.Meta.Review {
				drafts = appendNew(drafts, g.gapsOf(step.Meta))
			}
		}
		for _, doc := range docs {
			ir.Walk(doc.Cases[i].Steps, visit)
			ir.Walk(doc.Cases[i].Cleanup, visit)
		}
		for _, gap := range slices.Concat(gaps, drafts) {
			gap.Cases++
			gap.share += 1 / float64(max(len(gaps), 1))
		}
		if len(gaps) == 0 {
			coverage.Runnable++
		} else if len(gaps) == 1 {
			gaps[0].Completes++
		}
	}
	slices.SortStableFunc(g.all, func(a, b *Gap) int { return cmp.Or(b.Completes-a.Completes, cmp.Compare(b.share, a.share)) })
	for _, gap := range g.all {
		if gap.Cause == Unreviewed {
			coverage.Drafts = append(coverage.Drafts, *gap)
		} else {
			coverage.Gaps = append(coverage.Gaps, *gap)
		}
	}
	return coverage
}

func appendNew(gaps, more []*Gap) []*Gap {
	for _, gap := range more {
		if !slices.Contains(gaps, gap) {
			gaps = append(gaps, gap)
		}
	}
	return gaps
}
