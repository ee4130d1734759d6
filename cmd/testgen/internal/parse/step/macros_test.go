package step_test

import (
	"testing"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/parse/step"
	"daehwa/cmd/testgen/internal/read/macro"
)

func TestAnArgumentIsRightForEveryDefinitionOfItsMacro(t *testing.T) {
	define := func(name string, language macro.Language, param string) *macro.Macro {
		return &macro.Macro{Name: name, Language: language, Params: []macro.Param{{Name: param}}}
	}
	bench, rules := tailgate(t), step.BuiltIn()
	bench.Macros = macro.New([]*macro.Macro{
		define("Crank", macro.Python, "seconds"), define("Crank", macro.CAPL, "ms"),
		define("Idle", macro.Python, "seconds"), define("Idle", macro.CAPL, "t"),
		define("Honk", macro.Python, "ms"), define("Honk", macro.CAPL, "length_ms"),
		define("Coast", macro.Python, "t"),
	})
	if err := rules.AddPhrases("p.txt", "toot for {t:time} => Honk({t})\nroll for {t:time} => Coast({t})", bench); err != nil {
		t.Fatal(err)
	}
	r := step.NewReader(bench, rules)
	for text, want := range map[string]string{
		"Crank(500ms)":    "bad-call: Crank(500ms)",
		"Idle(500ms)":     "bad-call: Idle(500ms)",
		"Crank(2)":        "Crank(2)",
		"Honk(2s)":        "Honk(2000)",
		"toot for 2 s":    "Honk(2000)",
		"roll for 500 ms": "Coast(0.5)",
	} {
		if got := meaning(r, text, ir.Procedure); got != want {
			t.Errorf("%s gives %s, want %s", text, got, want)
		}
	}
}
