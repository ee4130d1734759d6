package grammar_test

import (
	"slices"
	"strings"
	"testing"

	"daehwa/cmd/testgen/internal/parse/grammar"
)

const sums = `
== sum: numbers added
{number}
{a:sum} (plus | and) {b:sum} => ({a} + {b})
[please] double~ {sum} => 2*{sum}
`

// parse has one terminal, which is any digits.
func parse(t *testing.T, rules, text string) (built []string, result grammar.Result) {
	t.Helper()
	g, s := grammar.New("number"), grammar.Split(text)
	if err := g.Load("sums", rules); err != nil {
		t.Fatal(err)
	}
	result = g.Parse(s, "sum", func(_ string, at int, found func(int, string)) {
		if s.Words[at].Class == grammar.Digits {
			found(at+1, s.Key(at))
		}
	})
	for _, d := range result.Derivations {
		built = append(built, d.Text)
	}
	slices.Sort(built)
	return built, result
}

func TestEveryDerivationOfAWholeTextIsFoundOnce(t *testing.T) {
	for text, want := range map[string]string{
		"7":                   "7",
		"1 PLUS 2":            "(1 + 2)",
		"1 plus 2 and 3":      "((1 + 2) + 3) | (1 + (2 + 3))",
		"please doubling 4":   "2*4",
		"double 1 and 2":      "(2*1 + 2) | 2*(1 + 2)",
		"1 plus":              "",
		"1 plus 2 if you can": "",
		"":                    "",
	} {
		if built, _ := parse(t, sums+"{a:sum} and {b:sum} => ({a} + {b})", text); strings.Join(built, " | ") != want {
			t.Errorf("%q gives %q, want %s", text, built, want)
		}
	}
}

func TestReachIsWhereTheRulesStop(t *testing.T) {
	if _, result := parse(t, sums, "1 plus 2 minus 3"); result.Reach != 3 || result.Exhausted {
		t.Errorf("the result is %+v", result)
	}
}

func TestASearchIsGivenUpAndNeverCutShort(t *testing.T) {
	if built, result := parse(t, sums, strings.Repeat("1 plus ", 40)+"1"); !result.Exhausted || built != nil {
		t.Errorf("%d derivations, and Exhausted is %t", len(built), result.Exhausted)
	}
}

func TestAFaultyRuleIsReported(t *testing.T) {
	for rules, want := range map[string]string{
		"one => 1":                             "f:1: a rule starts with a heading",
		"== a: x\n(one | two => 1":             `f:2: "(" is not closed`,
		"== a: x\n[one] => 1":                  "no words at all",
		"== a: x\n{a} [again]":                 "nothing but its own kind",
		"== a: x\none {b}":                     "f:2: there is no rule for {b}",
		"== a: x\none\n== b: y\ntwo":           "f:3: no pattern has a place for {b}",
		"== a: x\n{b} one\n== b: y\n{a} two":   "starts with itself",
		"== a: x\nadd {number} => 1":           "{number} is captured and not used",
		"== a: x\nadd {number} => {n}{number}": "{n} is not in the pattern",
	} {
		g := grammar.New("number")
		err := g.Load("f", rules)
		if err == nil {
			err = g.Check("a")
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want %s", rules, err, want)
		}
	}
}
