// Package targettest builds the IR that tests of the targets share.
package targettest

import (
	"daehwa/cmd/testgen/internal/ir"
)

// Step returns a step of the procedure.
func Step(text string, op ir.Op) ir.Step {
	return ir.Step{Op: &op, Meta: ir.Meta{OriginalText: text, Section: ir.Procedure}}
}

// Set returns a step that sets a signal.
func Set(text string, s ir.Signal, value float64, written string) ir.Step {
	return Step(text, ir.Op{Type: ir.Action, Verb: ir.Set, Signal: s, Value: &value, Written: written})
}

// Wait returns a step that waits.
func Wait(text string, seconds float64) ir.Step {
	return Step(text, ir.Op{Type: ir.Wait, Value: &seconds, Unit: ir.UnitSeconds})
}

// Check returns a step that checks c.
func Check(text string, verb ir.Verb, seconds float64, c ir.Condition) ir.Step {
	s := Step(text, ir.Op{Type: ir.Check, Verb: verb, Signal: c.Signal, Condition: &c, Seconds: seconds})
	s.Meta.Section = ir.Expected
	return s
}

// Call returns a step that calls a macro.
func Call(text, name string, args ...ir.Arg) ir.Step {
	return Step(text, ir.Op{Type: ir.MacroCall, Name: name, Args: args})
}

// If returns a branch.
func If(text string, c ir.Condition, then, otherwise []ir.Step) ir.Step {
	return Step(text, ir.Op{Type: ir.Control, Verb: ir.If, Condition: &c, Then: then, Else: otherwise})
}

// Loop returns a loop.
func Loop(text string, count int, body ...ir.Step) ir.Step {
	return Step(text, ir.Op{Type: ir.Control, Verb: ir.Loop, Count: count, Body: body})
}

// Together returns a check of tracks, in the place of its first step.
func Together(tracks ...[]ir.Step) ir.Step {
	return ir.Step{Op: &ir.Op{Type: ir.Check, Verb: ir.Together, Tracks: tracks}, Meta: tracks[0][0].Meta}
}

// Count returns a step that checks how often c holds.
func Count(text string, c ir.Condition, times int, seconds float64) ir.Step {
	s := Check(text, ir.Count, seconds, c)
	s.Count = times
	return s
}

// Pulses returns a step that checks that s is 1 and 0 by turns.
func Pulses(text string, s ir.Signal, on, off, seconds float64) ir.Step {
	pulse := &ir.Pulse{On: 1, OnSeconds: on, OffSeconds: off, Tolerance: 0.05}
	return In(ir.Expected, Step(text, ir.Op{Type: ir.Check, Verb: ir.Pulses, Signal: s, Pulse: pulse, Seconds: seconds}))[0]
}

// Remember returns a step that keeps the value of s under its name.
func Remember(text string, s ir.Signal) ir.Step {
	return Step(text, ir.Op{Type: ir.Action, Verb: ir.Remember, Signal: s, Name: s.Keyword})
}

// Ran returns a step that fails if no other check has run.
func Ran() ir.Step { return In(ir.Expected, Step("", ir.Op{Type: ir.Check, Verb: ir.Ran}))[0] }

// Relative returns c with its numbers added to base.
func Relative(c ir.Condition, base ir.Base) ir.Condition {
	c.Base = &base
	return c
}

// Unknown returns a step that was not converted.
func Unknown(text, reason string) ir.Step {
	s := Step(text, ir.Op{Type: ir.Unknown})
	s.Meta.Notes = &ir.Notes{Reason: reason}
	return s
}

// Compare compares s with one value, or with a range.
func Compare(s ir.Signal, operator ir.Operator, values ...float64) ir.Condition {
	if len(values) == 2 {
		return ir.Condition{Operator: operator, Signal: s, Min: &values[0], Max: &values[1]}
	}
	return ir.Condition{Operator: operator, Signal: s, Target: &values[0]}
}

// Join returns an and or an or.
func Join(operator ir.Operator, operands ...ir.Condition) ir.Condition {
	return ir.Condition{Operator: operator, Operands: operands}
}

// In moves steps to a section.
func In(section ir.Section, steps ...ir.Step) []ir.Step {
	ir.Walk(steps, func(s *ir.Step) { s.Meta.Section = section })
	return steps
}

// Document numbers the steps of cases.
func Document(cases ...ir.Case) *ir.Document {
	for _, c := range cases {
		id := 0
		for _, steps := range [][]ir.Step{c.Steps, c.Cleanup} {
			ir.Walk(steps, func(s *ir.Step) { id++; s.ID = id })
		}
	}
	return &ir.Document{Version: ir.Version, Cases: cases, Skipped: []ir.Skipped{}}
}
