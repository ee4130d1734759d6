package bind

import (
	"math"
	"strings"

	"daehwa/cmd/testgen/internal/parse/notation"
	"daehwa/cmd/testgen/internal/parse/refusal"
	"daehwa/cmd/testgen/internal/parse/unit"
	"daehwa/cmd/testgen/internal/read/catalog"
)

// Allows says why a signal cannot have a value, if it cannot.
func Allows(s *catalog.Signal, n float64, at notation.Span) *refusal.Refusal {
	outside := func(r *catalog.Range) bool { return r != nil && (n < r.Min || n > r.Max) }
	switch {
	case s.Coding != nil && outside(s.Coding.Range()):
		return refusal.New(refusal.BadValue, at, "%s is beyond the %d bits of %s, which hold %s", notation.Format(n), s.Coding.Bits, s.Name, s.Coding.Range())
	case hasLabel(s, n):
	case outside(s.Range):
		return refusal.New(refusal.BadValue, at, "%s is outside the range of %s, %s", notation.Format(n), s.Name, strings.TrimSpace(s.Range.String()+" "+s.Unit))
	case len(s.Labels) > 0 && s.Unit == "" && s.Coding == nil && (s.Range == nil || n != math.Trunc(n)): // the table is all that is known
		return refusal.New(refusal.BadValue, at, "%s is not a value of %s, which has %s", notation.Format(n), s.Name, labelList(s))
	}
	return nil
}

// rawOf returns the raw value of n, which need not be whole, or false if the signal has no steps.
func rawOf(s *catalog.Signal, n float64) (float64, bool) {
	const noise = 1e-6
	if s.Coding == nil || s.Coding.Float || s.Coding.Factor == 0 {
		return 0, false
	}
	raw := (n - s.Coding.Offset) / s.Coding.Factor
	if math.Abs(raw-math.Round(raw)) < noise {
		raw = math.Round(raw)
	}
	return raw, true
}

// meets says why a signal can never equal n, if it cannot.
func meets(s *catalog.Signal, n float64, at notation.Span) *refusal.Refusal {
	if raw, ok := rawOf(s, n); ok && raw != math.Trunc(raw) {
		return refusal.New(refusal.BadValue, at, "%s moves in steps of %s, so it is never %s: write %s or %s, or give a tolerance", s.Name,
			notation.Format(math.Abs(s.Coding.Factor)), notation.Format(n), notation.Format(s.Coding.Physical(math.Floor(raw))), notation.Format(s.Coding.Physical(math.Ceil(raw))))
	}
	return nil
}

// rounded returns the value nearest to n that the signal can carry.
func rounded(s *catalog.Signal, n float64) float64 {
	if raw, ok := rawOf(s, n); ok {
		return s.Coding.Physical(math.Round(raw))
	}
	const thousandths = 1000
	return math.Round(n*thousandths) / thousandths
}

// nearest returns the value closest to n on one side of it, which is +1 or -1.
// Where the catalogue gives no resolution, it is the last digit that n is written with.
func nearest(s *catalog.Signal, n, side float64, strictly bool) float64 {
	raw, ok := rawOf(s, n)
	switch {
	case ok:
		side *= math.Copysign(1, s.Coding.Factor)
		next := side * math.Ceil(side*raw)
		if strictly && next == raw {
			next += side
		}
		return s.Coding.Physical(next)
	case strictly:
		_, decimals, _ := strings.Cut(notation.Format(n), ".")
		return unit.Round(n + side*math.Pow10(-len(decimals)))
	}
	return n
}

func withUnit(n float64, s *catalog.Signal) string {
	return strings.TrimSpace(notation.Format(n) + " " + s.Unit)
}
