package project_test

import (
	"os"
	"path/filepath"
	"reflect"
	"testing"
	"time"

	"daehwa/chat/llm"
	"daehwa/cmd/testgen/internal/parse/bind"
	"daehwa/cmd/testgen/internal/plan/timing"
	"daehwa/cmd/testgen/internal/project"
	"daehwa/cmd/testgen/internal/read/sheet"
)

func TestAVersion1ConfigOpensWhole(t *testing.T) {
	in := func(name string) string { return filepath.Join("../../../../testdata/testgen/config-v1", name) }
	want := project.Config{
		Version: 1, Dir: in(""), Approved: in("ours.txt"), Preconditions: project.Fix,
		Signals: project.Paths{in("signals.py"), in("body.dbc")}, Macros: project.Paths{in("macros")},
		Glossary: project.Paths{in("our-words.txt")}, Ontology: project.Paths{in("rules.jsonld")},
		Columns: sheet.Columns{Steps: "시험 절차"}, Timing: timing.Settings{Press: 0.2}, Defaults: bind.Defaults{Within: 2, Throughout: 1, Tolerance: 0.1},
		Targets: project.Targets{
			SIMVA: project.Mapped{Map: in("simva.yaml")}, CAPL: project.CAPL{Mapped: project.Mapped{Map: in("capl.yaml")}}, Exec: project.Plugin{Timeout: 90 * time.Second},
		},
		LLM:       &project.Model{Type: llm.Ollama, Model: "qwen3", BaseURL: "http://127.0.0.1:11434", MaxTokens: 500, ContextTokens: 8192, Threads: 2, Timeout: time.Minute},
		Embedding: &project.Model{Type: llm.LlamaCpp},
	}
	if got, err := project.LoadConfig(in(project.ConfigFile)); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("error %v; got\n%+v\nwant\n%+v", err, got, want)
	}
}

func TestAFaultInTheConfigIsToldInPlainWords(t *testing.T) {
	for text, want := range map[string]string{
		`timing: {settle: "0.2"}`:       "line 1: `0.2` must be a number, without quotes",
		"dut: TGM":                      "line 1: `TGM` must be a list such as [a, b]",
		"timing: fast":                  "line 1: `fast` stands where settings belong, each as \"name: value\"",
		"targets: {exec: {timeout: x}}": "line 1: `x` must be a time such as 90s",
		"signal: a.dbc":                 `line 1: there is no setting called "signal"`,
	} {
		path := filepath.Join(t.TempDir(), project.ConfigFile)
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := project.LoadConfig(path); err == nil || err.Error() != path+": "+want {
			t.Errorf("%s gives %v", text, err)
		}
	}
}
