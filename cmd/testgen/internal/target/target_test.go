package target_test

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/target"
	"daehwa/cmd/testgen/internal/target/capl"
	"daehwa/cmd/testgen/internal/target/irjson"
	"daehwa/cmd/testgen/internal/target/simva"
	tt "daehwa/cmd/testgen/internal/target/targettest"
)

var update = flag.Bool("update", false, "rewrite the golden files")

// targets returns the built-in targets by the extension of their files.
func targets(t testing.TB) map[string]target.Target {
	t.Helper()
	names, _ := tt.CAPLNames()
	python, err1 := simva.New(tt.Catalog(), tt.Macros(), target.Names{})
	module, err2 := capl.New(tt.Catalog(), tt.Macros(), names)
	if err := errors.Join(err1, err2); err != nil {
		t.Fatal(err)
	}
	return map[string]target.Target{"py": python, "can": module, "json": irjson.New()}
}

func write(t testing.TB, extension string, doc *ir.Document) []byte {
	t.Helper()
	code, err := targets(t)[extension].Write(t.Context(), doc, nil)
	if err != nil {
		t.Fatal(err)
	}
	return code
}

func golden(t *testing.T, name string, got []byte) {
	t.Helper()
	path := filepath.Join("../../../../testdata/testgen/golden", name)
	if *update {
		if err := os.WriteFile(path, got, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(path)
	if err != nil || string(got) != strings.ReplaceAll(string(want), "\r\n", "\n") {
		t.Errorf("%s differs (%v); run with -update and read the diff", name, err)
	}
}

func TestGolden(t *testing.T) {
	for extension := range targets(t) {
		golden(t, "everything."+extension, write(t, extension, tt.Everything()))
	}
}

func same(t testing.TB, doc *ir.Document) []tt.Trace {
	t.Helper()
	_, aliases := tt.CAPLNames()
	return tt.Same(t, write(t, "py", doc), write(t, "can", doc), aliases)
}

func TestBothTargetsDoTheSame(t *testing.T) {
	var text []byte
	for _, trace := range same(t, tt.Everything()) {
		text = fmt.Appendf(text, "%s\n  %s\n", trace.Function, strings.Join(trace.Events, "\n  "))
	}
	golden(t, "everything.trace", text)
}

func TestTracesShowADifference(t *testing.T) {
	module := string(write(t, "can", tt.Everything()))
	want := tt.CAPL(t, []byte(module), nil)
	for old, changed := range map[string]string{
		"(500)": "(50)", "0x1F)": "0x1E)", "OutsideRange": "InRange", "i1 < 3": "i1 < 4", " || ": " && ", "PowerOn();": "",
	} {
		if reflect.DeepEqual(tt.CAPL(t, []byte(strings.ReplaceAll(module, old, changed)), nil), want) {
			t.Errorf("%s for %s does not show", changed, old)
		}
	}
}

func TestIRReadsBack(t *testing.T) {
	var got ir.Document
	if err := json.Unmarshal(write(t, "json", tt.Everything()), &got); err != nil {
		t.Fatal(err)
	}
	if !reflect.DeepEqual(&got, tt.Everything()) {
		t.Error("the JSON holds another document")
	}
}

func TestProgressAndCancellation(t *testing.T) {
	for extension, adapter := range targets(t) {
		ctx, cancel := context.WithCancel(t.Context())
		var seen []int
		_, err := adapter.Write(ctx, tt.Everything(), func(done, _ int) {
			if seen = append(seen, done); done == 2 {
				cancel()
			}
		})
		if cancel(); !errors.Is(err, context.Canceled) || !slices.Equal(seen, []int{1, 2}) {
			t.Errorf("%s: got %v after %v", extension, err, seen)
		}
		write(t, extension, &ir.Document{Version: ir.Version})
	}
}

func TestPreview(t *testing.T) {
	steps := []ir.Step{tt.Set("Lamp = ON", tt.Lamp, 1, "ON"), tt.Wait("Wait(500)", 0.5)}
	for extension, want := range map[string]string{
		"py":  "simva.set_signal(signals.BCM.Lamp, 1)\nsimva.wait(0.5)\n",
		"can": "setSignal(Lamp, 1);\ntestWaitForTimeout(500);\n",
	} {
		if got := targets(t)[extension].Preview(steps); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestCaseNames(t *testing.T) {
	var cases []ir.Case
	for _, id := range []string{"A-1", "A_1", "a_1", "A_1", "A_1_2", "시험", "ﬁ", ""} {
		cases = append(cases, ir.Case{ID: id})
	}
	doc := tt.Document(cases...)
	for want, traces := range map[string][]tt.Trace{
		"A_1_3 A_1 a_1 A_1_4 A_1_2 시험 _ ":   tt.SIMVA(t, write(t, "py", doc)),
		"A_1_3 A_1 a_1_4 A_1_5 A_1_2 __ _ ": tt.CAPL(t, write(t, "can", doc), nil),
	} {
		var got []string
		for _, trace := range traces {
			got = append(got, strings.TrimPrefix(trace.Function, "test_"))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func BenchmarkWrite(b *testing.B) {
	sample := tt.Everything().Cases
	doc := tt.Document()
	for i := range 50_000 {
		steps := slices.Concat(sample[0].Steps[:7], sample[1].Steps[i%24:][:3], sample[0].Steps[i%11:][:1])
		doc.Cases = append(doc.Cases, ir.Case{ID: fmt.Sprint("TC_", i), Title: "전조등", Steps: steps, Cleanup: sample[0].Cleanup[:1]})
	}
	for _, extension := range []string{"py", "can", "json"} {
		b.Run(extension, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				b.SetBytes(int64(len(write(b, extension, doc))))
			}
		})
	}
}
