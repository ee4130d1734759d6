package step_test

import (
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/ir/irtest"
	"daehwa/cmd/testgen/internal/parse/bind"
	"daehwa/cmd/testgen/internal/parse/step"
	"daehwa/cmd/testgen/internal/plan/timing"
)

// A row is a model-labelled text, and the calls that it must make.
type row struct {
	*step.Reader
	text, given, trace string
	section            ir.Section
}

var (
	loadRows sync.Once
	allRows  []row
)

func rows(t testing.TB) []row {
	loadRows.Do(func() {
		tables, _ := filepath.Glob(sets + "*/steps*.tsv")
		for _, table := range tables {
			r := readerOf(t, filepath.Dir(table))
			for _, cells := range irtest.Table(t, table) {
				allRows = append(allRows, row{r, cells["text"], cells["given"], cells["trace"], ir.Section(cells["column"])})
			}
		}
	})
	if len(allRows) == 0 {
		t.Fatal("there are no sets")
	}
	return allRows
}

// steps converts a cell, and returns why if any of it is refused.
func (r row) steps(text string) (steps []ir.Step, reason string) {
	var entries []timing.Entry
	for _, item := range step.Items(text) {
		reading := r.Read(item.Text, r.section)
		if item.Unclear {
			reading = bind.Reading{Steps: []bind.Step{{Op: &ir.Op{Type: ir.Unknown}}}, Notes: &ir.Notes{Reason: "its numbering is unclear"}}
		}
		if entries = timing.Entries(entries, reading, ir.Meta{Section: r.section}); !reading.Understood() {
			reason = reading.Notes.Reason
		}
	}
	return timing.New(r.Bench, timing.Settings{}).Steps(entries), reason
}

func TestLabelledSteps(t *testing.T) {
	for _, r := range rows(t) {
		steps, reason := r.steps(r.text)
		if got := irtest.Trace(steps, r.given); got != r.trace {
			t.Errorf("%s %q\n\tgives %s %s\n\twant  %s", r.section, r.text, got, reason, r.trace)
		}
	}
}

func FuzzRead(f *testing.F) {
	dev := row{Reader: readerOf(f, sets+"dev")}
	for i, cells := range irtest.Table(f, sets+"dev/steps.tsv") {
		f.Add(cells["text"], i%2 == 0)
	}
	f.Fuzz(func(t *testing.T, text string, isExpected bool) {
		dev.section = map[bool]ir.Section{true: ir.Expected, false: ir.Procedure}[isExpected]
		steps, _ := dev.steps(text)
		for _, s := range steps {
			if err := s.Validate(); err != nil {
				t.Errorf("%q was accepted, but %v", text, err)
			}
		}
	})
}

func BenchmarkRead(b *testing.B) {
	all := rows(b)
	for i := 0; b.Loop(); i++ {
		r := all[i%len(all)]
		r.Read(r.text, r.section)
	}
}

func TestALongListIsNotTooAmbiguous(t *testing.T) {
	r := readerOf(t, sets+"dev")
	for _, three := range []string{"시동 ON, 차속 30km/h, 1초 대기", "IgnSw = 1, VehicleSpeed = 3, Wait(100)", "turn the ignition on, set the vehicle speed to 3, wait 1 s"} {
		if reading := r.Read(strings.Repeat(three+", ", 29)+three, ir.Procedure); len(reading.Steps) != 90 {
			t.Errorf("thirty of %q give %d steps, and %+v", three, len(reading.Steps), reading.Notes)
		}
	}
}
