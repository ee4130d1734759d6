package vector

import (
	"cmp"
	"slices"

	"daehwa/cmd/testgen/internal/parse/retrieve"
)

// damping is the k of reciprocal rank fusion. With the usual 60, the last of two
// short rankings would beat the first of one.
const damping = 4

// clearLead is how many times the second's score makes the lexical first sure. Vectors
// then do not displace it: they rank a whole sentence, of which the signal is a part.
const clearLead = 1.25

// Fuse joins two rankings by their places, since their scores do not compare.
// The first of both scores 1. A tie goes to the lexical one.
func Fuse(lexical, near []retrieve.Candidate) (fused []retrieve.Candidate) {
	if len(near) == 0 {
		return lexical
	}
	for _, ranking := range [][]retrieve.Candidate{lexical, near} {
		for place, c := range ranking {
			c.Score = 0.5 * (damping + 1) / float64(damping+1+place)
			if i := slices.IndexFunc(fused, func(f retrieve.Candidate) bool { return f.Signal == c.Signal }); i >= 0 {
				fused[i].Score += c.Score
				fused[i].Reason += "; " + c.Reason
			} else {
				fused = append(fused, c)
			}
		}
	}
	if len(lexical) > 1 && lexical[0].Score >= clearLead*lexical[1].Score {
		fused[0].Score = 1
	}
	slices.SortStableFunc(fused, func(a, b retrieve.Candidate) int { return cmp.Compare(b.Score, a.Score) })
	return fused
}
