package step_test

import (
	"cmp"
	"slices"
	"testing"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/parse/grammar"
	"daehwa/cmd/testgen/internal/parse/step"
)

// An example is on the bench in testdata/testgen/tailgate.
func TestEveryRuleHasExamplesThatUseIt(t *testing.T) {
	r := step.NewReader(tailgate(t), builtIn())
	for _, rule := range builtIn().All() {
		if len(rule.Examples) == 0 {
			t.Errorf("%s: %q has no example", rule.Source, rule.Name)
		}
		for _, example := range rule.Examples {
			section := ir.Section(cmp.Or(example.Column, string(ir.Procedure)))
			if got := meaning(r, example.Text, section); got != example.Want {
				if account := r.Explain(example.Text, section); !account.Understood() {
					got += "\n\t      " + account.Notes.Reason
					if account.Derivation != nil {
						got += "\n\tbuilt " + account.Derivation.Text
					}
				}
				t.Errorf("%s: %s\n\tgives %s\n\twant  %s", rule.Source, example.Text, got, example.Want)
			}
			if !slices.ContainsFunc(r.Derivations(example.Text, section), func(d *grammar.Match) bool { return uses(d, rule) }) {
				t.Errorf("%s: %q does not use the rule %q", rule.Source, example.Text, rule.Name)
			}
		}
	}
}

func uses(d *grammar.Match, rule *grammar.Rule) bool {
	for _, m := range d.All() {
		if m.Rule() == rule {
			return true
		}
	}
	return false
}

func TestEveryKindHasRulesAndEveryCaptureIsUsed(t *testing.T) {
	if err := builtIn().Check(); err != nil {
		t.Error(err)
	}
}
