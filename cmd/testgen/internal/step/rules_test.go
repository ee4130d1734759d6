package step

import "testing"

func TestTheRulesAreWhole(t *testing.T) {
	if err := BuiltIn().grammar.Check(); err != nil {
		t.Error(err)
	}
}
