package macro

import (
	"fmt"
	"strings"
	"testing"

	"daehwa/cmd/testgen/internal/ir"
)

func TestArgumentsAreBoundToParameters(t *testing.T) {
	for _, tt := range []struct{ params, args, want string }{
		{"", "", "[]"},
		{"a, b=1", "1", "[0]"},
		{"a, b: str", "b=x a=1", "[1 0]"},
		{"a, *rest, k=1", "1 1 1 k=1", "[0 -1 -1 1]"},
		{"a, /, **kw", "1 a=1", "[0 -1]"},
		{"a, b=1", "", "F(a, [b]) needs a"},
		{"a, *, k=1", "1 1", "F(a, [k]) has no place for 1"},
		{"a, /", "a=1", "F(a) takes no a by name"},
		{"a, b=1", "1 a=1", "F(a, [b]) is given a twice"},
		{"**kw", "k=1 k=1", "F() is given k twice"},
		{"a, b", "a=1 1", "F(a, b) is given 1 without a name, after an argument that has one"},
		{"a: int", "x", "F(a) cannot take x as a"},
		{"a: str", "1", "F(a) cannot take 1 as a"},
	} {
		macros, _, err := readPython("m.py", []byte("def F("+tt.params+"): pass"))
		if err != nil {
			t.Fatal(err)
		}
		var args []ir.Arg
		for word := range strings.FieldsSeq(tt.args) {
			arg := ir.Arg{Written: word}
			if name, value, ok := strings.Cut(word, "="); ok {
				arg.Name, arg.Written = name, value
			}
			if arg.Written == "1" {
				arg.Value = new(1.0)
			} else {
				arg.Text = new(arg.Written)
			}
			args = append(args, arg)
		}
		places, err := macros[0].Bind(args)
		got := fmt.Sprint(places)
		if err != nil {
			got = err.Error()
		}
		if got != tt.want {
			t.Errorf("F(%s) given %q: got %s, want %s", tt.params, tt.args, got, tt.want)
		}
	}
}
