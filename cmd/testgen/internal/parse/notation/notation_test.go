package notation_test

import (
	"testing"

	"daehwa/cmd/testgen/internal/parse/notation"
)

func TestAFaultPointsIntoTheText(t *testing.T) {
	for _, text := range []string{"", "A :=", "(A := 1", "A := 1;;", "if A then", "repeat 3 (A := 1)", `A == "open`, "A == 1 within", "A := 1 B := 2"} {
		if _, fault := notation.Parse(text); fault == nil || fault.Span.Start > fault.Span.End || fault.Span.End > len(text) {
			t.Errorf("%q gives the fault %+v", text, fault)
		}
	}
}

func FuzzWhatParsesPrintsAsItself(f *testing.F) {
	for _, text := range []string{
		"A := 5; A += 10; Wait(500ms)", "A == 10 ±5% and B != 0x1A within 2s", `if A > 5 then "a b" := 1 else B := OPEN(1)`,
		"repeat 3 times (A := 1 -> 0)", "after 2s: (A, B) == 1 ~ 2 or it == before + 3", "A := each(1, 2) -> Ramp(A, 0, to=9)",
	} {
		if _, fault := notation.Parse(text); fault != nil {
			f.Errorf("%s: %v", text, fault)
		}
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		node, fault := notation.Parse(notation.Fold(text))
		if fault != nil {
			return
		}
		if again, fault := notation.Parse(node.String()); fault != nil || again.String() != node.String() {
			t.Errorf("%q prints as %s, which gives %v, %v", text, node, again, fault)
		}
	})
}
