package step_test

import (
	"os"
	"strings"
	"testing"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/parse/step"
)

func TestAProjectTeachesItsPhrases(t *testing.T) {
	bench, rules := tailgate(t), step.BuiltIn()
	phrases, err := os.ReadFile(sets + "phrases-v1/phrases.txt")
	if err != nil {
		t.Fatal(err)
	}
	if err := rules.AddPhrases("phrases.txt", strings.ReplaceAll(string(phrases)+"we are parked => ShiftLever == P", "\n", "\r"), bench); err != nil {
		t.Fatal(err)
	}
	r := step.NewReader(bench, rules)
	for text, want := range map[string]string{
		"CRANK  for 500ms":                                  "IgnKey := START; Wait(0.5s); IgnKey := ON",
		"crank for 1 s, then set the gear to D":             "IgnKey := START; Wait(1s); IgnKey := ON; ShiftLever := D",
		"Repeat 2 times: crank for 1 s":                     "(repeat 2 times (IgnKey := START; Wait(1s); IgnKey := ON))",
		"25도로 히터 틀기":                                        "CabinTemp := 25",
		"25도 히터를 틀기":                                        "CabinTemp := 25",
		"2초 후 25도로 히터틀기":                                    "Wait(2s); CabinTemp := 25",
		"25도로 히터 틀기 후 시동을 끈다":                               "CabinTemp := 25; IgnKey := OFF",
		"crank for 1 s twice":                               "(repeat 2 times (IgnKey := START; Wait(1s); IgnKey := ON))",
		"25도로 히터 틀기 한다":                                     "CabinTemp := 25",
		"车速为30":                                             "RoadSpeed := 30",
		"fix the gear at R":                                 "ShiftLever := R",
		"accelerate to 90 km/h in 1500 ms":                  "RampSpeed(90, 1.5)",
		"trace body bus, Wait(1s)":                          `BeginTrace("body bus"); Wait(1s)`,
		"Turn the ignition on":                              "IgnKey := ACC; IgnKey := ON",
		"Turn the ignition off":                             "IgnKey := OFF",
		"If we are parked, crank for 1 s":                   "(if ShiftLever == P then (IgnKey := START; Wait(1s); IgnKey := ON))",
		"Please crank for 1 s before setting the gear to D": "IgnKey := START; Wait(1s); IgnKey := ON; ShiftLever := D",
		"Wait until we are parked":                          "ShiftLever == P within 1s",
		"trace all if the gear is in P":                     "ambiguous: trace all if the gear is in P",
		"500도로 히터 틀기":                                       "bad-value: 500",
		"crank for 1 s unless the battery is low":           "uncovered: unless the battery is low",
	} {
		if got := meaning(r, text, ir.Procedure); got != want {
			t.Errorf("%s gives %s, want %s", text, got, want)
		}
	}
}

func TestAPhraseIsCheckedWhenItIsLoaded(t *testing.T) {
	bench := tailgate(t)
	for line, want := range map[string]string{
		"crank":                                  `p.txt:2: write the line as`,
		"crank {t:duration} => Wait({t})":        `a place cannot be a "duration"`,
		"crank {t:time} => Wait(1s)":             "{t} is captured and not used",
		"crank => Wait({t})":                     "{t} is not in the pattern",
		"go {v:number} {v:time} => Wait({v})":    "two places are called {v}",
		"crank (now => Wait(1s)":                 `"(" is not closed`,
		"[crank] => Wait(1s)":                    "no words at all",
		"crank => IgnKey := ":                    "where a name should",
		"crank {v:value} => Ignition_Key := {v}": `no signal matches "Ignition_Key"`,
		"crank => IgnKey := CRANK":               `"CRANK" is not a value of IgnKey`,
		"crank {t:time} => Crank({t})":           `no macro or signal is called "Crank"`,
		"go => Wait(1s)\nGo => Wait(2s)":         "p.txt:3: p.txt:2 gives the same words another meaning",
		"go {v:number} => RampSpeed({v})":        "needs",
	} {
		if err := step.BuiltIn().AddPhrases("p.txt", "\n"+line, bench); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %s", line, err, want)
		}
	}
	if err := step.BuiltIn().AddPhrases("p.txt", "# testgen phrases, version 2", bench); err == nil || !strings.Contains(err.Error(), "newer testgen") {
		t.Errorf("a later version gives %v", err)
	}
}
