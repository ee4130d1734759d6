package step_test

import (
	"path/filepath"
	"strings"
	"testing"

	"daehwa/cmd/testgen/internal/catalog"
	"daehwa/cmd/testgen/internal/glossary"
	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/ir/irtest"
	"daehwa/cmd/testgen/internal/macro"
	"daehwa/cmd/testgen/internal/retrieve"
	"daehwa/cmd/testgen/internal/step"
)

const sets = "../../../../testdata/testgen/"

type bench struct {
	*step.Parser
	signals *catalog.Catalog
	macros  *macro.Library
}

func load(t testing.TB, dir string) bench {
	t.Helper()
	signals, _, err := catalog.Load(filepath.Join(dir, "signals.csv"))
	if err != nil {
		t.Fatal(err)
	}
	macros, _, err := macro.Load(filepath.Join(dir, "macros.py"))
	if err != nil {
		t.Fatal(err)
	}
	options := step.Options{Defaults: step.Defaults{Within: 1, Throughout: 1, Tolerance: 0.05}}
	return bench{step.NewParser(retrieve.New(signals, glossary.New()), macros, options), signals, macros}
}

// cell converts one, and returns why if any of it is refused.
func (b bench) cell(text string, section ir.Section) (steps []ir.Step, reason string) {
	for _, item := range step.Items(text) {
		reading := b.Parse(item.Text, section)
		if item.Unclear {
			reading = step.Unknown(ir.Notes{Reason: "its numbering is unclear"})
		}
		if steps = append(steps, reading.Steps...); !reading.Understood() {
			reason = reading.Notes.Reason
		}
	}
	return steps, reason
}

// Each set is model-labelled: texts, and the calls that they must make.
func TestLabelledSteps(t *testing.T) {
	tables, _ := filepath.Glob(sets + "*/steps*.tsv")
	if len(tables) == 0 {
		t.Fatal("there are no sets")
	}
	for _, table := range tables {
		b := load(t, filepath.Dir(table))
		for _, row := range irtest.Table(t, table) {
			steps, reason := b.cell(row["text"], ir.Section(row["column"]))
			if got := irtest.Trace(steps, row["given"]); !irtest.Matches(row["trace"], got) {
				t.Errorf("%s %q\n\tgives %s %s\n\twant  %s", row["column"], row["text"], got, reason, row["trace"])
			}
		}
	}
}

func FuzzParse(f *testing.F) {
	b := load(f, sets+"dev")
	for i, row := range irtest.Table(f, sets+"dev/steps.tsv") {
		f.Add(row["text"], i%2 == 0)
	}
	f.Fuzz(func(t *testing.T, text string, isExpected bool) {
		steps, reason := b.cell(text, map[bool]ir.Section{true: ir.Expected, false: ir.Procedure}[isExpected])
		if reason == "" && len(steps) > 0 {
			if err := step.Verify(steps, b.signals, b.macros); err != nil {
				t.Errorf("%q was accepted, but %v", text, err)
			}
		}
	})
}

func TestARefusalNamesItsCause(t *testing.T) {
	b := load(t, sets+"dev")
	for text, want := range map[string]string{
		"가속 페달을 10% 더 밟는다.":                 "the value or the change",
		"차속을 적당히 높인다.":                      `"적당히" is not understood`,
		"차속을 서서히 50km/h로 올린다.":              `"서서히" is not understood`,
		"Wait up to 5 s.":                   "does not say for what",
		"도어 잠금 = ON":                        `"도어 잠금" may mean several`,
		"Open the rear door.":               "may mean several signals",
		"Set the vehicle speed to 12 V.":    "cannot be converted",
		"Set the vehicle speed to 5 slowly": `"slowly" is not understood`,
		"Open the hood at 2 s.":             "what the time 2 s is for",
	} {
		if _, reason := b.cell(text, ir.Procedure); !strings.Contains(reason, want) {
			t.Errorf("%q gives %q, want %q", text, reason, want)
		}
	}
}

func BenchmarkParse(b *testing.B) {
	dev, rows := load(b, sets+"dev"), irtest.Table(b, sets+"dev/steps.tsv")
	for i := 0; b.Loop(); i++ {
		row := rows[i%len(rows)]
		dev.Parse(row["text"], ir.Section(row["column"]))
	}
}
