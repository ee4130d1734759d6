package ir_test

import (
	"math"
	"strings"
	"testing"

	"daehwa/cmd/testgen/internal/ir"
	tt "daehwa/cmd/testgen/internal/write/target/targettest"
)

func TestValidateNamesTheFaultOfAStep(t *testing.T) {
	on, wait := tt.Compare(tt.Lamp, ir.Equal, 1), tt.Wait("", 1)
	deep := wait
	for range 100 {
		deep = tt.Loop("", 2, deep)
	}
	for want, s := range map[string]ir.Step{
		"a step is empty":      tt.Loop("", 2, ir.Step{}),
		"finite":               tt.If("", on, nil, []ir.Step{tt.Set("", tt.Lamp, math.Inf(1), "")}),
		"above 0":              tt.Together([]ir.Step{wait, tt.Count("", on, 1, 0)}),
		"-1 times":             tt.Count("", on, -1, 1),
		"0 times":              tt.Loop("", 0, wait),
		"a loop has no steps":  tt.Loop("", 2),
		"a branch has no":      tt.If("", on, nil, nil),
		"a track has no steps": tt.Together([]ir.Step{wait}, nil),
		"a track holds only":   tt.Together([]ir.Step{tt.Ran()}),
		"names no signal":      tt.Check("", ir.Now, 0, tt.Relative(on, ir.Base{})),
		"is empty; write":      tt.Check("", ir.Now, 0, tt.Join(ir.Or, on, tt.Compare(tt.Lamp, ir.Between, 2, 1))),
		"has no name":          tt.Step("", ir.Op{Type: ir.Action, Verb: ir.Remember, Signal: tt.Lamp}),
		"holds steps":          tt.Step("", ir.Op{Type: ir.Action, Verb: ir.Reset, Body: []ir.Step{wait}}),
		"no step of type":      tt.Step("", ir.Op{Type: ir.Action, Verb: ir.Now}),
		"(message: text)":      tt.Call("", ir.StopMessage, ir.Arg{Value: new(1.0)}),
		"nested more than":     deep,
	} {
		if err := s.Validate(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
