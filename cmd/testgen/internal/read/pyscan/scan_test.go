package pyscan

import (
	"fmt"
	"strings"
	"testing"
)

func TestSourceIsSplitIntoStatementsAndTokens(t *testing.T) {
	for _, tt := range []struct{ src, want string }{
		{"a = 1e-3; b+=.5 # c", "1,0 a|=|1e-3 #c\n1,0 b|+=|.5 #c\n"},
		{"\n\tf(a,\n**b)\r\n  x \\\n y", "2,8 f|(|a|,|**|b|) #\n4,2 x|y #\n"},
		{"Rb'\\'' if'''\n'''else\nz", "1,0 Rb'\\''|if|'''\n'''|else #\n3,0 z #\n"},
		{"'a\nb'", "f:1: this string is never closed; end it with '"},
		{"f'{a", "f:1: a { in this f-string is never closed; close it, or write {{"},
		{strings.Repeat("(", 201), "f:1: brackets nest more than 200 deep; simplify the expression"},
		{strings.Repeat("f'{", 201), "f:1: f-strings nest more than 200 deep; simplify the expression"},
	} {
		var got strings.Builder
		statements, err := Scan("f", tt.src)
		if err != nil {
			got.WriteString(err.Error())
		}
		for _, s := range statements {
			var texts []string
			for _, token := range s.Tokens {
				texts = append(texts, token.Text)
			}
			fmt.Fprintf(&got, "%d,%d %s #%s\n", s.Line, s.Indent, strings.Join(texts, "|"), s.Comment)
		}
		if got.String() != tt.want {
			t.Errorf("Scan(%q) = %q, want %q", tt.src, &got, tt.want)
		}
	}
}

func FuzzScan(f *testing.F) {
	f.Add("def f(a='''x''', b=f\"{c[\"d\"]:{e}}\"): # g\n\t'\\x41' r'\\''; 1e-3")
	f.Fuzz(func(t *testing.T, src string) {
		statements, _ := Scan("f", src)
		line := 1
		for _, s := range statements {
			if len(s.Tokens) == 0 || s.Line < line {
				t.Fatalf("after line %d: %+v", line, s)
			}
			line = s.Line
			for i := range s.Tokens {
				s.Tokens[i : i+1].Text() // must not panic
			}
		}
	})
}
