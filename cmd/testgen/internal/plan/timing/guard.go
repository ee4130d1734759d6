package timing

import (
	"slices"

	"daehwa/cmd/testgen/internal/ir"
)

// guard keeps a case from passing when it has shown nothing.
func (p *Planner) guard(steps []ir.Step) []ir.Step {
	first := slices.IndexFunc(steps, Decides)
	if first < 0 {
		return steps // which the compiler marks
	}
	if p.bench.DUT == nil && checksOnlyItsOwnSets(steps) {
		steps[first].Meta = warned(steps[first].Meta, `the case checks only what it has set itself, so any ECU passes: name the ECU under test with "dut:" in testgen.yaml`)
	}
	if slices.ContainsFunc(steps, func(s ir.Step) bool { return isOwn(s) && surelyChecks(s) }) {
		return steps
	}
	meta := steps[first].Meta
	meta.Notes = &ir.Notes{Chosen: []string{"the case fails if no branch has checked anything"}}
	return append(steps, ir.Step{Op: &ir.Op{Type: ir.Check, Verb: ir.Ran}, Meta: meta})
}

// Decides reports a step of the case's own that can fail it.
func Decides(s ir.Step) bool { return isOwn(s) && mayCheck(s) }

func isOwn(s ir.Step) bool {
	return s.Meta.Via == "" && (s.Meta.Section == ir.Procedure || s.Meta.Section == ir.Expected)
}

// givesVerdict takes a macro among the expected results for a check.
func givesVerdict(s ir.Step) bool {
	return s.Checks() || s.Meta.Section == ir.Expected && (s.Type == ir.MacroCall && !s.IsStandard() || s.Type == ir.Unknown)
}

func mayCheck(s ir.Step) bool {
	return givesVerdict(s) || slices.ContainsFunc(s.Then, mayCheck) || slices.ContainsFunc(s.Else, mayCheck) || slices.ContainsFunc(s.Body, mayCheck)
}

func surelyChecks(s ir.Step) bool {
	return givesVerdict(s) || slices.ContainsFunc(s.Body, surelyChecks) || slices.ContainsFunc(s.Then, surelyChecks) && slices.ContainsFunc(s.Else, surelyChecks)
}

// checksOnlyItsOwnSets reports a case in which each check reads a signal that it has set before.
func checksOnlyItsOwnSets(steps []ir.Step) bool {
	var set []ir.Signal
	only := true
	ir.Walk(steps, func(s *ir.Step) {
		switch {
		case s.Verb == ir.Set:
			set = append(set, s.Signal)
		case !isOwn(*s) || !givesVerdict(*s) || s.Verb == ir.Together:
		case s.Condition == nil:
			only = only && slices.Contains(set, s.Signal)
		default:
			s.Condition.Comparisons(func(c *ir.Condition) { only = only && slices.Contains(set, c.Signal) })
		}
	})
	return only
}
