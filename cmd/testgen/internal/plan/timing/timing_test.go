package timing_test

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/ir/irtest"
	"daehwa/cmd/testgen/internal/parse/bind"
	"daehwa/cmd/testgen/internal/parse/glossary"
	"daehwa/cmd/testgen/internal/parse/retrieve"
	"daehwa/cmd/testgen/internal/parse/step"
	"daehwa/cmd/testgen/internal/plan/timing"
	"daehwa/cmd/testgen/internal/read/catalog"
	"daehwa/cmd/testgen/internal/read/macro"
)

var builtIn = sync.OnceValue(step.BuiltIn)

func newReader(t *testing.T, signalFile string, dut ...string) *step.Reader {
	t.Helper()
	signals, _, err := catalog.Load("../../../../../testdata/testgen/" + signalFile)
	if err != nil {
		t.Fatal(err)
	}
	options := bind.Options{Defaults: bind.Defaults{Within: 1, Throughout: 1, Tolerance: 0.05}, Press: 0.2, DUT: dut}
	return step.NewReader(bind.NewBench(retrieve.New(signals, glossary.New()), macro.New(nil), options), builtIn())
}

// plan reads a case of the form "step | step => result | result".
func plan(r *step.Reader, p *timing.Planner, row string) []ir.Step {
	var entries []timing.Entry
	for i, cell := range strings.Split(row, " => ") {
		section := []ir.Section{ir.Procedure, ir.Expected}[i]
		for text := range strings.SplitSeq(cell, " | ") {
			entries = timing.Entries(entries, r.Read(text, section), ir.Meta{Section: section})
		}
	}
	return p.Case(entries)
}

// trace puts the tracks that run together in brackets.
func trace(steps []ir.Step) string {
	var all []string
	for _, s := range steps {
		switch s.Verb {
		case ir.Together:
			all = append(all, "")
			for _, track := range s.Tracks {
				all[len(all)-1] += "[" + trace(track) + "]"
			}
		case ir.Loop:
			all = append(all, fmt.Sprintf("%d×(%s)", s.Count, trace(s.Body)))
		case ir.If:
			all = append(all, "if("+trace(s.Then)+")")
		case ir.Ran:
			all = append(all, "ran")
		default:
			all = append(all, irtest.Trace([]ir.Step{s}, ""))
		}
	}
	return strings.Join(all, "; ")
}

func TestACaseGetsItsWaitsAndDeadlines(t *testing.T) {
	r := newReader(t, "tailgate/bench.dbc", "TGM")
	for _, tc := range [][2]string{
		{"IgnKey = ON => FogLamp = 1", "set_signal IgnKey 2; wait 0.15; is_eq FogLamp 1"},
		{"IgnKey = ON | Wait(2s) => FogLamp = 1", "set_signal IgnKey 2; wait 2; is_eq FogLamp 1"},
		{"IgnKey = ON | IgnKey = OFF => FogLamp = 0", "set_signal IgnKey 2; wait 0.05; set_signal IgnKey 0; wait 0.15; is_eq FogLamp 0"},
		{"IgnKey = ON => FogLamp = 1 within 500ms | GateChime = 1 within 500ms", "set_signal IgnKey 2; [turn_eq FogLamp 1 0.5][turn_eq GateChime 1 0.5]"},
		{"IgnKey = ON => The fog lamp does not turn on", "set_signal IgnKey 2; wait 0.15; keep_ne FogLamp 1 0.85"},
		{"IgnKey = OFF => The fog lamp turns off after 30 s", "set_signal IgnKey 0; wait 0.15; keep_ne FogLamp 0 26.85; turn_eq FogLamp 0 6.15"},
		{"IgnKey = OFF => The fog lamp is off after 30 s", "set_signal IgnKey 0; wait 30; is_eq FogLamp 0"},
		{"IgnKey = OFF | Wait 10 s => 30초 후 안개등 소등", "set_signal IgnKey 0; wait 10; keep_ne FogLamp 0 17; turn_eq FogLamp 0 6.15"},
		{"IgnKey = OFF | Wait 30 s => 30초 후 안개등 소등", "set_signal IgnKey 0; wait 30; turn_eq FogLamp 0 3.16"},
		{"IgnKey = OFF => After 5 s the fog lamp turns off and the chime sounds", "set_signal IgnKey 0; wait 0.15; keep_ne FogLamp 0 4.35; turn_eq FogLamp 0 1.15; is_eq GateChime 1"},
		{"IgnKey = OFF => The fog lamp is off after 3 s and the chime is off after 5 s", "set_signal IgnKey 0; [wait 3; is_eq FogLamp 0][wait 5; is_eq GateChime 0]"},
		{"IgnKey = OFF => The fog lamp is on after 3 s | The chime sounds within 500 ms", "set_signal IgnKey 0; [wait 3; is_eq FogLamp 1][turn_eq GateChime 1 0.5]"},
		{"IgnKey = OFF => After 3 s the fog lamp is on | GateChime = 0", "set_signal IgnKey 0; wait 3; is_eq FogLamp 1; is_eq GateChime 0"},
		{"Press BtnRaise | Press BtnRaise => FogLamp = 1 within 1s", "set_signal BtnRaise 1; wait 0.2; set_signal BtnRaise 0; wait 0.2; set_signal BtnRaise 1; turn_eq FogLamp 1 1"},
		{"Hold BtnRaise for 3 s => FogLamp = 1", "set_signal BtnRaise 1; wait 3; is_eq FogLamp 1"},
		{"Repeat 3 times: press BtnRaise => FogLamp = 1 within 1s", "3×(set_signal BtnRaise 1; wait 0.2; set_signal BtnRaise 0; wait 0.2); turn_eq FogLamp 1 1"},
		{"RoadSpeed = 20 | Increase the speed by 10 km/h => FogLamp = 1 within 1s", "set_signal RoadSpeed 20; wait 0.05; set_signal RoadSpeed 30; turn_eq FogLamp 1 1"},
		{"At 1 s: BtnRaise = 1 | At 3 s: BtnRaise = 0 => At 2 s: FogLamp = 1", "wait 1; set_signal BtnRaise 1; wait 1; is_eq FogLamp 1; wait 1; set_signal BtnRaise 0"},
		{"IgnKey = ON => If the gear is in R, the fog lamp is on", "set_signal IgnKey 2; wait 0.15; if(is_eq FogLamp 1); ran"},
	} {
		if got := trace(plan(r, timing.New(r.Bench, timing.Settings{}), tc[0])); got != tc[1] {
			t.Errorf("%s\ngives %s\nwant  %s", tc[0], got, tc[1])
		}
	}
}

func TestWithNoTimesNothingIsInsertedAndTheRiskIsCounted(t *testing.T) {
	r := newReader(t, "dev/signals.csv")
	const row = "VehicleSpeed = 30 => TailLampSta = On"
	p := timing.New(r.Bench, timing.Settings{})
	if got := trace(plan(r, p, row)); got != "set_signal VehicleSpeed 30; is_eq TailLampSta 1" || p.AtRisk != 1 {
		t.Errorf("it gives %s, with %d at risk", got, p.AtRisk)
	}
	p = timing.New(r.Bench, timing.Settings{Settle: 0.3})
	steps := plan(r, p, row)
	if got := trace(steps); got != "set_signal VehicleSpeed 30; wait 0.3; is_eq TailLampSta 1" || p.AtRisk != 0 || len(steps[1].Meta.Chosen) != 1 {
		t.Errorf("with a setting it gives %s, with %d at risk", got, p.AtRisk)
	}
}

func TestAResultThatCannotStartWithItsStimulusIsWarnedOf(t *testing.T) {
	r := newReader(t, "tailgate/bench.dbc", "TGM")
	const frame, signal = "TGM_Status is received within 100 ms", "FogLamp = 1 within 500ms"
	for results, want := range map[string]bool{
		frame + " | " + signal: true, signal + " | " + frame: true, frame + " | " + frame: true,
		frame: false, "FogLamp = 1 | " + frame: false, signal + " | GateChime = 1 within 1s": false,
	} {
		warns := false
		ir.Walk(plan(r, timing.New(r.Bench, timing.Settings{}), "IgnKey = ON => "+results), func(s *ir.Step) {
			if s.Type == ir.Unknown {
				t.Fatalf("%s: %s", results, s.Meta.Reason)
			}
			warns = warns || s.Meta.Notes != nil && strings.Contains(fmt.Sprint(s.Meta.Warnings), "counts from the end of the check before it")
		})
		if warns != want {
			t.Errorf("%s: warned is %t", results, warns)
		}
	}
}

func TestAWeakCaseIsWarnedOf(t *testing.T) {
	r := newReader(t, "tailgate/bench.dbc")
	for row, want := range map[string]string{
		"RoadSpeed = 30 => RoadSpeed = 30":                              "checks only what it has set itself",
		"IgnKey = ON => FogLamp = 1 within 10ms":                        "a correct ECU can miss the deadline",
		"IgnKey = OFF | Wait 30 s => The fog lamp turns off after 30 s": "too early is not seen",
		"RoadSpeed = 3 (walking pace) => FogLamp = 1":                   `"walking pace" is left out`,
		"Raise the speed from 0 to 100 km/h => FogLamp = 1":             "jumps from one value to the other",
	} {
		warnings := warningsOf(r, row)
		if !slices.ContainsFunc(warnings, func(w string) bool { return strings.Contains(w, want) }) {
			t.Errorf("%s has the warnings %q", row, warnings)
		}
	}
}

func TestAnInputThatMayNotBeAsMeantIsWarnedOf(t *testing.T) {
	r := newReader(t, "tailgate/bench.dbc", "TGM")
	const ifReversing = " => If the gear is in R, the fog lamp is on"
	for row, want := range map[string]string{
		"IgnKey = ON" + ifReversing:                                         "no step sets ShiftLever",
		"ShiftLever = R" + ifReversing:                                      "",
		"IgnKey = ON => If the chime is on, the fog lamp is on":             "",
		"Press BtnRaise | Wait 2 s | Press BtnRaise => FogLamp = 1":         "BtnRaise stays pressed through the wait before this press",
		"Press BtnRaise | Press BtnRaise => FogLamp = 1":                    "",
		"Press BtnRaise briefly | Wait 2 s | Press BtnRaise => FogLamp = 1": "",
	} {
		if got := strings.Join(warningsOf(r, row), "\n"); !strings.HasPrefix(got, want) || want == "" && got != "" {
			t.Errorf("%s has the warnings %q, want %q", row, got, want)
		}
	}
}

func warningsOf(r *step.Reader, row string) (warnings []string) {
	for _, s := range plan(r, timing.New(r.Bench, timing.Settings{}), row) {
		if s.Meta.Notes != nil {
			warnings = append(warnings, s.Meta.Warnings...)
		}
	}
	return warnings
}
