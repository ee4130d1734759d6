//go:build itest

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

const recorder = `
import sys, types
class Names:
    def __getattr__(self, name): return Names() if name.isupper() else name
class Recorder:
    def __getattr__(self, name): return lambda *args: print(name, *args)
sys.modules["simvabasic"] = types.SimpleNamespace(simva=Recorder())
sys.modules["references"] = types.SimpleNamespace(signals=Names(), profiles=Names())
sys.path += [".", "out"]
import test_cases
test_cases.test_LOCK_02()
`

func TestRealPythonRunsTheSample(t *testing.T) {
	cmd := exec.Command("python3", "-c", recorder)
	cmd.Dir = convertSample(t)
	const want = `set_signal BattVolt 13.5
set_signal IgnSw 1
wait 1
set_signal IgnSw 1
set_signal GearPos 3
wait 0.05
set_signal VehSpd 10
wait 0.05
set_signal VehSpd 20
wait 0.05
set_signal VehSpd 0
wait 1
set_signal GearPos 0
turn_eq DoorLockSta 0 1
set_signal IgnSw 0
set_signal BattVolt 0
`
	if got, err := cmd.CombinedOutput(); err != nil || string(got) != want {
		script, _ := os.ReadFile(filepath.Join(cmd.Dir, "out", "test_cases.py"))
		t.Errorf("error %v; the calls are\n%s\nof\n%s", err, got, script)
	}
}
