package targettest

import (
	"fmt"
	"slices"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/read/catalog"
	"daehwa/cmd/testgen/internal/read/macro"
	"daehwa/cmd/testgen/internal/write/target"
)

// The signals of Catalog.
var (
	Ignition = ir.Signal{ECU: "BCM", Keyword: "Ignition"}
	Lamp     = ir.Signal{ECU: "BCM", Keyword: "Lamp"}
	Speed    = ir.Signal{ECU: "ESC", Keyword: "Speed"}
	Battery  = ir.Signal{ECU: "BCM", Keyword: "Battery+"}                  // a system variable in CAPL
	Counter  = ir.Signal{ECU: "ESC", Message: "Brake", Keyword: "Counter"} // in two messages
)

// Catalog returns the signals that Everything uses.
func Catalog() *catalog.Catalog {
	signals := []*catalog.Signal{{ECU: "BCM", Message: "Body", Name: "Counter"}}
	for _, s := range []ir.Signal{Ignition, Lamp, Speed, Battery, Counter} {
		signals = append(signals, &catalog.Signal{ECU: s.ECU, Message: s.Message, Name: s.Keyword})
	}
	signals[3].Coding = &catalog.Coding{Bits: 16, Signed: true, Factor: 0.1} // Speed
	return catalog.New(signals)
}

// Macros returns the macros that Everything uses, in both languages.
func Macros() *macro.Library {
	var macros []*macro.Macro
	for _, m := range []macro.Macro{
		{Name: "PowerOn"},
		{Name: "signals"}, // which a script also imports
		{Name: "Ramp", Params: []macro.Param{{Name: "key", Kind: macro.Signal}, {Name: "to"}, {Name: "seconds"}}},
		{Name: "Log", Params: []macro.Param{{Name: "text", Kind: macro.Text}}},
	} {
		python, capl := m, m
		python.Language, python.Module = macro.Python, "macros"
		capl.Language, capl.Module = macro.CAPL, "lib/macros.cin"
		macros = append(macros, &python, &capl)
	}
	return macro.New(macros)
}

// CAPLNames returns the map that CAPL needs for Everything.
func CAPLNames() target.Names {
	return target.Names{
		Signals: map[string]string{"Battery+": "sysvar::Power::Battery"},
		Macros:  map[string]string{"reset_ecu": "ResetEcu", ir.StopMessage: "Log"},
	}
}

// SIMVANames returns the map that SIMVA needs for Everything.
func SIMVANames() target.Names { return target.Names{Macros: map[string]string{ir.StopMessage: "Log"}} }

// Everything returns a document that uses every construct and field of the IR.
func Everything() *ir.Document {
	doc := Document(basics(), comparisons(), compounds(), control(), unconverted(),
		ir.Case{ID: "tc_001", Steps: In(ir.Expected, Unknown("", "the case checks nothing"))},
		ir.Case{ID: "TC_001", Title: "The same ID again", Steps: []ir.Step{Check("Lamp = 0", ir.Now, 0, Compare(Lamp, ir.Equal, 0))}},
		relatives(), tracks("Battery+ = 9"), tracks("Battery+ = -0.5"), stopped(),
	)
	for i := range doc.Cases {
		c := &doc.Cases[i]
		c.Source = ir.Source{File: "body.xlsx", Sheet: "Lamps", Cell: fmt.Sprint("A", i+2)}
		ir.Walk(c.Steps, func(s *ir.Step) { s.Meta.Source = &c.Source })
	}
	doc.Skipped = []ir.Skipped{{ID: "TC_099", Reason: "it is manual", Source: ir.Source{File: "body.csv", Cell: "A9"}}}
	return doc
}

func lampOn() ir.Condition {
	c := Compare(Lamp, ir.Equal, 1)
	c.Written = "ON"
	return c
}

func basics() ir.Case {
	chained := Set("Battery+ = 13.5 V", Battery, 13.5, "13.5 V")
	chained.Unit, chained.Meta.Via = "V", "TC_000"
	inserted := Set("Ignition = ON", Ignition, 1, "ON")
	inserted.Meta.Notes = &ir.Notes{Inserted: true}
	noted := Set("차속을 30으로 하고 0.5초 대기", Speed, 30, "30")
	noted.Meta.Notes = &ir.Notes{
		Review: true, Warnings: []string{"a speed above 0 needs the gear in D"}, Assumptions: []string{"30 is in km/h"},
		Matches: []ir.Match{{Phrase: "차속", Signal: "Speed", How: "glossary"}},
	}
	wait := Wait("", 0.5)
	wait.Meta = noted.Meta
	return ir.Case{
		ID: "TC_001", Title: "전조등 점등 (100%)", Requirement: "REQ-12",
		Steps: slices.Concat(In(ir.Initial, Call("PowerOn()", "PowerOn")), In(ir.Precondition, chained, inserted), []ir.Step{
			noted, wait,
			Set("Counter = 0x1F", Counter, 31, "0x1F"),
			Set("Counter = 0xFFFFFFFF", Counter, 1<<32-1, "0xFFFFFFFF"),
			Wait("Wait(0)", 0),
			Call("Ramp(Speed, seconds=2, to=-5)", "Ramp", ir.Arg{Signal: &Speed, Written: "Speed"},
				ir.Arg{Name: "seconds", Value: new(2.0), Written: "2"}, ir.Arg{Name: "to", Value: new(-5.0), Written: "-5"}),
			Call(`Log('a "b" 5%')`, "Log", ir.Arg{Text: new(`a "b" 5%`), Written: `'a "b" 5%'`}),
			Call("signals()", "signals"),
			Check("전조등이 켜진다", ir.Now, 0, lampOn()),
		}),
		Cleanup: In(ir.Cleanup, Set("Ignition = OFF", Ignition, 0, "OFF"),
			Step("Reset BCM", ir.Op{Type: ir.Action, Verb: ir.Reset, Signal: ir.Signal{ECU: "BCM"}}),
			Step("Reset", ir.Op{Type: ir.Action, Verb: ir.Reset})),
	}
}

func comparisons() ir.Case {
	c := ir.Case{ID: "TC-002", Title: "Every comparison"}
	for _, verb := range []ir.Verb{ir.Now, ir.Within, ir.Throughout} {
		seconds := map[ir.Verb]float64{ir.Within: 2, ir.Throughout: 0.025}[verb]
		check := func(s ir.Signal, operator ir.Operator, values ...float64) {
			text := fmt.Sprintf("%s %s %v %s", s.Keyword, operator, values, verb)
			c.Steps = append(c.Steps, Check(text, verb, seconds, Compare(s, operator, values...)))
		}
		for _, operator := range []ir.Operator{ir.Equal, ir.NotEqual, ir.Less, ir.LessEqual, ir.Greater, ir.GreaterEqual} {
			check(Speed, operator, 30)
		}
		check(Speed, ir.Between, -5, 5)
		check(Speed, ir.Inside, -5, 5)
		check(Battery, ir.Between, 11.5, 14.8)
	}
	c.Steps = append(c.Steps, Pulses("Lamp blinks", Lamp, 0.4, 0.35, 4))
	return c
}

func compounds() ir.Case {
	either := Join(ir.Or, lampOn(), Join(ir.And, Compare(Speed, ir.Inside, 0, 30), Compare(Battery, ir.Equal, 12)), Compare(Ignition, ir.Equal, 0))
	both := Join(ir.And, lampOn(), Compare(Speed, ir.Less, 5))
	return ir.Case{ID: "복합_003", Steps: []ir.Step{
		Check("Lamp = ON or (0 < Speed < 30 and Battery+ = 12) or Ignition = 0", ir.Now, 0, either),
		Check("Lamp = ON and Speed < 5 within 1 s", ir.Within, 1, both),
		Check("Lamp = ON or Speed > 5 for 1 s", ir.Throughout, 1, Join(ir.Or, lampOn(), Compare(Speed, ir.Greater, 5))),
	}}
}

func control() ir.Case {
	const text = "If the lamp is on, switch off, or else on"
	return ir.Case{ID: "TC_004", Steps: []ir.Step{
		Loop("Repeat 3 times", 3,
			If(text, lampOn(), []ir.Step{Set(text, Ignition, 0, "off")}, []ir.Step{Set(text, Ignition, 1, "on")}),
			Loop("Wait 100 ms twice", 2, Wait("Wait 100 ms twice", 0.1))),
		Check("Lamp = ON", ir.Now, 0, lampOn()),
	}}
}

func unconverted() ir.Case {
	unknown := Unknown(`"경고등"이 */ 정상 동작함`, "no signal is called 경고등")
	unknown.Meta.Phrase, unknown.Meta.Candidates = "경고등", []string{"Lamp"}
	unknown.Meta.Code, unknown.Meta.Words = "no-signal", "경고등"
	return ir.Case{
		ID:      "TC_005",
		Steps:   []ir.Step{If("If Speed > 100", Compare(Speed, ir.Greater, 100), []ir.Step{unknown}, nil)},
		Cleanup: In(ir.Cleanup, Call("PowerOn()", "PowerOn")),
	}
}

func relatives() ir.Case {
	before, battery := ir.Base{Remembered: Speed.Keyword}, ir.Base{Signal: Battery}
	raise := Set("Counter += 2", Counter, 2, "2")
	raise.Base = &ir.Base{Signal: Counter}
	settle := Wait("Counter += 2", 0.15)
	settle.Meta.Notes = &ir.Notes{Chosen: []string{"0.15 s for the ECU to answer"}}
	return ir.Case{ID: "TC_006", Steps: []ir.Step{
		Remember("Speed rises by at least 20 within 1 s", Speed), raise, settle,
		Call("Stop(Brake)", ir.StopMessage, ir.Arg{Text: new("Brake"), Written: "Brake"}),
		Check("Speed rises by at least 20 within 1 s", ir.Within, 1, Relative(Compare(Speed, ir.GreaterEqual, 20), before)),
		Check("Speed equals Battery+ for 1 s", ir.Throughout, 1, Relative(Compare(Speed, ir.Equal, 0), battery)),
		Count("The lamp flashes 3 times in 4 s", lampOn(), 3, 4),
	}}
}

func tracks(variant string) ir.Case {
	const late = "Speed is 0 after 3 s"
	together := Together(
		[]ir.Step{Check("Lamp = ON within 500 ms", ir.Within, 0.5, lampOn()), Pulses("Then it blinks", Lamp, 0.4, 0.4, 2)},
		In(ir.Expected, Check(late, ir.Throughout, 2.9, Compare(Speed, ir.NotEqual, 0)), Wait(late, 0.2), Check(late, ir.Now, 0, Compare(Speed, ir.Equal, 0))))
	branch := If("If Ignition = 1", Compare(Ignition, ir.Equal, 1), []ir.Step{together}, nil)
	return ir.Case{ID: "TC_007", Variant: variant, Steps: append(In(ir.Expected, branch), Ran())}
}

func stopped() ir.Case {
	return ir.Case{
		ID:      "TC_008",
		Steps:   []ir.Step{Unknown("Jack up the car", "no rule reads this"), Set("Speed = 30", Speed, 30, "30")},
		Cleanup: In(ir.Cleanup, Unknown("Let it down", "no rule reads this"), Set("Speed = 0", Speed, 0, "0")),
	}
}
