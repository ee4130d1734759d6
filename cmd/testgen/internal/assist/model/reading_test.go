package model

import (
	"fmt"
	"strings"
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

var builtIn = sync.OnceValue(step.BuiltIn)

func newReader() *step.Reader {
	signals := catalog.New([]*catalog.Signal{
		{ECU: "ESC", Name: "Spd", Unit: "km/h", Typed: true, Range: &catalog.Range{Max: 260}},
		{ECU: "BCM", Name: "Temp", Unit: "degC", Typed: true},
		{ECU: "BCM", Name: "Lamp", Description: "2열 램프", Typed: true, Labels: []catalog.Label{{Name: "OFF"}, {Name: "ON", Value: 1}}},
	})
	macros := macro.New([]*macro.Macro{{Name: "Crank", Params: []macro.Param{{Name: "seconds"}}}})
	options := bind.Options{Defaults: bind.Defaults{Within: 1, Throughout: 2, Tolerance: 0.05}}
	return step.NewReader(bind.NewBench(retrieve.New(signals, glossary.New()), macros, options), builtIn())
}

func readAnswer(r *step.Reader, text string, section ir.Section, written string) (*bind.Reading, error) {
	return reading(r, Question{Text: text, Section: section, Reason: "it is odd"}, fmt.Sprintf(`{"notation":%q}`, written))
}

func TestAnswersBecomeSteps(t *testing.T) {
	r := newReader()
	for _, c := range []struct{ text, written, want, assumed string }{
		{"10 m/s", "Spd := 10m/s", "Spd := 36", "without one it is odd"},
		{"10 m/s", "Spd := 10", "Spd := 36", ""},
		{"halt", "Spd := 0", "Spd := 0", "the number 0 is the model's"},
		{"2열 ON(1)", "Lamp := ON", "Lamp := ON", ""},
		{"rest 2 s", "Wait(2)", "Wait(2s)", ""},
		{"1분 30초", "Wait(90s)", "Wait(90s)", ""},
		{"half a second", "Wait(500ms)", "Wait(0.5s)", ""},
		{"forty-five km/h", "Spd := 45km/h", "Spd := 45", ""},
		{"영하 10도", "Temp := -10", "Temp := -10", ""},
		{"the left one", "Lamp := OFF", "Lamp := OFF", `"one" is taken for no number`},
		{"crank 500 ms", "Crank(0.5)", "Crank(0.5)", ""},
		{"58~62km/h 2초", "Spd == 58km/h ~ 62km/h within 2s", "Spd == 58 ~ 62 within 2s", ""},
		{"on, then off", "Lamp := ON\nLamp := OFF", "Lamp := ON; Lamp := OFF", ""},
	} {
		got, err := readAnswer(r, c.text, ir.Procedure, c.written)
		if err != nil {
			t.Errorf("%s as %s: %v", c.text, c.written, err)
		} else if notation := r.Notation(got.Steps, ir.Procedure); notation != c.want || !got.Notes.Review || !strings.Contains(strings.Join(got.Notes.Assumptions, "\n"), c.assumed) {
			t.Errorf("%s as %s is %s, with %+v", c.text, c.written, notation, got.Notes)
		}
	}
}

func TestAFaultyAnswerIsRefusedWithItsReason(t *testing.T) {
	r := newReader()
	for _, c := range []struct {
		text          string
		section       ir.Section
		written, want string
	}{
		{"300 km/h", ir.Procedure, "Spd := 260km/h", "does not say 260km/h"},
		{"300 km/h", ir.Procedure, "Spd := 300", "outside the range"},
		{"30 mph", ir.Procedure, "Spd := 30km/h", "does not say 30km/h"},
		{"rest 5", ir.Procedure, "Wait(5s)", "does not say 5s"},
		{"rest a bit", ir.Procedure, "Wait(1s)", "does not say 1s"},
		{"minus 10", ir.Procedure, "Temp := 10", "does not say 10"},
		{"30 km/h for 2 s", ir.Procedure, "Spd := 30", "leaves out the step's 2 s"},
		{"odd", ir.Procedure, "Gizmo := ON", "Gizmo"},
		{"odd", ir.Procedure, "turn the lamp on", "stands where"},
		{"odd", ir.Expected, "Lamp := ON -> Spd == 0", "sets and resets nothing"},
		{"2 s", ir.Expected, "Wait(2s)", "must check"},
	} {
		if _, err := readAnswer(r, c.text, c.section, c.written); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s as %s gives %v", c.text, c.written, err)
		}
	}
}

func TestOnlyAnEmptyNotationIsARefusal(t *testing.T) {
	for answer, isFault := range map[string]bool{`{"notation":" "}`: false, `{}`: true, `[]`: true, `{"notation":1}`: true} {
		if got, err := reading(newReader(), Question{}, answer); got != nil || (err != nil) != isFault {
			t.Errorf("%s gives %v, error %v", answer, got, err)
		}
	}
}
