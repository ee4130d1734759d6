//go:build itest

package targettest

import (
	"bytes"
	"cmp"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"
)

// Python returns a command of $VENV_PYTHON, which must have the packages of .ci/requirements.txt.
func Python(t testing.TB, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), cmp.Or(os.Getenv("VENV_PYTHON"), "python3"), args...)
	cmd.Env = append(os.Environ(), "PYTHONDONTWRITEBYTECODE=1")
	return cmd
}

// A Run is what a case did against one ECU.
type Run struct {
	Verdict string // pass, fail or unconverted
	Log     string // the calls and messages that say why
}

// Runs holds those of each case by its ID, in the order of its ECUs.
type Runs map[string][]Run

// Verdicts runs the files of one target in dir, which are named for a sheet "cases",
// against simulated ECUs. testdata/ecu.py says how one is written. The pytest
// target's files must be there in any case, as they name the DBC.
func Verdicts(t testing.TB, dir, target string, ecus map[string][]string) (runs Runs) {
	t.Helper()
	_, here, _, _ := runtime.Caller(0)
	request, _ := json.Marshal(ecus)
	var stderr bytes.Buffer
	cmd := Python(t, filepath.Join(filepath.Dir(here), "testdata", "verdicts.py"), dir, target)
	cmd.Stdin, cmd.Stderr = bytes.NewReader(request), &stderr
	out, err := cmd.Output()
	if err == nil {
		err = json.Unmarshal(out, &runs)
	}
	if err != nil {
		t.Fatalf("%s: %v\n%s", target, err, &stderr)
	}
	return runs
}
