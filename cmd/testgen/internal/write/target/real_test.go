//go:build itest

package target_test

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"os"
	"os/exec"
	"reflect"
	"slices"
	"strings"
	"testing"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/write/target/plugin"
	tt "daehwa/cmd/testgen/internal/write/target/targettest"
)

// runPython returns the calls that each case makes, each after its time in ms.
func runPython(t *testing.T, doc *ir.Document, timeline string) (cases [][]string) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "python3", "testdata/bench.py", timeline)
	cmd.Stdin, cmd.Stderr = bytes.NewReader(write(t, "py", doc)), os.Stderr
	out, err := cmd.Output()
	if err == nil {
		err = json.Unmarshal(out, &cases)
	}
	if err != nil || len(cases) != len(doc.Cases) {
		t.Fatalf("%d of %d cases ran: %v", len(cases), len(doc.Cases), err)
	}
	return cases
}

func TestRealPythonMakesTheCalls(t *testing.T) {
	lamp, speed := tt.Compare(tt.Lamp, ir.Equal, 1), tt.Compare(tt.Speed, ir.Greater, 5)
	either, both := tt.Join(ir.Or, lamp, speed), tt.Join(ir.And, lamp, speed)
	off := tt.Set("", tt.Ignition, 0, "")
	for _, c := range []struct {
		step           ir.Step
		timeline, want string
	}{
		{tt.Set("", ir.Signal{ECU: "BCM", Keyword: "Broken"}, 1, ""), `{}`, "0 set Ignition 0; 0 RuntimeError"},
		{tt.Loop("", 2, tt.Wait("", 0.5), off), `{}`, "500 set Ignition 0; 1000 set Ignition 0; 1000 set Ignition 0"},
		{tt.If("", lamp, []ir.Step{tt.Unknown("?", "")}, nil), `{}`, "0 set Ignition 0; 0 NotImplementedError"},
		{tt.Check("", ir.Now, 0, either), `{"Speed": [[0, 9]]}`, "0 is_gt Speed 5 True; 0 set Ignition 0"},
		{tt.Check("", ir.Within, 1, either), `{"Lamp": [[300, 1]]}`, "300 is_eq Lamp 1 True; 300 set Ignition 0"},
		{tt.Check("", ir.Within, 1, either), `{"Lamp": [[1000, 1]]}`, "1000 is_eq Lamp 1 True; 1000 set Ignition 0"},
		{tt.Check("", ir.Within, 1, either), `{"Lamp": [[1001, 1]]}`, "1000 is_gt Speed 5 False; 1000 set Ignition 0"},
		{
			tt.Check("", ir.Within, 1, both), `{"Lamp": [[0, 1], [100, 0]], "Speed": [[200, 9]]}`,
			"1000 is_eq Lamp 1 False; 1000 is_gt Speed 5 True; 1000 set Ignition 0",
		},
		{
			tt.Check("", ir.Throughout, 1, either), `{"Lamp": [[0, 1], [500, 0]], "Speed": [[500, 9]]}`,
			"1000 is_gt Speed 5 True; 1000 set Ignition 0",
		},
		{
			tt.Check("", ir.Throughout, 1, either), `{"Lamp": [[0, 1], [500, 0], [520, 1]]}`,
			"500 is_gt Speed 5 False; 500 set Ignition 0; 500 AssertionError",
		},
	} {
		doc := tt.Document(ir.Case{Steps: []ir.Step{c.step}, Cleanup: []ir.Step{off}})
		if got := strings.Join(runPython(t, doc, c.timeline)[0], "; "); got != c.want {
			t.Errorf("with %s: got %q, want %q", c.timeline, got, c.want)
		}
	}
}

func TestRealPythonTakesTextAsText(t *testing.T) {
	plain, spoilt := runPython(t, tt.Everything(), `{}`), tt.Document()
	const seeds = 60
	for seed := range uint64(seeds) {
		spoilt.Cases = append(spoilt.Cases, hostile(seed).Cases...)
		spoilt.Skipped = append(spoilt.Skipped, hostile(seed).Skipped...)
	}
	if !reflect.DeepEqual(runPython(t, spoilt, `{}`), slices.Repeat(plain, seeds)) {
		t.Error("hostile text changes the calls")
	}

	r := rand.New(rand.NewPCG(3, 0))
	var steps []ir.Step
	var want []string
	for range 500 {
		text := hostileText(r)
		steps = append(steps, tt.Call("", "Log", ir.Arg{Text: &text}))
		want = append(want, "0 Log "+strings.ToValidUTF8(text, "\uFFFD"))
	}
	if !slices.Equal(runPython(t, tt.Document(ir.Case{Steps: steps}), `{}`)[0], want) {
		t.Error("a macro's text does not arrive as it was")
	}
}

func TestRealGherkinPlugin(t *testing.T) {
	gherkin, err := plugin.New(plugin.Options{Command: "python3 gherkin.py", Dir: "../../../examples", Version: 2})
	if err != nil {
		t.Fatal(err)
	}
	doc, last := tt.Everything(), 0
	feature, err := gherkin.Write(t.Context(), doc, func(done, _ int) { last = done })
	if err != nil || last != len(doc.Cases) {
		t.Fatalf("got %v after %d cases", err, last)
	}
	checkGolden(t, "everything.feature", feature)
	spoilt, err := gherkin.Write(t.Context(), hostile(1), nil)
	if err != nil || bytes.Count(spoilt, []byte("\n")) != bytes.Count(feature, []byte("\n")) {
		t.Errorf("hostile text changes the lines: %v", err)
	}
}
