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
	"regexp"
	"slices"
	"strings"
	"testing"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/plan/compile"
	"daehwa/cmd/testgen/internal/write/target"
	"daehwa/cmd/testgen/internal/write/target/capl"
	"daehwa/cmd/testgen/internal/write/target/irjson"
	"daehwa/cmd/testgen/internal/write/target/simva"
	tt "daehwa/cmd/testgen/internal/write/target/targettest"
)

var update = flag.Bool("update", false, "rewrite the golden files")

// targets returns the built-in targets by the extension of their files.
func targets(t testing.TB) map[string]target.Target {
	t.Helper()
	python, err1 := simva.New(tt.Catalog(), tt.Macros(), tt.SIMVANames())
	module, err2 := capl.Module.New(tt.Catalog(), tt.Macros(), tt.CAPLNames())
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

func checkGolden(t *testing.T, name string, got []byte) {
	t.Helper()
	path := filepath.Join("../../../../../testdata/testgen/golden", name)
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

func TestEachTargetWritesItsGoldenFile(t *testing.T) {
	for extension := range targets(t) {
		checkGolden(t, "everything."+extension, write(t, extension, tt.Everything()))
	}
}

func TestIRVersion1MatchesItsGoldenFile(t *testing.T) {
	released := irjson.Version(1).Target()
	code, err := released.Write(t.Context(), compile.For(tt.Everything(), released.Refuses), nil)
	if err != nil {
		t.Fatal(err)
	}
	checkGolden(t, "everything.v1.json", code)
}

func TestAnInsertedRowChangesOnlyItsOwnLines(t *testing.T) {
	longer := tt.Everything()
	for i := range longer.Cases {
		longer.Cases[i].Source.Cell += "0"
	}
	longer.Skipped[0].Source.Cell += "0"
	longer.Cases = slices.Insert(longer.Cases, 1, ir.Case{ID: "NEW", Steps: longer.Cases[7].Steps})
	for _, extension := range []string{"py", "can"} {
		kept := strings.SplitAfter(string(write(t, extension, tt.Everything())), "\n")
		for line := range strings.Lines(string(write(t, extension, longer))) {
			if line == kept[0] {
				kept = kept[1:]
			}
		}
		if kept[0] != "" {
			t.Errorf("%s: the line %q is gone", extension, kept[0])
		}
	}
}

func TestAUnitExportsItsCases(t *testing.T) {
	unit, _ := capl.Unit.New(tt.Catalog(), tt.Macros(), tt.CAPLNames())
	doc := tt.Everything()
	code, err := unit.Write(t.Context(), doc, nil)
	if err != nil || strings.Count(string(code), "\nexport testcase test_") != len(doc.Cases) || strings.Contains(string(code), "MainTest") {
		t.Errorf("got %v and\n%s", err, code)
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

func TestWritingReportsProgressAndStopsWhenCancelled(t *testing.T) {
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
	}
}

func TestADocumentWithoutCasesIsWritten(t *testing.T) {
	for extension := range targets(t) {
		if len(write(t, extension, &ir.Document{Version: ir.Version})) == 0 {
			t.Errorf("%s: nothing was written", extension)
		}
	}
}

func TestAPreviewIsOnlyTheCodeOfItsSteps(t *testing.T) {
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

func TestEachCaseGetsADistinctName(t *testing.T) {
	var cases []ir.Case
	for _, id := range []string{"A-1", "A_1", "a_1", "A_1", "A_1_2", "시험", "ﬁ", ""} {
		cases = append(cases, ir.Case{ID: id})
	}
	doc := tt.Document(append(cases, ir.Case{ID: "B", Variant: "T = 2.5"}, ir.Case{ID: "B", Variant: "T = -2.5"}, ir.Case{ID: "B_T_2_5"})...)
	for extension, want := range map[string]string{
		"py":  "A_1_3 A_1 a_1 A_1_4 A_1_2 시험 _  B_T_2_5_2 B_T_minus_2_5 B_T_2_5",
		"can": "A_1_3 A_1 a_1_4 A_1_5 A_1_2 __ _  B_T_2_5_2 B_T_minus_2_5 B_T_2_5",
	} {
		var got []string
		for _, match := range regexp.MustCompile(`(?m)^(?:def|testcase) test_(.*)\(`).FindAllSubmatch(write(t, extension, doc), -1) {
			got = append(got, string(match[1]))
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
