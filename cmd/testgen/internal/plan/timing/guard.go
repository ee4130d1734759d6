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
	p.warnOfUnsetConditions(steps)
	if slices.ContainsFunc(steps, func(s ir.Step) bool { return isOwn(s) && surelyChecks(s) }) {
		return steps
	}
	meta := steps[first].Meta
	meta.Notes = &ir.Notes{Chosen: []string{"the case fails if no branch has checked anything"}}
	return append(steps, ir.Step{Op: &ir.Op{Type: ir.Check, Verb: ir.Ran}, Meta: meta})
}

// warnOfUnsetConditions marks each result with an "if" about an input that the case
// never sets: "If the switch is pressed, the lamp is on" presses nothing.
func (p *Planner) warnOfUnsetConditions(steps []ir.Step) {
	for i, s := range steps {
		if s.Verb != ir.If || s.Else != nil || s.Meta.Section != ir.Expected {
			continue
		}
		s.Condition.Comparisons(func(c *ir.Condition) {
			if p.bench.Drives(p.bench.Index.Catalog.Of(c.Signal)) && !maySet(steps[:i], c.Signal) {
				steps[i].Meta = warned(steps[i].Meta, "no step sets %s, so this result may be skipped: set it among the steps", c.Keyword)
			}
		})
	}
}

// maySet reports steps that set a signal, or do what might.
func maySet(steps []ir.Step, signal ir.Signal) (may bool) {
	ir.Walk(steps, func(s *ir.Step) {
		may = may || s.Verb == ir.Set && s.Signal == signal || s.Type == ir.Unknown || s.Type == ir.MacroCall && !s.Checks()
	})
	return may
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
