package ontology

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/plan/compile"
	"daehwa/cmd/testgen/internal/read/catalog"
)

type list = []ir.Step

func step(op ir.Op) ir.Step { return ir.Step{Op: &op} }

func set(s *catalog.Signal, v float64) ir.Step {
	return step(ir.Op{Type: ir.Action, Verb: ir.Set, Signal: s.Logical(), Value: &v})
}

func is(s *catalog.Signal, v float64) *ir.Condition {
	return &ir.Condition{Operator: ir.Equal, Signal: s.Logical(), Target: &v}
}

func check(c *ir.Condition) ir.Step { return step(ir.Op{Type: ir.Check, Verb: ir.Now, Condition: c}) }

func reset(ecu string) ir.Step {
	return step(ir.Op{Type: ir.Action, Verb: ir.Reset, Signal: ir.Signal{ECU: ecu}})
}

func branch(c *ir.Condition, then, otherwise list) ir.Step {
	return step(ir.Op{Type: ir.Control, Verb: ir.If, Condition: c, Then: then, Else: otherwise})
}

func loop(body ...ir.Step) ir.Step {
	return step(ir.Op{Type: ir.Control, Verb: ir.Loop, Count: 3, Body: body})
}

var (
	on, off, drive = set(ignition, 2), set(ignition, 0), set(speed, 50)
	macro          = step(ir.Op{Type: ir.MacroCall, Name: "Start"})
	parked         = is(gear, 0)
)

// outline lists the inserted steps, and the ends of the warnings (!) and assumptions (?).
func outline(c ir.Case) string {
	var lines []string
	ir.Walk(slices.Concat(c.Steps, c.Cleanup), func(s *ir.Step) {
		switch n := s.Meta.Notes; {
		case n == nil:
		case n.Inserted:
			lines = append(lines, fmt.Sprintf("%d +%s=%v", s.ID, s.Keyword, *s.Value))
		default:
			for i, text := range slices.Concat(n.Warnings, n.Assumptions) {
				_, end, _ := strings.Cut(text, "), ")
				lines = append(lines, fmt.Sprintf("%d %s%s", s.ID, map[bool]string{true: "!", false: "?"}[i < len(n.Warnings)], end))
			}
		}
	})
	return strings.Join(lines, "; ")
}

func TestWarningsAndFixesFollowTheStateOfACase(t *testing.T) {
	const never, sometimes, chosen = "!but no earlier step sets it", "!but on some path no earlier step sets it", "!but the case has chosen otherwise"
	plain, own := load(t, bench), load(t, bench, fixture(t))
	for name, test := range map[string]struct {
		own            bool // with the rules of the fixture too
		steps, cleanup list
		warn, fix      string // fix is as warn, if it is ""
	}{
		"met":            {steps: list{on, drive}},
		"another label":  {steps: list{set(ignition, 3), drive}},
		"standing":       {steps: list{set(speed, 0), check(is(speed, 50))}},
		"missing":        {steps: list{drive, drive}, warn: "1 " + never + "; 2 " + never, fix: "1 +IgnSw=2"},
		"negative":       {steps: list{on, off, drive}, warn: "3 " + chosen},
		"checked on":     {steps: list{check(is(ignition, 2)), drive}},
		"checked off":    {steps: list{check(is(ignition, 0)), drive}, warn: "2 " + chosen},
		"macro":          {steps: list{off, macro, drive}, warn: "3 ?which is unknown after the macro Start"},
		"after a macro":  {steps: list{macro, on, drive}},
		"unconverted":    {steps: list{step(ir.Op{Type: ir.Unknown}), drive}, warn: "2 ?which is unknown after a step that is not converted"},
		"reset":          {steps: list{on, reset("BCM"), drive}, warn: "3 !but nothing sets it after the ECU's reset", fix: "3 +IgnSw=2"},
		"other reset":    {steps: list{on, reset("ESC"), drive}},
		"negative reset": {steps: list{off, reset(""), drive}, warn: "3 " + chosen},
		"both branches":  {steps: list{branch(parked, list{on}, list{on}), drive}},
		"one branch":     {steps: list{branch(parked, list{on}, nil), drive}, warn: "3 " + sometimes, fix: "3 +IgnSw=2"},
		"macro branch":   {steps: list{branch(parked, list{macro}, nil), drive}, warn: "3 " + sometimes},
		"in a branch":    {steps: list{branch(parked, list{on}, list{drive})}, warn: "3 " + never, fix: "3 +IgnSw=2"},
		"guarded":        {steps: list{branch(is(ignition, 2), list{drive}, list{drive})}, warn: "3 ?which an earlier condition leaves unknown"},
		"in a loop":      {steps: list{loop(drive)}, warn: "2 " + never, fix: "2 +IgnSw=2"},
		"second round":   {steps: list{on, loop(drive, off)}, warn: "3 !but on some path the case has chosen otherwise"},
		"cleanup":        {steps: list{on, check(parked)}, cleanup: list{drive}},
		"early failure":  {steps: list{check(parked), on}, cleanup: list{drive}, warn: "3 " + sometimes, fix: "3 +IgnSw=2"},
		"in order":       {own: true, steps: list{drive}, warn: "1 " + never + "; 1 " + never, fix: "1 +BattVolt=13.5; 2 +IgnSw=2; 3 +GearPos=3"},
		"deep negative":  {own: true, steps: list{set(battery, 6), set(gear, 1), drive}, warn: "3 " + never, fix: "3 " + chosen + "; 3 " + never},
	} {
		o, c := plain, ir.Case{Steps: test.steps, Cleanup: test.cleanup}
		if test.own {
			o = own
		}
		if compile.Number(&c); test.fix == "" {
			test.fix = test.warn
		}
		before, _ := json.Marshal(c)
		warned, fixed := ir.Document{Cases: []ir.Case{c, c}}, ir.Document{Cases: []ir.Case{c, c}}
		o.Warn(&warned)
		o.Fix(&fixed)
		for i := range 2 { // no case starts from the one before
			if warn, fix := outline(warned.Cases[i]), outline(fixed.Cases[i]); warn != test.warn || fix != test.fix {
				t.Errorf("%s: warn gives %q, and fix %q", name, warn, fix)
			}
		}
		if after, _ := json.Marshal(c); string(after) != string(before) {
			t.Errorf("%s: shared steps were changed", name)
		}
	}
}

func TestAWarningLeavesSharedNotesUnchanged(t *testing.T) {
	s := drive
	s.Meta.Notes = &ir.Notes{Review: true, Warnings: append(make([]string, 0, 2), "own")}
	doc := ir.Document{Cases: []ir.Case{{Steps: list{s, off, s}}}}
	load(t, bench).Warn(&doc)
	first, last := doc.Cases[0].Steps[0].Meta, doc.Cases[0].Steps[2].Meta
	if len(s.Meta.Warnings) != 1 || !first.Review || first.Warnings[0] != "own" || first.Warnings[1] == last.Warnings[1] {
		t.Errorf("got %+v and %+v", first.Notes, last.Notes)
	}
}

func BenchmarkFiftyThousandCases(b *testing.B) {
	o := load(b, bench)
	c := ir.Case{Steps: list{set(battery, 12), set(gear, 3), drive, check(parked), set(speed, 0), check(parked)}, Cleanup: list{off}}
	for name, run := range map[string]func(*ir.Document){"warn": o.Warn, "fix": o.Fix} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				run(&ir.Document{Cases: slices.Repeat([]ir.Case{c}, 50_000)})
			}
		})
	}
}
