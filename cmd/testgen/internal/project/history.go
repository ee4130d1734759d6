package project

import (
	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/store"
)

func (p *Project) recordGeneration(job Job, doc *ir.Document, outcome Outcome) {
	if p.store == nil {
		return
	}
	p.store.RecordGeneration(store.Generation{
		Sheets: job.Sheets, Targets: job.Targets, Written: outcome.Written,
		Cases: outcome.Cases, Skipped: outcome.Skipped, Unconverted: outcome.Unconverted,
		Matches: distinctMatches(doc),
	})
	p.warnOfStore()
}

func (p *Project) recordApproval(text, meaning string) {
	p.store.RecordApproval(text, meaning)
	p.warnOfStore()
}

func distinctMatches(doc *ir.Document) (matches []ir.Match) {
	seen := map[ir.Match]bool{}
	visit := func(s *ir.Step) {
		if s.Meta.Notes == nil {
			return
		}
		for _, m := range s.Meta.Matches {
			if !seen[m] {
				seen[m], matches = true, append(matches, m)
			}
		}
	}
	for _, c := range doc.Cases {
		ir.Walk(c.Steps, visit)
		ir.Walk(c.Cleanup, visit)
	}
	return matches
}
