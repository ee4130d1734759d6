//go:build itest

package target_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/read/catalog"
	"daehwa/cmd/testgen/internal/read/macro"
	"daehwa/cmd/testgen/internal/write/target"
	"daehwa/cmd/testgen/internal/write/target/capl"
	"daehwa/cmd/testgen/internal/write/target/pytest"
	"daehwa/cmd/testgen/internal/write/target/simva"
	tt "daehwa/cmd/testgen/internal/write/target/targettest"
)

// Signals of the tailgate bench. Its ECU sends all but the switch.
var (
	fog    = ir.Signal{ECU: "TGM", Message: "TGM_Cabin", Keyword: "FogLamp"}
	dome   = ir.Signal{ECU: "TGM", Message: "TGM_Cabin", Keyword: "DomeLamp"}
	amps   = ir.Signal{ECU: "TGM", Message: "TGM_Status", Keyword: "DriveAmps"} // in steps of 0.2
	heater = ir.Signal{ECU: "RIG", Message: "RIG_Inputs", Keyword: "SeatHeatSw"}
)

// writeForTailgate writes cases for every target that can be run, and returns their folder.
func writeForTailgate(t *testing.T, cases ...ir.Case) string {
	t.Helper()
	const dbc = "../../../../../testdata/testgen/tailgate/bench.dbc"
	signals, _, err := catalog.Load(dbc)
	if err != nil {
		t.Fatal(err)
	}
	script, err1 := simva.New(signals, macro.New(nil), target.Names{})
	module, err2 := capl.Unit.New(signals, macro.New(nil), target.Names{})
	bundle, err3 := pytest.New(signals, macro.New(nil), pytest.Bench{Signals: []string{dbc}, DUT: []string{"TGM"}})
	if err := errors.Join(err1, err2, err3); err != nil {
		t.Fatal(err)
	}
	dir, doc := t.TempDir(), tt.Document(cases...)
	files, err := bundle.Companions(doc, filepath.Join(dir, pytest.FileName("cases")))
	for name, adapter := range map[string]target.Target{"test_cases.py": script, "cases.can": module, pytest.FileName("cases"): bundle} {
		code, writeErr := adapter.Write(t.Context(), doc, nil)
		files, err = append(files, target.File{Path: filepath.Join(dir, name), Content: code}), errors.Join(err, writeErr)
	}
	for _, f := range files {
		err = errors.Join(err, os.MkdirAll(filepath.Dir(f.Path), 0o755), os.WriteFile(f.Path, f.Content, 0o666))
	}
	if err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestRealEachTargetGivesTheExpectedVerdict(t *testing.T) {
	const all, onBus, scripts = "simva capl pytest", "capl pytest", "simva capl" // the targets that a row is for
	now := func(c ir.Condition) ir.Step { return tt.Check("", ir.Now, 0, c) }
	steps := func(s ...ir.Step) []ir.Step { return s }
	on, off := tt.Compare(fog, ir.Equal, 1), tt.Compare(fog, ir.Equal, 0)
	press, before := tt.Set("", heater, 1, ""), ir.Base{Remembered: amps.Keyword}
	rows := []struct {
		targets      string
		steps        []ir.Step
		ecu, verdict string
		logged       string
	}{
		// 6 × 0.2 is 1.2000000000000002.
		{all, steps(now(tt.Compare(amps, ir.LessEqual, 1.2)), now(tt.Compare(amps, ir.Equal, 1.2))), "True: +0 DriveAmps=1.2", "pass", ""},
		{all, steps(now(tt.Compare(amps, ir.Greater, 1.2))), "True: +0 DriveAmps=1.2", "fail", "1.2"},
		{all, steps(tt.Check("", ir.Within, 1, tt.Compare(amps, ir.NotEqual, 1.2))), "True: +0 DriveAmps=1.2", "fail", ""},
		{all, steps(tt.Check("", ir.Throughout, 1, tt.Compare(amps, ir.Less, 5))), "t>0: +300 DriveAmps=7.4 +400 DriveAmps=0", "fail", "7.4"},

		{onBus, steps(now(off)), "silent", "fail", "never"},
		{onBus, steps(now(tt.Compare(fog, ir.NotEqual, 1))), "silent", "fail", "never"},
		{onBus, steps(now(tt.Relative(tt.Compare(heater, ir.Equal, 0), ir.Base{Signal: fog}))), "silent", "fail", "never"},
		{onBus, steps(tt.Check("", ir.Within, 1, tt.Compare(amps, ir.Less, 5))), "silent", "fail", "never"},
		{onBus, steps(tt.Check("", ir.Throughout, 1, off)), "silent", "fail", "never"},
		{onBus, steps(tt.Count("", on, 0, 1)), "silent", "fail", "never"},
		{onBus, steps(tt.Remember("", amps), tt.Wait("", 1), now(tt.Relative(tt.Compare(amps, ir.Equal, 0), before))), "wakes 600", "fail", "never"},
		{onBus, steps(tt.Check("", ir.Within, 1, off)), "wakes 600", "pass", ""},

		{all, steps(tt.If("", on, steps(now(on)), nil), tt.Ran()), "dead", "fail", ""},
		{all, steps(tt.If("", off, steps(now(off)), nil), tt.Ran()), "dead", "pass", ""},
		{all, append(tt.In(ir.Precondition, now(off)), tt.Ran()), "dead", "fail", ""},
		{all, steps(press, tt.Check("", ir.Within, 0.2, on)), "SeatHeatSw: +100 FogLamp=1", "pass", ""},
		{"capl", steps(press), "dead", "pass", "Set SeatHeatSw to 1"},

		// The clean-up sets the switch to 0. In these rows it must do so after an unconverted step of its own.
		{scripts, steps(tt.Loop("", 3, tt.Wait("", 1), tt.If("", off, steps(tt.Unknown("?", "")), nil), press), press), "dead", "unconverted", "1000 ms: set SeatHeatSw 0"},
		{scripts, append(tt.In(ir.Expected, tt.Unknown("?", "")), tt.Wait("", 1)), "dead", "unconverted", "1000 ms: set SeatHeatSw 0"},
		{all, steps(tt.If("", on, steps(tt.Unknown("?", "")), nil)), "dead", "unconverted", ""},
	}
	var cases []ir.Case
	ecus := map[string][]string{}
	for i, row := range rows {
		c := ir.Case{ID: fmt.Sprint(i), Steps: row.steps, Cleanup: tt.In(ir.Cleanup, tt.Set("", heater, 0, ""))}
		if row.verdict == "unconverted" {
			c.Cleanup = tt.In(ir.Cleanup, tt.Unknown("?", ""), c.Cleanup[0])
		}
		cases, ecus[c.ID] = append(cases, c), []string{row.ecu}
	}
	dir := writeForTailgate(t, cases...)
	for name := range strings.FieldsSeq(all) {
		runs := tt.Verdicts(t, dir, name, ecus)
		for i, row := range rows {
			run := runs[fmt.Sprint(i)][0]
			droveOn := row.verdict == "unconverted" && strings.Contains(run.Log, "set SeatHeatSw 1")
			if strings.Contains(row.targets, name) && (run.Verdict != row.verdict || !strings.Contains(run.Log, row.logged) || droveOn) {
				t.Errorf("row %d in %s: got %s, want %s with %q\n%s", i, name, run.Verdict, row.verdict, row.logged, run.Log)
			}
		}
	}
}

// dice makes random steps and ECUs.
type dice struct{ *rand.Rand }

func pick[T any](d dice, choices ...T) T { return choices[d.IntN(len(choices))] }

func (d dice) seconds() float64 { return float64(1+d.IntN(40)) / 100 }

func (d dice) condition(depth int) ir.Condition {
	if depth > 0 && d.IntN(3) == 0 {
		return tt.Join(pick(d, ir.And, ir.Or, ir.Or), d.condition(depth-1), d.condition(depth-1))
	}
	signal, low := pick(d, fog, dome, amps), pick(d, 0.0, 1)
	if signal == amps {
		low = pick(d, 0, 0.6, 1.2)
	}
	c := tt.Compare(signal, pick(d, ir.Equal, ir.NotEqual, ir.Less, ir.LessEqual, ir.Greater, ir.GreaterEqual), low)
	if d.IntN(4) == 0 {
		c = tt.Compare(signal, pick(d, ir.Between, ir.Inside), low, low+2)
	}
	c.Base = pick(d, nil, nil, nil, &ir.Base{Signal: dome}, &ir.Base{Remembered: amps.Keyword})
	return c
}

func (d dice) trackStep() ir.Step {
	switch d.IntN(6) {
	case 0:
		return tt.Wait("", d.seconds())
	case 1:
		return tt.Count("", d.condition(1), d.IntN(3), d.seconds())
	}
	return tt.Check("", pick(d, ir.Now, ir.Within, ir.Within, ir.Throughout), d.seconds(), d.condition(2))
}

func (d dice) step(depth int) ir.Step {
	switch d.IntN(3 + 4*depth) {
	case 3:
		return tt.Loop("", 2, d.step(0))
	case 4:
		return tt.If("", d.condition(1), []ir.Step{d.step(0)}, []ir.Step{d.step(0)})
	case 5:
		return tt.Together([]ir.Step{d.trackStep(), d.trackStep()}, []ir.Step{d.trackStep()})
	case 6:
		return tt.Together([]ir.Step{tt.Pulses("", fog, pick(d, 0.1, 0.2), 0.1, 0.5)}, []ir.Step{tt.Wait("", d.seconds())})
	}
	return d.trackStep()
}

// ecu blinks the fog lamp, and changes the other signals at random.
func (d dice) ecu() string {
	rule, on := "True:", pick(d, 100, 200)
	for t := 0; t < 2500; t += on + 100 {
		rule += fmt.Sprintf(" +%d FogLamp=1 +%d FogLamp=0", t, t+on)
		rule += fmt.Sprintf(" +%d DomeLamp=%d +%d DriveAmps=%v", t+d.IntN(200), d.IntN(3), t+d.IntN(200), pick(d, 0, 0.6, 1.2, 1.4))
	}
	return rule
}

func TestRealRandomCasesGetTheSameVerdictsInEveryTarget(t *testing.T) {
	d := dice{rand.New(rand.NewPCG(2, 0))}
	cases, ecus := make([]ir.Case, 150), map[string][]string{}
	for i := range cases {
		cases[i] = ir.Case{ID: fmt.Sprint(i), Steps: []ir.Step{tt.Remember("", amps), d.step(1), d.step(1)}}
		ecus[cases[i].ID] = []string{d.ecu(), d.ecu(), d.ecu()}
	}
	dir := writeForTailgate(t, cases...)
	want, counts := tt.Verdicts(t, dir, "simva", ecus), map[string]int{}
	for _, name := range []string{"capl", "pytest"} {
		for id, runs := range tt.Verdicts(t, dir, name, ecus) {
			for i, run := range runs {
				if counts[run.Verdict]++; run.Verdict != want[id][i].Verdict {
					t.Errorf("case %s, ECU %d: SIMVA says %v, and %s says %v", id, i, want[id][i], name, run)
				}
			}
		}
	}
	if min(counts["pass"], counts["fail"]) < 150 {
		t.Errorf("the verdicts are too one-sided to show much: %v", counts)
	}
}
