//go:build itest

package main

import (
	"bytes"
	"encoding/csv"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"daehwa/cmd/testgen/internal/ir/irtest"
	"daehwa/cmd/testgen/internal/write/target/targettest"
)

// A set's row has a case, one correct ECU and some faulty ones. A row with no
// correct ECU is ambiguous, and must be refused.
func TestRealLabelledCasesPassOnlyAgainstTheCorrectECU(t *testing.T) {
	for _, set := range []string{"tailgate", "sunroof", "wiper"} {
		t.Run(set, func(t *testing.T) {
			t.Parallel()
			folder, _ := filepath.Abs("../../testdata/testgen/" + set)
			rows := irtest.Table(t, filepath.Join(folder, "verdicts.tsv"))
			dir, ecus := convertSet(t, folder, rows), map[string][]string{}
			for _, row := range rows {
				ecus[row["id"]] = append([]string{row["good"]}, strings.Split(row["bad"], " | ")...)
			}
			for _, target := range []string{"simva", "capl", "pytest"} {
				checkVerdicts(t, target, rows, ecus, targettest.Verdicts(t, dir, target, ecus))
			}
		})
	}
}

// convertSet makes a sheet of rows, and returns the folder of its scripts.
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
		content, err := os.ReadFile(filepath.Join(folder, name))
		if err != nil {
			t.Fatal(err)
		}
		writeFile(t, filepath.Join(dir, name), string(content))
	}
	run(t, dir, "convert", "cases.csv", "--preconditions", "off", "--target", "simva", "--target", "capl", "--target", "pytest", "-o", ".")
	return dir
}

// checkVerdicts wants each row to pass against its first ECU and fail against the others.
func checkVerdicts(t *testing.T, target string, rows []map[string]string, ecus map[string][]string, runs targettest.Runs) {
	t.Helper()
	for _, row := range rows {
		id := row["id"]
		if row["good"] == "-" {
			if runs[id][0].Verdict != "unconverted" {
				t.Errorf("%s guesses at %s", target, id)
			}
			continue
		}
		for i, run := range runs[id] {
			if want := []string{"pass", "fail"}[min(i, 1)]; run.Verdict != want {
				t.Errorf("%s, %s: want %s, got %s against %.100s\n%s", target, id, want, run.Verdict, ecus[id][i], run.Log)
			}
		}
	}
}
