package project

import (
	"context"
	"slices"

	"daehwa/cmd/testgen/internal/parse/retrieve"
)

// A Hit is a candidate, and whether a conversion would take it.
type Hit struct {
	retrieve.Candidate
	Accepted bool
}

// Search returns about n signals that a phrase may mean, the likeliest first.
func (p *Project) Search(ctx context.Context, phrase string, n int) (hits []Hit) {
	for _, c := range p.rank(ctx, phrase, n) {
		hits = append(hits, Hit{Candidate: c})
	}
	if signal, how := p.reader.Signal(phrase); signal != nil {
		hits = slices.DeleteFunc(hits, func(h Hit) bool { return h.Signal == signal })
		hits = slices.Insert(hits, 0, Hit{retrieve.Candidate{Signal: signal, Score: 1, Reason: how}, true})
	}
	return hits
}
