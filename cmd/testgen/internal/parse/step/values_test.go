package step_test

import (
	"os"
	"path/filepath"
	"testing"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/ir/irtest"
	"daehwa/cmd/testgen/internal/parse/bind"
	"daehwa/cmd/testgen/internal/parse/step"
)

const oddDBC = `BU_: ECU
BO_ 1 Odd: 8 ECU
 SG_ LkaOpt : 0|2@1+ (1,0) [0|3] "" X
 SG_ LKA : 2|1@1+ (1,0) [0|1] "" X
 SG_ GearPos : 4|4@1+ (1,0) [0|15] "" X
 SG_ CruiseSta : 8|3@1+ (1,0) [0|7] "" X
 SG_ Gap : 12|2@1+ (1,0) [0|3] "" X
 SG_ Tiny : 16|16@1+ (1e-05,0) [0|0.6] "" X
 SG_ Wide : 32|4@1+ (1,0) [0|255] "" X
 SG_ UnlockBtn : 15|1@1+ (1,0) [0|1] "" X
 SG_ Temp : 40|8@1+ (0.5,-40) [-40|87.5] "degC" X
VAL_ 1 LkaOpt 0 "LDW" 1 "LDW/LKA" 2 "LDW/LKA OFF" 3 "A and B" ;
VAL_ 1 GearPos 1 "P" 2 "R" 6 "2" ;
VAL_ 1 CruiseSta 0 "off" 1 "off" 2 "on" 7 "standstill" ;
VAL_ 1 Gap 0 "< 10m" 1 "> 10m" 2 "5 ms" ;
`

func TestValuesAreAsTheDBCMeansThem(t *testing.T) {
	path := writeFile(t, "odd.dbc", oddDBC)
	bench := newBench(t, path, sets+"dev/macros.py")
	r := row{Reader: step.NewReader(bench, builtIn()), section: ir.Procedure}
	check := func(want map[string]string) {
		t.Helper()
		for text, want := range want {
			if steps, reason := r.steps(text); irtest.Trace(steps, "") != want {
				t.Errorf("%s gives %s %s, want %s", text, irtest.Trace(steps, ""), reason, want)
			}
		}
	}
	check(map[string]string{
		"LkaOpt = LDW/LKA OFF": "set_signal LkaOpt 2", "LkaOpt를 LDW/LKA OFF로 설정": "set_signal LkaOpt 2",
		"LkaOpt = LDW/LKA": "set_signal LkaOpt 1", "LkaOpt = A and B and LKA = 1": "set_signal LkaOpt 3; set_signal LKA 1",
		"Gap = < 10m": "set_signal Gap 0", "Gap = > 10m": "set_signal Gap 1", "Gap = 5 ms": "set_signal Gap 2", "Gap = 10m": "FLAG",
		"GearPos = 2": "FLAG", `GearPos = "2"`: "set_signal GearPos 6", "GearPos = R(2)": "set_signal GearPos 2", "GearPos = 9": "set_signal GearPos 9",
		"CruiseSta = off": "FLAG", "CruiseSta = off(1)": "set_signal CruiseSta 1",
		"CruiseSta == off": "is_or(eq CruiseSta 0, eq CruiseSta 1)", "Check CruiseSta != off": "is_ne CruiseSta 0; is_ne CruiseSta 1",
		"Tap UnlockBtn": "set_signal UnlockBtn 1; wait 0.2; set_signal UnlockBtn 0",
		"Wide = 15":     "set_signal Wide 15", "Wide = 16": "FLAG",
		"Tiny = 3e-05": "set_signal Tiny 0.00003", "$Odd::Tiny == 3e-05": "is_eq Tiny 0.00003",
		"Temp == 20.25": "FLAG", "Temp == 20.25 ±0.5": "is_btw_in Temp 19.75 20.75", "Temp = 0x50": "FLAG", "Wide = 0xA": "set_signal Wide 10",
	})
	bench.Hex = bind.Raw
	check(map[string]string{"Temp = 0x50": "set_signal Temp 0"})
	bench.Hex = bind.Physical
	check(map[string]string{"Temp = 0x50": "set_signal Temp 80"})
}

func TestAPositionIsNotTakenForAnotherPartOfTheThing(t *testing.T) {
	path := writeFile(t, "signals.csv", "ecu,name,description\nTGM,GateLatch,테일게이트 래치\nTGM,GatePos,위치\n")
	r := step.NewReader(newBench(t, path, sets+"dev/macros.py"), builtIn())
	if got := meaning(r, "tailgate position is 1", ir.Expected); got != "unknown-signal: tailgate position" {
		t.Errorf("it gives %s", got)
	}
}

const switchesDBC = `BU_: RIG ECU
BO_ 1 Inputs: 8 RIG
 SG_ ChgStopBtn : 0|1@1+ (1,0) [0|1] "" ECU
 SG_ WasherSw : 1|1@1+ (1,0) [0|1] "" ECU
 SG_ EpbSw : 2|2@1+ (1,0) [0|2] "" ECU
CM_ SG_ 1 ChgStopBtn "충전 중지 버튼, charge stop button";
VAL_ 1 EpbSw 0 "Neutral" 1 "Apply" 2 "Release" ;
`

func TestASwitchIsNotTakenForWhatItDoes(t *testing.T) {
	path := writeFile(t, "switches.dbc", switchesDBC)
	r := step.NewReader(newBench(t, path, sets+"dev/macros.py", "ECU"), builtIn())
	for _, tc := range []struct {
		section    ir.Section
		text, want string
	}{
		{ir.Procedure, "충전 ON", "unknown-signal: 충전"},
		{ir.Procedure, "Stop charging", "unknown-signal: charging"},
		{ir.Procedure, "Press the charge stop button", "ChgStopBtn := 1"},
		{ir.Procedure, "Turn the washer on", "WasherSw := 1"},
		{ir.Expected, "The washer turns on", "unknown-signal: washer"},
		{ir.Expected, "The washer switch is on", "WasherSw == 1"},
		{ir.Procedure, "Let go of the EPB switch", "unclear: Let go of the EPB switch"},
		{ir.Procedure, "Set the EPB switch to Release", "EpbSw := Release"},
	} {
		if got := meaning(r, tc.text, tc.section); got != tc.want {
			t.Errorf("%s gives %s, want %s", tc.text, got, tc.want)
		}
	}
}

func writeFile(t *testing.T, name, text string) (path string) {
	t.Helper()
	path = filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}
