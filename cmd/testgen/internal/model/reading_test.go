package model

import (
	"fmt"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"daehwa/cmd/testgen/internal/bind"
	"daehwa/cmd/testgen/internal/catalog"
	"daehwa/cmd/testgen/internal/glossary"
	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/macro"
	"daehwa/cmd/testgen/internal/retrieve"
)

var bench = Bench{
	Signals: catalog.New([]*catalog.Signal{
		{ECU: "ESC", Name: "Spd", Unit: "km/h", Typed: true, Range: &catalog.Range{Max: 260}},
		{ECU: "BCM", Name: "Lamp", Description: "2열 램프", Typed: true, Labels: []catalog.Label{{Name: "OFF"}, {Name: "ON", Value: 1}}},
		{ECU: "BCM", Name: "Twin"},
		{ECU: "ESC", Name: "Twin"},
	}),
	Macros:   macro.New([]*macro.Macro{{Name: "Read", Params: []macro.Param{{Name: "code", Kind: macro.Text}, {Name: "tries"}}}}),
	Defaults: bind.Defaults{Within: 1, Throughout: 2, Tolerance: 0.05},
}

// answerOf reads lines of "op name operator time values…", with ";" between.
func answerOf(lines string) string {
	a := answer{Convertible: true}
	for l := range strings.SplitSeq(lines, ";") {
		f := strings.Fields(l)
		for len(f) < 4 {
			f = append(f, unused)
		}
		a.Lines = append(a.Lines, line{op(f[0]), f[1], ir.Operator(f[2]), f[4:], f[3]})
	}
	return encode(a)
}

func init() {
	bench.Adopt = bind.NewBench(retrieve.New(bench.Signals, glossary.New()), bench.Macros, bind.Options{}).Adopt
}

func read(text string, section ir.Section, lines string) (*bind.Reading, vocabulary, error) {
	q := Question{Text: text, Section: section, Reason: "it is odd", Signals: bench.Signals.Signals[:2], Macros: bench.Macros.Macros}
	reading, err := bench.reading(q, bench.vocabulary(q), answerOf(lines))
	return reading, bench.vocabulary(q), err
}

func TestAnswersBecomeSteps(t *testing.T) {
	for _, c := range []struct{ text, lines, want string }{
		{"10 m/s", "set Spd - - 10m/s", `"value":36,"written":"10m/s","unit":"km/h"`},
		{"halt", "set Spd - - 0", "the number 0 is the model's"},
		{"2열 ON(1)", "set Lamp == - ON", "without one it is odd"},
		{"500ms", "wait - - 500ms", `"type":"WAIT","value":0.5`},
		{"reboot", "reset BCM", `"verb":"reset","ecu":"BCM"`},
		{"P0123, 3", "call Read - - P0123 3", `[{"text":"P0123","written":"P0123"},{"value":3,`},
		{"58~62km/h 2초", "within Spd between 2초 58km/h 62km/h", `"min":58,"max":62,"written":"58km/h~62km/h"},"seconds":2`},
		{"5", "throughout Lamp == - ON; or Spd > - 5", `"condition":{"operator":"or"`},
		{"0.4s", "pulses Lamp - - ON OFF 0.4s 0.4s", `"seconds":2,"pulse":{"on":1,"off":0,"on_seconds":0.4`},
		{"5", "if Spd > - 5; set Lamp - - ON; else; set Lamp - - OFF; end", `"else":[{"step_id":0,"type":"ACTION"`},
		{"3회", "repeat - - - 3; reset; end", `"count":3,"body":[`},
	} {
		reading, words, err := read(c.text, ir.Procedure, c.lines)
		if err != nil || !reading.Notes.Review || !strings.Contains(encode(bind.ToIR(reading.Steps))+encode(reading.Notes), c.want) {
			t.Errorf("%s gave %s, error %v", c.lines, encode(reading), err)
		}
		if err := validate(string(words.schema()), answerOf(c.lines)); err != nil {
			t.Errorf("the schema refuses %s: %v", c.lines, err)
		}
	}
}

func validate(schema, answer string) error {
	compiler := jsonschema.NewCompiler()
	document, _ := jsonschema.UnmarshalJSON(strings.NewReader(schema))
	instance, _ := jsonschema.UnmarshalJSON(strings.NewReader(answer))
	if err := compiler.AddResource("answer.json", document); err != nil {
		return err
	}
	return compiler.MustCompile("answer.json").Validate(instance)
}

func TestFaultsAreNamed(t *testing.T) {
	for _, c := range []struct{ text, lines, want string }{
		{"300km/h", "check Spd == - 300km/h", "outside the range"},
		{"300km/h", "check Spd == - 260km/h", "nor a number of the step"},
		{"300km/h", "check Spd == - 0", "leaves out the step's 300km/h"},
		{"-5km/h", "check Spd == - 5km/h", "nor a number of the step"},
		{"5V", "check Spd == - 5V", "not in a unit"},
		{"on", "check Spd == - ON", "neither a label"},
		{"on", "check BCM.Twin == - 1", "not one of the signals"},
		{"on", "check Lamp - - ON", "no operator"},
		{"on", "check Lamp between - ON", "needs 2"},
		{"1s", "check Lamp == 1s ON", "takes no time"},
		{"soon", "within Lamp == 1 ON", "not a time that the step gives"},
		{"on", "if Lamp == - OFF; set Lamp - - ON; end; check Lamp == - ON", "sets and resets nothing"},
		{"1s", "wait - - 1s", "must check something"},
		{"on", "if Lamp == - OFF; check Lamp == - ON", "has no end"},
		{"on", "check Lamp == - ON; end", "closes nothing"},
		{"on", "check Lamp == - ON; or Spd > - 0; and Spd < - 1", "cannot mix"},
		{"on", "exec", "cannot start"},
		{"on", "call Erase", "not one of the macros"},
		{"on", "call Read - - os.system 1", "not offered"},
		{"P0123", "call Read - - P0123", "needs tries"},
		{"on", strings.Repeat("reset;", maxLines) + "reset", "more than"},
	} {
		if _, _, err := read(c.text, ir.Expected, c.lines); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s gave %v, want %q", c.lines, err, c.want)
		}
	}
}

func TestNumbersIn(t *testing.T) {
	for text, want := range map[string]string{
		"Row2_Sw = 0x1F":       "31",
		"1,500 rpm, .5s, 3, 4": "1500rpm 0.5s 3 4",
		"58-62 km/h":           "58km/h 62km/h",
		"영하 １０℃, x = −3":       "-10°C -3",
		"-5~-1V on lamp-2":     "-5V -1V 2",
	} {
		var got []string
		for _, n := range numbersIn(text) {
			got = append(got, fmt.Sprint(n.value)+n.unit)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s has %q, want %s", text, got, want)
		}
	}
}
