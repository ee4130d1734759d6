package target_test

import (
	"cmp"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/read/catalog"
	"daehwa/cmd/testgen/internal/read/macro"
	"daehwa/cmd/testgen/internal/write/target"
	"daehwa/cmd/testgen/internal/write/target/capl"
	"daehwa/cmd/testgen/internal/write/target/simva"
	tt "daehwa/cmd/testgen/internal/write/target/targettest"
)

// scriptOrError returns the script of one step under a map file, or else the first error.
func scriptOrError(t *testing.T, language macro.Language, file string, step ir.Step) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "map.yaml")
	if err := os.WriteFile(path, []byte(file), 0o666); err != nil {
		t.Fatal(err)
	}
	names, err := target.LoadNames(path)
	if err != nil {
		return "error: " + err.Error()
	}
	signals := catalog.New(append(tt.Catalog().Signals,
		&catalog.Signal{ECU: "BCM", Name: "if"}, &catalog.Signal{Name: "Loose"}, &catalog.Signal{ECU: "BCM", Name: "i1"},
		&catalog.Signal{ECU: "Plant_Motor", Namespace: "Plant::Motor", Name: "Load"},
		&catalog.Signal{ECU: "A", Name: "Twin"}, &catalog.Signal{ECU: "B", Name: "Twin"},
		&catalog.Signal{ECU: "A", Message: "M", Name: "Crc"}, &catalog.Signal{ECU: "A", Message: "N", Name: "Crc"}))
	macros := tt.Macros().Macros
	for _, m := range [][2]string{{"Twice", "a"}, {"Twice", "b"}, {"test_1", "a"}, {"range", "a"}, {"expectThat", "a"}, {"Odd", `a"-b`}} {
		macros = append(macros, &macro.Macro{Name: m[0], Module: m[1], Language: language})
	}
	create := simva.New
	if language == macro.CAPL {
		create = capl.Module.New
	}
	adapter, err := create(signals, macro.New(macros), names)
	if err != nil {
		return "error: " + err.Error()
	}
	refusal := adapter.Refuses(step.Op)
	code, err := adapter.Write(t.Context(), tt.Document(ir.Case{ID: "1", Steps: []ir.Step{step}}), nil)
	if (refusal == nil) != (err == nil) {
		t.Errorf("Refuses says %v, and Write says %v", refusal, err)
	}
	if err != nil {
		return "refused: " + cmp.Or(refusal, err).Error()
	}
	return string(code)
}

func TestAStepGetsItsMappedNamesOrIsRefused(t *testing.T) {
	set := func(ecu, message, name string) ir.Step {
		return tt.Set("", ir.Signal{ECU: ecu, Message: message, Keyword: name}, 1, "")
	}
	lamp, one := set("BCM", "", "Lamp"), ir.Arg{Value: new(1.0), Written: "1"}
	pulses := tt.Step("", ir.Op{Type: ir.Check, Verb: ir.Pulses, Signal: tt.Lamp, Seconds: 1, Pulse: &ir.Pulse{On: 1, OnSeconds: 0.1, OffSeconds: 0.1}})
	stop := tt.Call("", ir.StopMessage, ir.Arg{Text: new("Body"), Written: "Body"})
	for _, c := range []struct {
		file         string
		step         ir.Step
		python, capl string
	}{
		{"signal: {}", lamp, "field signal not found;", "error:"},
		{"signals: [a]", lamp, "error:", "error:"},
		{"signals: {Lmap: X}", lamp, "the catalogue lacks", "the catalogue lacks"},
		{"signals: {Lamp: 'f(1)'}", lamp, "not a name in Python", "not a name in CAPL"},
		{"signals: {Lamp: }", lamp, "not a name in Python", "not a name in CAPL"},
		{"signals: {Lamp: 'sysvar::X'}", lamp, "not a name in Python", "not a name in CAPL"},
		{"signals: {Lamp: X, BCM.Lamp: Y}", lamp, "(signals.Y, 1)", "(Y, 1)"},
		{"signals: {Lamp: signals.A.B}", lamp, "(signals.A.B, 1)", "not a name in CAPL"},
		{"signals: {Lamp: 'sysvar::A::B'}", lamp, "error:", "@sysvar::A::B = 1;"},
		{"signals: {Lamp: 'sysvar::A::B'}", pulses, "error:", "(@sysvar::A::B == 1) - (@sysvar::A::B == 0)"},
		{"", set("BCM", "", "Battery+"), `getattr(signals.BCM, "Battery+")`, "not a name in CAPL"},
		{"", set("BCM", "", "if"), `getattr(signals.BCM, "if")`, "not a name in CAPL"},
		{"", set("", "", "Loose"), "has none", "(Loose, 1)"},
		{"", set("Plant_Motor", "", "Load"), "signals.Plant_Motor.Load", "@sysvar::Plant::Motor::Load = 1;"},
		{"", set("A", "", "Twin"), "signals.A.Twin", "cannot tell"},
		{"", set("A", "M", "Crc"), "cannot tell", "(M::Crc, 1)"},
		{"", tt.Loop("", 2, set("BCM", "", "i1")), "signals.BCM.i1", "long i1_2;"},

		{"", tt.Call("", "Nowhere"), "no Python definition", "no CAPL definition"},
		{"", tt.Call("", "Twice"), "both a and b", "both a and b"},
		{"", tt.Call("", "Odd"), "cannot import", "cannot include"},
		{"", tt.Call("", "PowerOn", one), "no place for 1", "no place for 1"},
		{"", tt.Call("", "test_1"), "import test_1 as macro_test_1", "testcase test_1_2()"},
		{"", tt.Call("", "range"), "import range as macro_range", "range();"},
		{"", pulses, "onoff_pulsing", "long expectThat_2("},
		{"macros: {Twice: b.Twice}", tt.Call("", "Twice"), "from b import Twice", "not a name in CAPL"},
		{"macros: {Twice: b.Twice}", tt.Call("", "Twice", one), "no place for 1", "error:"},
		{"macros: {Go: pkg.lib.start}", tt.Call("", "Go", one), "from pkg.lib import start", "error:"},
		{"macros: {Go: PowerOn}", tt.Call("", "Go"), "from macros import PowerOn", `#include "lib/macros.cin"`},
		{"macros: {Go: Start}", tt.Call("", "Go", one), "no Python definition", "Start(1);"},
		{"", stop, "takes (message: text), and name it as can.stop", "takes (message: text), and name it as can.stop"},
		{"macros: {can.stop: Log}", stop, `Log("Body")`, `Log("Body");`},
		{"macros: {can.stop: PowerOn}", stop, "no place for Body", "no place for Body"},
		{"macros: {Go: setSignal}", tt.Call("", "Go"), "error:", "needs the name setSignal"},

		{"", tt.Step("", ir.Op{Type: ir.Action, Verb: ir.Reset}), "reset_ecu()", "CAPL has no ECU reset"},
		{"", tt.Wait("", 0.0005), "wait(0.0005)", "whole milliseconds"},
		{"", tt.Wait("", 1e-12), "wait(1e-12)", "whole milliseconds"},
		{"", tt.Wait("", 1.001), "wait(1.001)", "(1001);"},
		{"", tt.Wait("", 1e9), "24 days", "24 days"},
		{"", tt.Check("", ir.Within, 0, tt.Compare(tt.Lamp, ir.Equal, 1)), "above 0", "above 0"},
		{"", tt.Set("", tt.Lamp, math.NaN(), ""), "finite", "finite"},
		{"", tt.Step("", ir.Op{Type: ir.Check, Verb: ir.Within}), "no condition", "no condition"},
	} {
		for language, want := range map[macro.Language]string{macro.Python: c.python, macro.CAPL: c.capl} {
			if got := scriptOrError(t, language, c.file, c.step); !strings.Contains(got, want) {
				t.Errorf("%s under %q: want %q in\n%s", language, c.file, want, got)
			}
		}
	}
}
