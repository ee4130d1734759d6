package pytest

import (
	"slices"
	"strconv"
	"strings"

	"daehwa/cmd/testgen/internal/ir"
	"daehwa/cmd/testgen/internal/write/target/python"
	"daehwa/cmd/testgen/internal/write/target/script"
)

// A test is one function: a case, or the variants of one if their code differs only in literals.
type test struct {
	name     string
	cases    []ir.Case
	literals [][]string // of each of several cases, in the order of its code
}

// plan returns the test that starts at each case. One with no name is part of the one before it.
func (w *writer) plan(doc *ir.Document) []test {
	tests := make([]test, len(doc.Cases))
	var starts []int
	var named []ir.Case
	for i := 0; i < len(doc.Cases); i += len(tests[i].cases) {
		tests[i] = w.adapter.testOf(doc.Cases[i:])
		c := doc.Cases[i]
		if len(tests[i].cases) > 1 {
			c.Variant = ""
		}
		starts, named = append(starts, i), append(named, c)
	}
	for i, name := range w.Scope.Cases(named, python.IsNamePart) {
		tests[starts[i]].name = name
	}
	return tests
}

// testOf returns the test that starts cases.
func (a *adapter) testOf(cases []ir.Case) test {
	t := test{cases: cases[:1]}
	if cases[0].Variant == "" {
		return t
	}
	var first string
	for i, c := range cases {
		if c.Variant == "" || c.ID != cases[0].ID || c.Source != cases[0].Source {
			break
		}
		outline, literals := a.outline(&c)
		if i == 0 {
			first = outline
		} else if outline != first {
			break
		}
		t.cases, t.literals = cases[:i+1], append(t.literals, literals)
	}
	return t
}

// outline returns the code of c with ? for each literal, and the literals.
func (a *adapter) outline(c *ir.Case) (code string, literals []string) {
	w := newWriter(a)
	w.labels, w.literal = false, func(literal string) string {
		literals = append(literals, literal)
		return "?"
	}
	w.Start(c)
	w.Body(c)
	return string(w.Bytes()), literals
}

// parametrize writes pytest.mark.parametrize, and has each literal that varies written as a
// parameter. It returns their declarations.
func (w *writer) parametrize(t test) (params string) {
	var names []string
	var columns [][]string
	slots := slices.Clone(t.literals[0])
	for i := range slots {
		column := make([]string, len(t.cases))
		for j := range column {
			column[j] = t.literals[j][i]
		}
		// A test needs one parameter, even if its list has the same value twice and so nothing varies.
		isLastChance := names == nil && i == len(slots)-1
		if varies := len(slices.Compact(slices.Clone(column))) > 1; !varies && !isLastChance {
			continue
		}
		at := slices.IndexFunc(columns, func(other []string) bool { return slices.Equal(other, column) })
		if at < 0 {
			at, columns = len(columns), append(columns, column)
			names = append(names, w.Local("value_", strconv.Itoa(len(columns))))
			params += ", " + names[at] + ": " + typeOf(column[0])
		}
		slots[i] = names[at]
	}
	rows := make([]string, len(t.cases))
	for j, c := range t.cases {
		rows[j] = "pytest.param("
		for _, column := range columns {
			rows[j] += column[j] + ", "
		}
		rows[j] += "id=" + python.Quote(script.Plain(c.Variant)) + ")"
	}
	w.Line("@pytest.mark.parametrize(", python.Quote(strings.Join(names, ", ")), ", [", strings.Join(rows, ", "), "])")
	w.labels, w.literal = false, func(string) (code string) {
		code, slots = slots[0], slots[1:]
		return code
	}
	return params
}

func typeOf(literal string) string {
	if strings.HasPrefix(literal, `"`) {
		return "str"
	}
	return "float"
}
