package script

import (
	"fmt"
	"slices"

	"daehwa/cmd/testgen/internal/ir"
)

// A flow is what keeps a case from passing, apart from its checks.
type flow struct {
	unknown  int      // how many of its steps are Unknown
	first    *ir.Step // of those
	empty    bool
	mustRun  bool // it has a Ran
	cleaning bool // the clean-up is being written
}

func flowOf(c *ir.Case) flow {
	f := flow{empty: len(c.Steps) == 0}
	for _, steps := range [][]ir.Step{c.Steps, c.Cleanup} {
		ir.Walk(steps, func(s *ir.Step) {
			f.mustRun = f.mustRun || s.Verb == ir.Ran
			if s.Type != ir.Unknown {
				return
			}
			if f.unknown++; f.first == nil {
				f.first = s
			}
		})
	}
	return f
}

// Unfinished says why the case that is being written must not pass, or returns "".
func (p *Printer) Unfinished() string {
	switch f := p.flow; {
	case f.unknown > 1:
		return fmt.Sprintf("%d steps were not converted; see the FIXME comments", f.unknown)
	case f.unknown == 1:
		return Unconverted(f.first)
	case f.empty:
		return "the case has no steps"
	}
	return ""
}

// Unconverted says why an Unknown step keeps its case from passing.
func Unconverted(s *ir.Step) string {
	if s.Meta.OriginalText == "" && s.Meta.Notes != nil && s.Meta.Reason != "" {
		return s.Meta.Reason
	}
	return "not converted: " + s.Meta.OriginalText
}

// StartCleanup tells the printer that the rest of the case is its clean-up.
func (p *Printer) StartCleanup() { p.flow.cleaning = true }

// Stops reports whether the case goes to its clean-up at s: the steps after an
// action that is missing would drive the bench from an unknown state.
func (p *Printer) Stops(s *ir.Step) bool {
	return s.Type == ir.Unknown && s.Meta.Section != ir.Expected && !p.flow.cleaning
}

// MayStop reports whether the case stops at any of steps, or at one nested in them.
func (p *Printer) MayStop(steps []ir.Step) (stops bool) {
	if p.flow.unknown > 0 {
		ir.Walk(steps, func(s *ir.Step) { stops = stops || p.Stops(s) })
	}
	return stops
}

// OnlyStops reports whether c has one Unknown step, at which it always stops.
func (p *Printer) OnlyStops(c *ir.Case) bool {
	return p.flow.unknown == 1 && slices.ContainsFunc(c.Steps, func(s ir.Step) bool { return p.Stops(&s) })
}

// TracksChecks reports whether the case must note that a check has run. One that
// is unfinished need not, as it cannot pass.
func (p *Printer) TracksChecks() bool { return p.flow.mustRun && p.flow.unknown == 0 }

// SatisfiesRan reports whether s, which was just described, is a check that the
// case must note. A macro among the expected results is one.
func (p *Printer) SatisfiesRan(s *ir.Step) bool {
	if !p.TracksChecks() || p.flow.cleaning || s.Verb == ir.Ran {
		return false
	}
	section := p.last.Section
	isSetUp := section == ir.Initial || section == ir.Precondition
	return s.Checks() && !isSetUp || s.Type == ir.MacroCall && section == ir.Expected
}
