package ontology

import (
	"os"
	"slices"
	"strings"
	"testing"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/parse/glossary"
	"daehwa/cmd/testgen/internal/parse/retrieve"
	"daehwa/cmd/testgen/internal/read/catalog"
)

var (
	ignition = &catalog.Signal{ECU: "BCM", Name: "IgnSw", Labels: labels("OFF", "ACC", "ON", "START")}
	speed    = &catalog.Signal{ECU: "ESC", Name: "VehSpd", Unit: "km/h"}
	rpm      = &catalog.Signal{ECU: "EMS", Name: "EngSpd", Unit: "rpm"}
	battery  = &catalog.Signal{ECU: "BCM", Name: "BattVolt", Unit: "V"}
	gear     = &catalog.Signal{ECU: "TCU", Name: "GearPos", Labels: labels("P", "R", "N", "D")}
	bench    = index(ignition, speed, rpm, battery, gear)
)

func labels(names ...string) (list []catalog.Label) {
	for i, name := range names {
		list = append(list, catalog.Label{Name: name, Value: float64(i)})
	}
	return list
}

func index(signals ...*catalog.Signal) *retrieve.Index {
	return retrieve.New(catalog.New(signals), glossary.New())
}

func nodes(graph string) File { return File{"own.jsonld", `{"version": 1, "@graph": [` + graph + `]}`} }

func fixture(t testing.TB) File {
	t.Helper()
	data, err := os.ReadFile("../../../../../testdata/testgen/ontology-v1/bench.jsonld")
	if err != nil {
		t.Fatal(err)
	}
	return File{"bench.jsonld", string(data)}
}

func load(t testing.TB, x *retrieve.Index, files ...File) *Ontology {
	t.Helper()
	o, warnings, err := Load(x, files...)
	if err != nil || warnings != nil {
		t.Fatal(warnings, err)
	}
	return o
}

func TestAVersion1FileGivesItsRules(t *testing.T) {
	o := load(t, bench, fixture(t))
	want := []string{
		"Before a speed above 3 (VehSpd > 3), a case needs the ignition on (IgnSw = ON).",
		"Before a speed above 3 (VehSpd > 3), a case needs a driving gear (GearPos = D).",
	}
	if got := o.Rules([]ir.Signal{speed.Logical(), rpm.Logical()}); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestTheBuiltInRuleFindsTheIgnitionOnlyIfItIsClear(t *testing.T) {
	rulesWith := func(signals []*catalog.Signal) string {
		return strings.Join(load(t, index(append(signals, speed)...)).Rules([]ir.Signal{speed.Logical()}), "")
	}
	for want, signals := range map[string][]*catalog.Signal{
		"IgnSw = ON":       {{Name: "IgnSw"}},
		"IGN_Sta = IGN_ON": {{Name: "IGN_Sta", Labels: labels("IGN_OFF", "NOT_ON", "IGN_ON")}},
		"K1 = 켜짐":          {{Name: "K1", Description: "시동 스위치", Labels: labels("꺼짐", "켜짐")}},
		"IgnSwitch = IGN1": {{Name: "IgnSwitch", Labels: labels("OFF", "ACC", "IGN1", "IGN2")}},
	} {
		if got := rulesWith(signals); !strings.Contains(got, want) {
			t.Errorf("got %q, want %s", got, want)
		}
	}
	for name, signals := range map[string][]*catalog.Signal{
		"no labels":      {{Name: "IgnSw", Range: &catalog.Range{Max: 7}}},
		"another signal": {{Name: "IgnCoilRelay"}},
		"two of them":    {{ECU: "A", Name: "IgnSw"}, {ECU: "B", Name: "IgnSw"}},
		"other labels":   {{Name: "IgnSw", Labels: labels("A", "B")}},
	} {
		if got := rulesWith(signals); got != "" {
			t.Errorf("%s: got %q, want no rule", name, got)
		}
	}
}

func TestAProjectsRuleThatCannotApplyIsAWarning(t *testing.T) {
	for graph, want := range map[string]string{
		`{"@id": "vehicle-speed", "@type": "Concept", "signal": "Nope"}`:                        `"Nope" is not one signal`,
		`{"@id": "vehicle-speed", "@type": "Concept", "phrases": ["sunroof"]}`:                  `finds no one signal`,
		`{"@id": "moving", "@type": "State", "concept": "vehicle-speed", "is": ["FAST"]}`:       `VehSpd has none of the values`,
		`{"@id": "moving", "@type": "State", "concept": "vehicle-speed", "above": 5, "set": 1}`: `the "set" of "moving"`,
	} {
		_, warnings, err := Load(bench, nodes(graph))
		if err != nil || len(warnings) != 1 || !strings.HasPrefix(warnings[0], `own.jsonld: warning: the rule "speed-needs-ignition"`) || !strings.Contains(warnings[0], want) {
			t.Errorf("%s: got %q, %v", graph, warnings, err)
		}
	}
}

func TestAFaultyFileIsRefusedWithItsReason(t *testing.T) {
	const back = `{"@id": "back", "@type": "Rule", "when": "ignition-on", "requires": `
	for want, file := range map[string]File{
		"line 2 is not JSON":            {"own.jsonld", "{\n,"},
		"line 1 is not JSON":            {"own.jsonld", ""},
		"must be a JSON object":         {"own.jsonld", "[]"},
		"has no version":                {"own.jsonld", "{}"},
		"use a newer testgen":           {"own.jsonld", `{"version": 2, "new": 1}`},
		"node 1 of @graph":              nodes(`null`),
		`no property called "need"`:     nodes(`{"@id": "a", "need": 1}`),
		`"above" takes a number`:        nodes(`{"@id": "a", "above": "1"}`),
		"a label or a number":           nodes(`{"@id": "a", "is": [null]}`),
		"Concept, State or Rule":        nodes(`{"@id": "a"}`),
		"a Rule does not take":          nodes(`{"@id": "a", "@type": "Rule", "signal": "b"}`),
		`either "is" or a bound`:        nodes(`{"@id": "a", "@type": "State", "concept": "ignition"}`),
		`no "a" to switch off`:          nodes(`{"@id": "a", "enabled": false}`),
		"two nodes":                     nodes(`{"@id": "moving", "enabled": false}, {"@id": "moving", "enabled": false}`),
		"is a State already":            nodes(`{"@id": "moving", "@type": "Concept", "signal": "a"}`),
		`"ignition", which is no State`: nodes(back + `"ignition"}`),
		"cycle, back → back":            nodes(back + `"ignition-on"}`),
		"cycle, speed-needs-ignition → back → speed-needs-ignition": nodes(back + `"moving"}`),
		"the rules go in a cycle, speed":                            nodes(back + `"fast"}, {"@id": "fast", "@type": "State", "concept": "vehicle-speed", "is": [100]}`),
	} {
		if _, _, err := Load(bench, file); err == nil || !strings.HasPrefix(err.Error(), "own.jsonld: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
