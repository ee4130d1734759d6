//go:build itest

package macro

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// TestRealPythonAST compares the scanner with Python's own parser, on the
// awkward modules of pythonTests and on the standard library.
func TestRealPythonAST(t *testing.T) {
	dir := t.TempDir()
	for _, tt := range pythonTests {
		if err := os.WriteFile(filepath.Join(dir, tt.name+".py"), []byte(tt.src), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	cmd := exec.CommandContext(t.Context(), "python3", "testdata/functions.py", dir)
	cmd.Stderr = t.Output()
	out, err := cmd.Output()
	if err != nil {
		t.Fatal(err)
	}
	var modules map[string][]*Macro
	if err := json.Unmarshal(out, &modules); err != nil || len(modules) == 0 {
		t.Fatalf("%d modules: %v", len(modules), err)
	}
	functions := 0
	for path, want := range modules {
		got, _, err := source{path: path}.read()
		for _, m := range got {
			for i := range m.Params {
				m.Params[i].Kind = Anything // which is our notion, not Python's
			}
		}
		if got, want := outcome(got, nil, err), outcome(want, nil, nil); !slices.Equal(got, want) {
			t.Errorf("%s:\ngot\n%s\nwant\n%s", path, strings.Join(got, "\n"), strings.Join(want, "\n"))
		}
		functions += len(want)
	}
	t.Logf("%d functions in %d modules", functions, len(modules))
}
