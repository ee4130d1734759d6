//go:build itest

package main

import (
	"bytes"
	"encoding/csv"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"daehwa/cmd/testgen/internal/ir/irtest"
	"daehwa/cmd/testgen/internal/write/target/targettest"
)

// A set's row has a case, one correct ECU and some faulty ones. A row with no
// correct ECU is ambiguous, and must be refused.
func TestRealVerdictSets(t *testing.T) {
	// The share of rows that must be right. The others must be refused.
	for set, least := range map[string]float64{"tailgate": 1, "sunroof": 1, "wiper": 1} {
		t.Run(set, func(t *testing.T) {
			t.Parallel()
			folder, _ := filepath.Abs("../../testdata/testgen/" + set)
			rows := irtest.Table(t, filepath.Join(folder, "verdicts.tsv"))
			dir, ecus := convertSet(t, folder, rows), map[string][]string{}
			for _, row := range rows {
				ecus[row["id"]] = append([]string{row["good"]}, strings.Split(row["bad"], " | ")...)
			}
			var first []string
			for _, target := range []string{"simva", "capl", "pytest"} {
				refused := score(t, target, rows, ecus, targettest.Verdicts(t, dir, target, ecus))
				t.Logf("%s refuses %d of %d: %v", target, len(refused), len(rows), refused)
				if target == "simva" {
					first = refused
				}
				if !slices.Equal(refused, first) || float64(len(rows)-len(refused)) < least*float64(len(rows)) {
					t.Errorf("%s refuses %v, and SIMVA refuses %v", target, refused, first)
				}
			}
		})
	}
}

func convertSet(t *testing.T, folder string, rows []map[string]string) (dir string) {
	records := [][]string{{"TC ID", "Precondition", "Test Step", "Expected Result"}}
	for _, row := range rows {
		records = append(records, []string{row["id"], row["precondition"], row["step"], row["expected"]})
	}
	var sheet bytes.Buffer
	_ = csv.NewWriter(&sheet).WriteAll(records)
	dir = t.TempDir()
	writeFile(t, filepath.Join(dir, "cases.csv"), sheet.String())
	for _, name := range []string{"bench.dbc", "testgen.yaml"} {
		content, _ := os.ReadFile(filepath.Join(folder, name))
		writeFile(t, filepath.Join(dir, name), string(content))
	}
	run(t, dir, "convert", "cases.csv", "--preconditions", "off", "--target", "simva", "--target", "capl", "--target", "pytest", "-o", ".")
	return dir
}

// score fails the test for each wrong verdict, and returns the rows that were needlessly refused.
func score(t *testing.T, target string, rows []map[string]string, ecus map[string][]string, runs targettest.Runs) (refused []string) {
	for _, row := range rows {
		id, ambiguous := row["id"], row["good"] == "-"
		switch unconverted := runs[id][0].Verdict == "unconverted"; {
		case unconverted && !ambiguous:
			refused = append(refused, id)
		case ambiguous && !unconverted:
			t.Errorf("%s guesses at %s", target, id)
		case !ambiguous:
			for i, run := range runs[id] {
				if want := []string{"pass", "fail"}[min(i, 1)]; run.Verdict != want {
					t.Errorf("%s, %s: want %s, got %s against %.100s\n%s", target, id, want, run.Verdict, ecus[id][i], run.Log)
				}
			}
		}
	}
	return refused
}
