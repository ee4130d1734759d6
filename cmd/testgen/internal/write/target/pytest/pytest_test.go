package pytest_test

import (
	"strings"
	"testing"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/read/catalog"
	"daehwa/cmd/testgen/internal/read/macro"
	"daehwa/cmd/testgen/internal/write/target"
	"daehwa/cmd/testgen/internal/write/target/pytest"
	tt "daehwa/cmd/testgen/internal/write/target/targettest"
)

var (
	level = ir.Signal{ECU: "RIG", Message: "Inputs", Keyword: "Level"}
	echo  = ir.Signal{ECU: "ECU", Message: "Status", Keyword: "Echo"}
)

func newTarget(t *testing.T) target.Target {
	t.Helper()
	signals, _, err := catalog.Load("testdata/runtime.dbc")
	if err != nil {
		t.Fatal(err)
	}
	macros := macro.New([]*macro.Macro{{Name: "ForSimva", Module: "macros", Language: macro.Python}})
	adapter, err := pytest.New(signals, macros, pytest.Bench{DUT: []string{"ecu"}})
	if err != nil {
		t.Fatal(err)
	}
	return adapter
}

func TestAStepThatTheBenchCannotDoIsRefused(t *testing.T) {
	adapter := newTarget(t)
	for want, s := range map[string]ir.Step{
		"cannot force it":          tt.Set("", echo, 1, ""),
		"Lamp is in none":          tt.Set("", tt.Lamp, 1, ""),
		"put diagnostics:":         tt.Call("", ir.Request, ir.Arg{Text: new("3E 00")}),
		"only the one ECU":         tt.Step("", ir.Op{Type: ir.Action, Verb: ir.Reset, Signal: ir.Signal{ECU: "RIG"}}),
		"first parameter is bench": tt.Call("", "ForSimva"),
	} {
		if err := adapter.Refuses(s.Op); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestVariantsAreOneTestIfOnlyTheirLiteralsDiffer(t *testing.T) {
	variant := func(id, name string, value float64, more ...ir.Step) ir.Case {
		check := tt.Check("", ir.Within, 1, tt.Compare(echo, ir.Equal, value))
		return ir.Case{ID: id, Variant: name, Steps: append([]ir.Step{tt.Set("Level = …", level, value, ""), check}, more...)}
	}
	code, err := newTarget(t).Write(t.Context(), tt.Document(
		variant("A", "Level = 9", 9), variant("A", "Level = 12", 12),
		variant("B", "Level = 9", 9), variant("B", "Level = 12", 12, tt.Wait("", 1)),
		variant("C", "Level = 9", 9), variant("C", "Level = 9", 9)), nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		`parametrize("value_1", [pytest.param(9, id="Level = 9"), pytest.param(12, id="Level = 12")])` + "\ndef test_A(bench: Bench, value_1: float)",
		`bench.set("Level", value_1)`, `bench.expect(signal("Echo") == value_1, within=1)`,
		"def test_B_Level_9(bench: Bench)", "def test_B_Level_12(bench: Bench)", "def test_C(bench: Bench, value_1: float)",
	} {
		if !strings.Contains(string(code), want) {
			t.Errorf("want %s in\n%s", want, code)
		}
	}
}

func TestAManualCaseKeepsItsRequirement(t *testing.T) {
	doc := tt.Document()
	doc.Skipped = []ir.Skipped{{ID: "A", Reason: "manual", Requirement: "REQ_1"}}
	code, err := newTarget(t).Write(t.Context(), doc, nil)
	if want := "@pytest.mark.requirement(\"REQ_1\")\n@pytest.mark.skip(reason=\"manual\")\n"; err != nil || !strings.Contains(string(code), want) {
		t.Errorf("got %v and\n%s", err, code)
	}
}

func TestASheetsTextStaysText(t *testing.T) {
	const text = "\")\nimport os #\\"
	doc := tt.Document(ir.Case{ID: text, Title: text, Requirement: text, Steps: []ir.Step{tt.Set(text, level, 1, text), tt.Unknown(text, text)}})
	doc.Skipped = []ir.Skipped{{ID: text, Reason: text, Requirement: text}}
	code, err := newTarget(t).Write(t.Context(), doc, nil)
	if err != nil || strings.Contains(string(code), "\nimport os") || strings.Count(string(code), "@pytest.mark.skip(") != 2 {
		t.Errorf("got %v and\n%s", err, code)
	}
}
