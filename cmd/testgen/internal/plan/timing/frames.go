package timing

import (
	"slices"

	"daehwa/cmd/testgen/internal/ir"
)

// warnOfLateStarts marks each result whose time starts only when the result before it
// has ended. A check of frames is a macro, and a macro cannot run beside other checks.
func warnOfLateStarts(entries []Entry) []Entry {
	for i := 1; i < len(entries); i++ {
		if before, e := entries[i-1], entries[i]; startsLate(before, e) {
			entries = slices.Clone(entries)
			entries[i].Meta = warned(e.Meta, "its time counts from the end of the check before it, not from the stimulus: give it a case of its own")
		}
	}
	return entries
}

func startsLate(before, e Entry) bool {
	areResults := before.Meta.Section == ir.Expected && e.Meta.Section == ir.Expected
	isOrdered := e.Follows && !e.Starts
	takesTime := hasWindow(before) || before.Name == ir.CycleTime
	return areResults && !isOrdered && takesTime && hasWindow(e) && (before.IsStandard() || e.IsStandard())
}

// hasWindow reports a check that watches for a given time.
func hasWindow(e Entry) bool {
	return e.Type == ir.Check && e.Seconds > 0 || e.Name == ir.Received || e.Name == ir.Silent
}
