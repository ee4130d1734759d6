//go:build itest

package main

import (
	"encoding/xml"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"daehwa/cmd/testgen/internal/write/target/targettest"
)

func writeFile(t *testing.T, path, content string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(content), 0o666); err != nil {
		t.Fatal(err)
	}
}

// A session is what one run of pytest printed and reported.
type session struct {
	output string
	status int
	Cases  []struct {
		Name       string    `xml:"name,attr"`
		Failure    *struct{} `xml:"failure"`
		Error      *struct{} `xml:"error"`
		Skipped    *struct{} `xml:"skipped"`
		Properties []struct {
			Name  string `xml:"name,attr"`
			Value string `xml:"value,attr"`
		} `xml:"properties>property"`
	} `xml:"testsuite>testcase"`
}

// pytest runs with dir as its home, so that no user's configuration names a bus.
func pytest(t *testing.T, dir string, args ...string) (s session) {
	t.Helper()
	report := filepath.Join(t.TempDir(), "junit.xml")
	cmd := targettest.Python(t, append([]string{"-m", "pytest", "-p", "no:cacheprovider", "--junitxml=" + report}, args...)...)
	cmd.Dir = dir
	cmd.Env = append(slices.DeleteFunc(cmd.Env, func(v string) bool { return strings.HasPrefix(v, "CAN_") }), "HOME="+dir)
	out, _ := cmd.CombinedOutput()
	s.output, s.status = string(out), cmd.ProcessState.ExitCode()
	if data, err := os.ReadFile(report); err != nil || xml.Unmarshal(data, &s) != nil {
		t.Fatalf("no report: %v\n%s", err, out)
	}
	return s
}

func (s session) failed() (names []string) {
	for _, c := range s.Cases {
		if c.Failure != nil || c.Error != nil {
			names = append(names, strings.TrimPrefix(c.Name, "test_"))
		}
	}
	return names
}

// pytestSample returns the folder that holds demo, which is converted for every target.
func pytestSample(t *testing.T) (dir string) {
	dir = filepath.Dir(convertSample(t))
	run(t, dir, "convert", "demo/cases.xlsx", "--config", "demo/testgen.yaml", "--target", "pytest", "-o", "demo/out")
	return dir
}

func TestRealPytestPassesTheSample(t *testing.T) {
	t.Parallel()
	dir := pytestSample(t)
	for _, args := range [][]string{{"demo"}, {"demo", "--real-time"}} {
		s := pytest(t, dir, args...)
		if s.status != 0 || !strings.Contains(s.output, "16 passed, 1 skipped") {
			t.Fatal(s.output)
		}
		if p := s.Cases[0].Properties; len(p) != 2 || p[0].Name != "requirement" || p[0].Value != "REQ_LOCK_01" {
			t.Errorf("the first case has the properties %v", p)
		}
	}
	const read = "import can, sys; print(*(f'{m.arbitration_id:X}#{m.data.hex()}' for m in can.LogReader(sys.argv[1])))"
	frames, err := targettest.Python(t, "-c", read, filepath.Join(dir, "demo/out/logs/test_cases_can/test_UDS_01.asc")).Output()
	if err != nil || !regexp.MustCompile(`7E0#0322f190.* 7E8#101462f190.* 7E0#30.* 7E8#21`).Match(frames) {
		t.Errorf("got %v and the log %s", err, frames)
	}
}

func TestRealEachFaultOfTheSampleFailsItsOwnCase(t *testing.T) {
	dir := pytestSample(t)
	for fault, want := range map[string][2]string{
		"lock-late":      {"LOCK_01", "시험 항목!G2: 2. 도어 잠금 상태가 500ms 이내에"},
		"lock-early":     {"LOCK_01", "expected DoorLockSta == 0 for 1.85 s; saw DoorLockSta = 1 at 0."},
		"lock-stuck":     {"LOCK_02", "saw DoorLockSta = 1"},
		"tail-lamp-dead": {"LAMP_01", "TailLampSta = 0"},
		"blink-fast":     {"LAMP_02", "for 0.200 s"},
		"blink-both":     {"LAMP_02", "saw TurnLampRH = 1"},
		"room-lamp-dim":  {"DOOR_01", "saw RoomLampDuty = 60"},
		"low-voltage":    {"LAMP_03[BattVolt = 9]", "saw HeadLampSta = 0"},
		"extra-beep":     {"FIND_01", "saw it 3 times"},
		"no-warning":     {"WARN_01", "saw OverSpdWarn = 0"},
		"silent":         {"CAN_01", "saw none by"},
		"wrong-cycle":    {"CAN_01", "saw 70.0 ms"},
		"no-dtc":         {"CAN_02", "expected DTC C1 21 87; saw none"},
		"deaf":           {"CAN_03", "saw DoorLockSta = 0"},
		"short-vin":      {"UDS_01", "in 20 bytes"},
		"wrong-nrc":      {"UDS_02", "saw 7F 2E 31 (RequestOutOfRange)"},
		"dtc-stuck":      {"UDS_03", "saw C1 21 87 (status 09)"},
	} {
		t.Run(fault, func(t *testing.T) {
			t.Parallel()
			s := pytest(t, dir, "demo", "--fault", fault, "--can-logs="+t.TempDir())
			if !slices.Equal(s.failed(), want[:1]) || !strings.Contains(s.output, want[1]) {
				t.Errorf("want %q from\n%s", want, s.output)
			}
		})
	}
}

func TestRealPytestTakesOnlyTheBusThatItIsGiven(t *testing.T) {
	t.Parallel()
	dir := pytestSample(t)
	emptyBus := []string{"-k", "LAMP_01", "--can-interface=virtual", "--can-channel=empty"}
	check := func(status int, want string, args ...string) {
		t.Helper()
		if s := pytest(t, dir, args...); s.status != status || !strings.Contains(s.output, want) {
			t.Errorf("%v: want status %d and %q, got %d and\n%s", args, status, want, s.status, s.output)
		}
	}
	check(1, "HeadLampSta was never received", append(emptyBus, "demo")...)

	if err := os.Remove(filepath.Join(dir, "demo/conftest.py")); err != nil {
		t.Fatal(err)
	}
	check(4, "no CAN bus is chosen", "demo")
	check(4, "no CAN bus is chosen", "demo/out", "--can-interface=virtual")
	check(1, "HeadLampSta was never received", append(emptyBus, "demo/out")...)

	// This is SIMVA's script, which pytest would collect if the plugin were loaded late.
	if err := os.Remove(filepath.Join(dir, "demo/out/test_cases.py")); err != nil {
		t.Fatal(err)
	}
	// A project's own conftest.py may choose the bus, from above the tests or beside them.
	const own = "import can, pytest\n@pytest.fixture\ndef can_bus():\n    with can.Bus(interface='virtual') as bus:\n        yield bus\n"
	for _, folder := range []string{"demo", "demo/out"} {
		path := filepath.Join(dir, folder, "conftest.py")
		writeFile(t, path, own)
		run(t, dir, "convert", "demo/cases.xlsx", "--config", "demo/testgen.yaml", "--target", "pytest", "-o", "demo/out")
		check(1, "HeadLampSta was never received", "demo", "-k", "LAMP_01")
		if err := os.Remove(path); err != nil {
			t.Fatal(err)
		}
	}
	writeFile(t, filepath.Join(dir, ".canrc"), "[default]\ninterface = virtual\nchannel = empty\n")
	check(1, "HeadLampSta was never received", "demo", "-k", "LAMP_01")
}

// The runtime's own tests are in Python, and drive a Bench as a macro would.
func TestRealPytestRuntime(t *testing.T) {
	t.Parallel()
	if s := pytest(t, "internal/write/target/pytest/testdata", "-o", "pythonpath=../runtime", "-p", "testgen_bench.plugin", "--can-logs="+t.TempDir()); s.status != 0 {
		t.Error(s.output)
	}
}
