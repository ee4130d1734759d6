package report

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/plan/compile"
)

const hostile = "</script><!--<script>alert(1)</script><img src=x onerror=alert(1)> {{js}}\u2028"

// sample has n cases for two targets, the first of which cannot reset.
func sample(n int) *Report {
	source := ir.Source{File: "cases.xlsx", Sheet: "도어", Cell: "C2"}
	step := func(text string, op ir.Op, notes *ir.Notes) ir.Step {
		return ir.Step{Op: &op, Meta: ir.Meta{OriginalText: text, Source: &source, Section: ir.Procedure, Notes: notes}}
	}
	set := ir.Op{Type: ir.Action, Verb: ir.Set, Signal: ir.Signal{Keyword: "VehSpd"}, Value: new(10.0)}
	c := ir.Case{ID: "TC_1", Title: hostile, Requirement: "REQ_1", Source: source, Steps: []ir.Step{
		step("inserted", set, &ir.Notes{Inserted: true}),
		step("차속 10", set, &ir.Notes{Matches: []ir.Match{{Phrase: "차속", Signal: "VehSpd", How: "the same words"}}, Assumptions: []string{"in km/h"}}),
		step("twice", ir.Op{Type: ir.Control, Verb: ir.Loop, Count: 2, Body: []ir.Step{step("twice", set, &ir.Notes{Warnings: []string{"nested"}})}}, &ir.Notes{Review: true}),
		step(hostile, ir.Op{Type: ir.Unknown}, &ir.Notes{Reason: "no signal", Phrase: "문", Candidates: []string{"Door"}}),
	}, Cleanup: []ir.Step{step("reset", ir.Op{Type: ir.Action, Verb: ir.Reset}, nil)}}
	compile.Number(&c)
	doc := &ir.Document{Cases: slices.Repeat([]ir.Case{c}, n), Skipped: []ir.Skipped{{ID: "TC_2", Reason: "manual", Source: source}}}
	narrow := compile.For(doc, func(op *ir.Op) error { return map[ir.Verb]error{ir.Reset: errors.New("it cannot reset")}[op.Verb] })
	preview := func(steps []ir.Step) string { return string(steps[0].Verb) + "()\n" }
	return New([]string{"cases.xlsx"}, []Notice{{source, "a row has no ID", true}}, nil, []Script{{"narrow", narrow, preview}, {"wide", doc, preview}})
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// includes reports that got has all that old has, and perhaps more fields.
func includes(got, old any) bool {
	switch old := old.(type) {
	case map[string]any:
		fields, _ := got.(map[string]any)
		for name, value := range old {
			if !includes(fields[name], value) {
				return false
			}
		}
		return true
	case []any:
		items, _ := got.([]any)
		return slices.EqualFunc(items, old, includes)
	}
	return got == old
}

func TestVersion1OnlyGainsFields(t *testing.T) {
	var got, old any
	err := errors.Join(
		json.Unmarshal(must(sample(1).JSON()), &got),
		json.Unmarshal(must(os.ReadFile("../../../../../testdata/testgen/report-v1/report.json")), &old))
	if err != nil || !includes(got, old) {
		t.Errorf("%v: got %s", err, must(sample(1).JSON()))
	}
}

func TestTheReportListsRequirementsVariantsAndChosenTimes(t *testing.T) {
	wait := ir.Step{Op: &ir.Op{Type: ir.Wait}, Meta: ir.Meta{Notes: &ir.Notes{Chosen: []string{"waits"}}}}
	together := []ir.Step{{Op: &ir.Op{Type: ir.Check, Verb: ir.Together, Tracks: [][]ir.Step{{wait}}}}}
	doc := &ir.Document{Cases: []ir.Case{
		{ID: "A", Variant: "V = 9", Requirement: "R-1, R-2\nR-1", Steps: together},
		{ID: "B", Requirement: "R-2", Steps: []ir.Step{{Op: &ir.Op{Type: ir.Unknown}}}},
		{ID: "C", Requirement: "Doors lock, at 15 km/h"},
		{ID: "D"},
	}}
	r := New(nil, nil, nil, []Script{{"any", doc, func([]ir.Step) string { return "" }}})
	want := []Requirement{{"R-1", []string{"A [V = 9]"}, 1}, {"R-2", []string{"A [V = 9]", "B"}, 1}, {"Doors lock, at 15 km/h", []string{"C"}, 1}}
	if !reflect.DeepEqual(r.Requirements, want) || r.Totals.Runnable != 3 || !slices.Equal(r.Cases[0].Steps[0].Chosen, []string{"waits"}) {
		t.Errorf("got %s", must(r.JSON()))
	}
}

func TestTheReportCountsStepsAndNamesATargetsRefusal(t *testing.T) {
	r := sample(2)
	if want := (Totals{Cases: 2, Skipped: 1, Steps: 10, Converted: 6, Unconverted: 4, Warnings: 2, Review: 2, Inserted: 2, Attention: 8}); r.Totals != want {
		t.Errorf("got %+v", r.Totals)
	}
	reset := r.Cases[1].Steps[4]
	if want := []Code{{Target: "narrow", Refused: "it cannot reset"}, {Target: "wide", Text: "reset()"}}; reset.IR.Verb != ir.Reset || !slices.Equal(reset.Code, want) {
		t.Errorf("got %+v", reset.Reading)
	}
}

func TestJSONAgreesWithTheStandardEncoder(t *testing.T) {
	for n := range 3 {
		r := sample(n)
		var got, want any
		err := errors.Join(json.Unmarshal(must(r.JSON()), &got), json.Unmarshal(must(json.Marshal(r)), &want))
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%d cases: %v: got %v", n, err, got)
		}
	}
}

func TestPageHoldsTextAsData(t *testing.T) {
	page := string(must(sample(100).HTML()))
	if strings.Count(page, "<script") != 2 || strings.Contains(page, "<img") || strings.Contains(page, "<!--") || strings.Contains(page, "://") {
		t.Error("the page has markup from a cell, or an address")
	}
	_, data, _ := strings.Cut(page, `type="application/json">`)
	data, _, _ = strings.Cut(data, "</script>")
	var p packed
	if err := json.Unmarshal([]byte(data), &p); err != nil {
		t.Fatal(err)
	}
	if text := p.Readings[p.Cases[99].Steps[3].Reading].Text; text != hostile || p.Cases[0].Steps[3] != p.Cases[99].Steps[3] {
		t.Errorf("got %q among %d readings", text, len(p.Readings))
	}
}

func TestWriteReplacesAForeignFileOnlyByForceAndRepeatsItself(t *testing.T) {
	for name, files := range map[string]int{"r.html": 1, "r.JSON": 2} {
		dir := t.TempDir()
		path := filepath.Join(dir, name)
		if err := os.WriteFile(path, []byte("mine"), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := sample(2).Write(path, false); err == nil {
			t.Errorf("%s: a foreign file was replaced", name)
		}
		_, forced := sample(2).Write(path, true)
		first := must(os.ReadFile(path))
		_, again := sample(2).Write(path, false)
		if err := errors.Join(forced, again, os.Remove(path+".bak")); err != nil {
			t.Fatal(err)
		}
		if !bytes.Equal(first, must(os.ReadFile(path))) || len(must(os.ReadDir(dir))) != files {
			t.Errorf("%s: the second run differs, or the folder has %v", name, must(os.ReadDir(dir)))
		}
	}
}

func TestCodeHasItsOwnStepNumber(t *testing.T) {
	op := &ir.Op{Type: ir.Check}
	doc := &ir.Document{Cases: []ir.Case{{Steps: []ir.Step{{ID: 1, Op: op}, {ID: 2, Op: op}}}}}
	r := New(nil, nil, nil, []Script{{"quoting", doc, func(steps []ir.Step) string { return strconv.Itoa(steps[0].ID) }}})
	if got := r.Cases[0].Steps[1].Code[0].Text; got != "2" {
		t.Errorf("got %q", got)
	}
}
