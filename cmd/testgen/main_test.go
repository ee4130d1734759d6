package main

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"daehwa/cmd/internal/cmdtest"
	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/ir/irtest"
)

const devSet = "../../testdata/testgen/dev/"

func TestMain(m *testing.M) { cmdtest.Main(m) }

func TestScripts(t *testing.T) { cmdtest.Scripts(t, "../../testdata/scripts/testgen") }

// run returns testgen's standard output. It must exit with 0 or 3.
func run(t testing.TB, dir string, args ...string) []byte {
	t.Helper()
	var stderr bytes.Buffer
	cmd := exec.Command(cmdtest.Path("testgen"), args...)
	cmd.Dir, cmd.Stderr = dir, &stderr
	out, err := cmd.Output()
	if err != nil && cmd.ProcessState.ExitCode() != int(unconverted) {
		t.Fatalf("%v: %s", err, &stderr)
	}
	return out
}

// convertSample runs init and then the command that it prints.
func convertSample(t *testing.T) (dir string) {
	dir = t.TempDir()
	run(t, dir, strings.Fields(string(run(t, dir, "init", "demo")))[1:]...)
	return filepath.Join(dir, "demo")
}

func TestTheSampleConvertsWhole(t *testing.T) {
	t.Parallel()
	dir := convertSample(t)
	script, _ := os.ReadFile(filepath.Join(dir, "out", "test_cases.py"))
	module, _ := os.ReadFile(filepath.Join(dir, "out", "cases.can"))
	functions, cases := bytes.Count(script, []byte("\ndef test_")), bytes.Count(module, []byte("\ntestcase "))
	if functions != 16 || cases != 16 || bytes.Contains(slices.Concat(script, module), []byte("FIXME")) {
		t.Errorf("%d and %d cases:\n%s", functions, cases, script)
	}
}

func TestLabelledSheetsConvertToTheirTraces(t *testing.T) {
	t.Parallel()
	traces := map[[2]string]string{}
	files, _ := filepath.Glob(devSet + "sheets/*")
	for _, file := range files {
		var doc ir.Document
		if err := json.Unmarshal(run(t, ".", "convert", file, "--signals", devSet+"signals.csv", "--macros", devSet+"macros.py", "--target", "ir"), &doc); err != nil {
			t.Fatal(err)
		}
		for _, c := range doc.Cases {
			traces[[2]string{filepath.Base(file), c.ID}] = irtest.Trace(slices.Concat(c.Steps, c.Cleanup), "")
		}
	}
	labels := irtest.Table(t, devSet+"sheets.tsv")
	for _, row := range labels {
		if got := traces[[2]string{row["sheet"], row["id"]}]; got != row["trace"] {
			t.Errorf("%s gives %s, want %s", row["id"], got, row["trace"])
		}
	}
	if len(traces) != len(labels) {
		t.Errorf("%d cases, want %d", len(traces), len(labels))
	}
}
