package step_test

import (
	"path/filepath"
	"sync"
	"testing"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/parse/bind"
	"daehwa/cmd/testgen/internal/parse/glossary"
	"daehwa/cmd/testgen/internal/parse/retrieve"
	"daehwa/cmd/testgen/internal/parse/step"
	"daehwa/cmd/testgen/internal/read/catalog"
	"daehwa/cmd/testgen/internal/read/macro"
)

const sets = "../../../../../testdata/testgen/"

var builtIn = sync.OnceValue(step.BuiltIn)

func newBench(t testing.TB, signalFile, macroFile string, dut ...string) *bind.Bench {
	t.Helper()
	signals, _, err := catalog.Load(signalFile)
	if err != nil {
		t.Fatal(err)
	}
	macros, _, err := macro.Load(macroFile)
	if err != nil {
		t.Fatal(err)
	}
	options := bind.Options{Defaults: bind.Defaults{Within: 1, Throughout: 1, Tolerance: 0.05}, Press: 0.2, DUT: dut}
	return bind.NewBench(retrieve.New(signals, glossary.New()), macros, options)
}

// readerOf returns one for a labelled set.
func readerOf(t testing.TB, dir string) *step.Reader {
	return step.NewReader(newBench(t, filepath.Join(dir, "signals.csv"), filepath.Join(dir, "macros.py")), builtIn())
}

// tailgate is the bench of the rules' examples.
func tailgate(t testing.TB) *bind.Bench {
	return newBench(t, sets+"tailgate/bench.dbc", sets+"dev/macros.py", "TGM")
}

// meaning returns the notation of a text, or its refusal's code and words.
func meaning(r *step.Reader, text string, section ir.Section) string {
	reading := r.Read(text, section)
	if !reading.Understood() {
		return reading.Notes.Code + ": " + reading.Notes.Words
	}
	return r.Notation(reading.Steps, section)
}
