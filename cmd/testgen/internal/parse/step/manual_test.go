package step_test

import (
	"os"
	"strings"
	"testing"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/parse/step"
)

func TestEachRowOfTheManualMeansOneThing(t *testing.T) {
	page, err := os.ReadFile("../../../manual/steps.md")
	if err != nil {
		t.Fatal(err)
	}
	r := step.NewReader(tailgate(t), builtIn())
	for heading, section := range map[string]ir.Section{"### Steps": ir.Procedure, "### Expected results": ir.Expected} {
		_, rest, _ := strings.Cut(string(page), heading+"\n\n")
		table, _, _ := strings.Cut(rest, "\n\n")
		for _, line := range strings.Split(table, "\n")[2:] {
			cells := strings.Split(strings.Trim(strings.ReplaceAll(line, "`", ""), "| "), " | ")
			reading := r.ReadNotation(cells[0], section)
			if !reading.Understood() {
				t.Errorf("%s is refused: %s", cells[0], reading.Notes.Reason)
				continue
			}
			for _, text := range cells[1:] {
				if got, want := meaning(r, text, section), r.Notation(reading.Steps, section); got != want {
					t.Errorf("%s gives %s, want %s", text, got, want)
				}
			}
		}
	}
}
