package step_test

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/parse/step"
	"daehwa/cmd/testgen/internal/read/catalog"
)

// DBC_FILES, a pattern, names other files to try than the project's own.
func TestEveryLabelGivesItsOwnValueOrARefusal(t *testing.T) {
	pattern := os.Getenv("DBC_FILES")
	if pattern == "" {
		pattern = sets + "*/*.dbc"
	}
	files, _ := filepath.Glob(pattern)
	all, plain, converted := 0, 0, 0
	for _, file := range files {
		r := row{Reader: step.NewReader(newBench(t, file, sets+"dev/macros.py"), builtIn()), section: ir.Procedure}
		for _, s := range r.Index.Catalog.Signals {
			for _, label := range s.Labels {
				text := r.Index.Catalog.ShortName(s) + " = " + label.Name
				steps, reason := r.steps(text)
				if reason == "" && (len(steps) != 1 || steps[0].Signal != s.Logical() || *steps[0].Value != label.Value) {
					t.Errorf("%s: %s is not its value %v", file, text, label.Value)
				}
				_, notDigits := strconv.ParseFloat(strings.TrimSpace(label.Name), 64)
				isRepeated := slices.ContainsFunc(s.Labels, func(l catalog.Label) bool { return l.Name == label.Name && l.Value != label.Value })
				if all++; notDigits != nil && !isRepeated {
					if plain++; reason == "" {
						converted++
					} else {
						t.Logf("%s: %s", text, reason)
					}
				}
			}
		}
	}
	t.Logf("%d files have %d labels; %d are neither repeated nor digits, and %d of those convert", len(files), all, plain, converted)
	if converted == 0 || converted*100 < plain*98 {
		t.Errorf("only %d of %d convert", converted, plain)
	}
}
