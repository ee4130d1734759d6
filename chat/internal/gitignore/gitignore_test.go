package gitignore

import "testing"

func TestNestedRulesIgnoreAsGitDoes(t *testing.T) {
	top := Rules{}.With(".", "\ufeff*.log\r\n# a remark\n/top\nbuild/\n{a,b}\n")
	rules := top.With("src", "gen/*\n!keep.log\n")
	for name, want := range map[string]bool{
		"src/a.log": true, "src/keep.log": false, "top": true, "src/top": false, "src/gen/a": true,
		"src/build": false, "src/{a,b}": true, "src/a": false, "# a remark": false,
	} {
		if got := rules.Ignores(name, false); got != want {
			t.Errorf("%s is ignored: %t", name, got)
		}
	}
	if !rules.Ignores("src/build", true) {
		t.Error("a rule for folders missed one")
	}
}
