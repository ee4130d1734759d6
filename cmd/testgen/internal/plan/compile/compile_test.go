package compile_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/parse/bind"
	"daehwa/cmd/testgen/internal/parse/glossary"
	"daehwa/cmd/testgen/internal/parse/retrieve"
	"daehwa/cmd/testgen/internal/plan/compile"
	"daehwa/cmd/testgen/internal/plan/timing"
	"daehwa/cmd/testgen/internal/read/catalog"
	"daehwa/cmd/testgen/internal/read/macro"
	"daehwa/cmd/testgen/internal/read/sheet"
)

// document makes a step of each text: a check among the results, and else a call.
func document(t *testing.T, cases []sheet.Case) (*ir.Document, error) {
	outline, err := compile.NewOutline(t.Context(), cases, func(string) bool { return false })
	if err != nil {
		return nil, err
	}
	var readings []bind.Reading
	for _, text := range outline.Texts {
		op := &ir.Op{Type: ir.MacroCall, Name: text.Text}
		if text.Section == ir.Expected {
			op.Type = ir.Check
		}
		readings = append(readings, bind.Reading{Steps: []bind.Step{{Op: op}}})
	}
	bench := bind.NewBench(retrieve.New(catalog.New(nil), terms()), macro.New(nil), bind.Options{})
	return outline.Document(t.Context(), readings, timing.New(bench, timing.Settings{}), func(int, int) {})
}

var terms = sync.OnceValue(glossary.New)

func cell(text string) sheet.Cell {
	return sheet.Cell{Text: text, Source: &ir.Source{File: "f", Cell: "A1"}}
}

func testCase(id, precondition, steps, expected string) sheet.Case {
	return sheet.Case{ID: id, Preconditions: []sheet.Cell{cell(precondition)}, Rows: []sheet.Row{{Steps: cell(steps), Expected: cell(expected)}}}
}

// stepOrders returns a line of steps for each case, with <reason> for an Unknown one.
func stepOrders(t *testing.T, cases ...sheet.Case) (all []string) {
	t.Helper()
	doc, err := document(t, cases)
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range doc.Cases {
		var names []string
		for i, s := range c.Steps {
			if names = append(names, s.Name); s.Type == ir.Unknown {
				names[i] = "<" + s.Meta.Reason + ">"
			}
			if s.ID != i+1 {
				t.Errorf("step %d has the ID %d", i+1, s.ID)
			}
		}
		all = append(all, strings.Join(names, " "))
	}
	return all
}

func TestResultsFollowTheirSteps(t *testing.T) {
	const steps = "1. a\n2. b\nb2\n3. c"
	for expected, want := range map[string]string{
		"1. x\n2. y\n3. z": "a x b b2 y c z",
		"1. x\n2. y":       "a b b2 c x y",
		"1. x\n3. z":       "a x b b2 c z",
		"2. y\ny2":         "a b b2 y y2 c",
		"1. (x)1. (y)":     "a (x) (y) b b2 c",
		"1. x\n2. -\n3. -": "a x b b2 c",
		"1.\n2. y\n3. (-)": "a b b2 y c",
		"1. x\n2. -":       "a b b2 c x",
		"7. x":             "a b b2 c x",
		"x\ny":             "a b b2 c x y",
		"":                 "a b b2 c <the case has no check>",
	} {
		if got := stepOrders(t, testCase("T", "", steps, expected))[0]; got != want {
			t.Errorf("%q gives %s, want %s", expected, got, want)
		}
	}
}

func TestAPreconditionRunsTheCaseThatItNames(t *testing.T) {
	manual := testCase("M-1", "", "m", "")
	manual.Skip = "manual"
	got := stepOrders(t,
		testCase("A", "p", "a", "x"), testCase("B", "1. (A)2. (q)", "b", "y"), testCase("C", "B 수행 완료 후, M-1", "c", "z"), manual,
		testCase("S", "S", "s", "x"), testCase("L1", "L2", "l", "x"), testCase("L2", "L1", "k", "x"),
		testCase("D", "", "d", "x"), testCase("D", "", "e", "x"), testCase("E", "D", "f", "x"),
	)
	for i, want := range map[int]string{1: "p a (q) b y", 2: "p a (q) b m c z", 3: "names itself", 4: "cycle", 5: "cycle", 8: "2 cases have the ID D"} {
		if !strings.Contains(got[i], want) {
			t.Errorf("case %d is %s, want %s", i, got[i], want)
		}
	}
}

func TestACaseCanBeNamedInManyWays(t *testing.T) {
	for text, want := range map[string]string{
		"T_1의 수행이 완료된 상태": "a", "Run T_1 first": "a", "선행 케이스: T_1": "a", "TC 5 수행 후": "b", "T_1 -> TC 5": "a b",
		"(T_1 and p = 1)": "a p = 1", "T_1, TC 5 수행 후 p": "a b p", "T_1 or p": "T_1 or p", "T_1 실패 후 p": "T_1 실패 후 p",
	} {
		got := stepOrders(t, testCase("T_1", "", "a", "x"), testCase("TC 5", "", "b", "x"), testCase("U", text, "", "x"))[2]
		if got != want+" x" {
			t.Errorf("%q gives %s, want %s x", text, got, want)
		}
	}
}

func TestARetiredCaseWithTheSameIDIsNotRun(t *testing.T) {
	old, user := testCase("A", "", "old", "x"), testCase("B", "A", "b", "y")
	old.Skip, user.Source.Sheet = "retired", "other"
	if got := stepOrders(t, old, testCase("A", "", "a", "x"), user)[1]; got != "a b y" {
		t.Errorf("got %s", got)
	}
}

func TestStepsForPeopleCannotPass(t *testing.T) {
	c := testCase("A", "", "", "x")
	c.Prose = cell("켠다")
	for _, got := range stepOrders(t, c, testCase("B", "A", "b", "y")) {
		if !strings.Contains(got, "only for people") {
			t.Errorf("got %s", got)
		}
	}
}

func TestChainsThatExplodeAreRefused(t *testing.T) {
	cases := []sheet.Case{testCase("T0", "", "a", "x")}
	for i := range 60 {
		cases = append(cases, testCase(fmt.Sprint("T", i+1), fmt.Sprintf("T%d\nT%d", i, i), "a", "x"))
	}
	if got := stepOrders(t, cases...); !strings.Contains(got[60], "over 5000 steps") {
		t.Errorf("the last case is %.200s", got[60])
	}
	for i := 60; i < 20_000; i++ {
		cases = append(cases, testCase(fmt.Sprint("T", i+1), fmt.Sprint("T", i), "a", "x"))
	}
	if _, err := document(t, cases); err == nil || !strings.Contains(err.Error(), "shorten the chains") {
		t.Errorf("got %v", err)
	}
}

func TestDataIsPutIntoTheSteps(t *testing.T) {
	for _, test := range []struct{ precondition, steps, data, want string }{
		{"", "a = <v> + <w>", "v = 1, w = 2", "a = 1 + 2 x"},
		{"p = {v}", "a", "v = 9, 12; b = 1", "p = 9, 12 b = 1 a x"},
		{"", "Set Speed", "30", "Set Speed to 30 x"},
		{"", "drive at <speed>", "30", "drive at 30 x"},
		{"", "Open the door", "30", "30 Open the door x"},
	} {
		c := testCase("T", test.precondition, test.steps, "x")
		c.Rows[0].Data = cell(test.data)
		if got := stepOrders(t, c)[0]; got != test.want || c.Rows[0].Steps.Text != test.steps {
			t.Errorf("%+v gives %s", test, got)
		}
	}
}
