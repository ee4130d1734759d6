//go:build models

package main

import (
	"cmp"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"daehwa/chat/llm"
	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/ir/irtest"
	"daehwa/cmd/testgen/internal/parse/step"
	"daehwa/cmd/testgen/internal/project"
)

// A labelledRun is a project for the labelled set in $TEST_STEPS, or else for one of testdata.
// Its rows are those that have one step.
type labelledRun struct {
	*realRun
	rows []map[string]string
}

func newLabelledRun(t *testing.T) labelledRun {
	r, dir := newRealRun(t), cmp.Or(os.Getenv("TEST_STEPS"), "../../testdata/testgen/comfort")
	var err error
	r.config, err = project.LoadConfig("") // the defaults, and not the sample's settings
	r.must(err)
	r.config.Signals, r.config.Macros = project.Paths{filepath.Join(dir, "signals.csv")}, project.Paths{filepath.Join(dir, "macros.py")}
	r.config.Dir = t.TempDir()
	files, err := filepath.Glob(filepath.Join(dir, "steps*.tsv"))
	r.must(err)
	run := labelledRun{realRun: r}
	for _, file := range files {
		for _, row := range irtest.Table(t, file) {
			if items := step.Items(row["text"]); len(items) == 1 {
				row["text"], run.rows = items[0].Text, append(run.rows, row)
			}
		}
	}
	return run
}

func trainedModel(name string) *project.Model {
	return &project.Model{Type: llm.Ollama, Model: name, BaseURL: os.Getenv("TEST_OLLAMA_URL"), Threads: 1, Timeout: 20 * time.Minute}
}

// sampleOf returns at most n items at random, the same in each run.
func sampleOf[T any](all []T, n int) (some []T) {
	for _, i := range rand.New(rand.NewPCG(1, 1)).Perm(len(all))[:min(n, len(all))] {
		some = append(some, all[i])
	}
	return some
}

// The query is a whole step whose label has one signal, and which does not hold that signal's name.
func TestModelTrainedVectorsFindSignals(t *testing.T) {
	r := newLabelledRun(t)
	lexical := r.open()
	r.config.Embedding = trainedModel("minilm")
	fused := r.open()

	type query struct {
		text, signal string
		refused      bool
	}
	var all []query
	for _, row := range r.rows {
		words := strings.Fields(strings.ReplaceAll(row["trace"], ";", " "))
		names := slices.DeleteFunc(words, func(word string) bool { return lexical.Index.Catalog.Named(word) == nil })
		if names = slices.Compact(names); len(names) == 1 && !strings.Contains(row["text"], names[0]) {
			all = append(all, query{row["text"], names[0], !lexical.Read(row["text"], ir.Section(row["column"])).Understood()})
		}
	}
	refused := slices.DeleteFunc(slices.Clone(all), func(q query) bool { return !q.refused })
	score := func(p *project.Project, queries []query) (first, firstFive int) {
		for _, q := range queries {
			hits := p.Search(t.Context(), q.text, 5)
			place := slices.IndexFunc(hits[:min(5, len(hits))], func(h project.Hit) bool { return h.Signal.Name == q.signal })
			if place == 0 {
				first++
			}
			if place >= 0 {
				firstFive++
			}
		}
		return first, firstFive
	}
	for name, queries := range map[string][]query{"all steps": all, "steps that the rules refuse": refused} {
		first, five := score(lexical, queries)
		firstFused, fiveFused := score(fused, queries)
		t.Logf("%d %s: first %d, and %d with vectors; among five %d, and %d with vectors", len(queries), name, first, firstFused, five, fiveFused)
		if fiveFused*10 < five*9 {
			t.Errorf("%s: vectors lose over a tenth", name)
		}
	}
	if len(all) == 0 || r.warnings != nil {
		t.Errorf("%d queries, and the warnings %q", len(all), r.warnings)
	}
}

// The steps are those that the rules refuse and that go to a model. Some are labelled as not to be converted.
func TestModelTrainedReadsSteps(t *testing.T) {
	r := newLabelledRun(t)
	r.config.LLM = trainedModel("smollm")
	p := r.open()
	open := slices.DeleteFunc(slices.Clone(r.rows), func(row map[string]string) bool {
		reading := p.Read(row["text"], ir.Section(row["column"]))
		return reading.Understood() || reading.Code().NeedsAuthor()
	})
	verdicts := map[string]int{}
	for _, row := range sampleOf(open, 25) {
		section := ir.Section(row["column"])
		reading := p.Assist(t.Context(), row["text"], section, nil)
		verdict, written := "wrong", ""
		switch isVague := row["trace"] == irtest.Refused; {
		case !reading.Understood() && isVague:
			verdict = "rightly refused"
		case !reading.Understood():
			verdict = "refused"
		case row["trace"] == irtest.Trace(p.Steps(reading, section), row["given"]):
			verdict = "right"
		}
		if reading.Understood() {
			if written = p.Notation(reading, section); !reading.Notes.Review {
				t.Errorf("%s is not marked for review", row["id"])
			}
		}
		verdicts[verdict]++
		t.Logf("%s: %s => %s (labelled %s)", verdict, row["text"], written, row["trace"])
	}
	if t.Logf("of %d such steps: %v", len(open), verdicts); len(verdicts) == 0 || r.warnings != nil {
		t.Errorf("the warnings are %q", r.warnings)
	}
}
