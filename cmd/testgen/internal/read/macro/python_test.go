package macro

import "testing"

var pythonTests = []struct {
	name, src string
	want      []string
}{
	{"parameters", "def F(a, b=1, /, c='x', *rest: int, d, e=None, **kw): pass\ndef G(*, a,): pass", []string{"F(a/ b:Number?/ c:Text? d* e?*) * **", "G(a*)"}},
	{"annotations", `def F(a: int | float, b: Optional[str], c: "bool", d: int | str, e: list[int], f: Literal["x", "y"], g: List["T"]): pass`, []string{"F(a:Number b:Text c:Number d e f:Text g)"}},
	{"defaults", `def F(a=-1e-3, b=True, c: int = "auto", d: float = LIMIT, e=(1, 2), f: Any = 1, g=int, h: str = None): pass`, []string{"F(a:Number? b:Number? c? d:Number? e? f? g? h:Text?)"}},
	{"commas in defaults", `def F(a=lambda x, y=1: x, b={"k": (1, 2)}, c=",)", d=1==2) -> dict[str, int]: pass`, []string{"F(a? b? c:Text? d?)"}},
	{"layout", "@wrap(\n  x=1)\ndef \\\n 시동(\n  a,  # one ) '\nb\n):\n\n  # note\n  '''\n  Start.\n  More.'''", []string{"시동(a b) # Start."}},
	{"docstrings", "def F(): 'a\\tb' \"\\\"\"; pass\ndef G():\n (r'\\n'\n 'x')\ndef H():\n f'no'\ndef I():\n 'no'.strip()\ndef J(): pass\n'no'", []string{"F() # a\tb\"", `G() # \nx`, "H()", "I()", "J()"}},
	{"not at the top", "'''\ndef A(): pass\n'''\nclass C:\n def B(self): pass\ndef _p(): pass\ndef F():\n def G(): pass\n# def H(): pass", []string{"F()"}},
	{"replaced", "def F(a): pass\ndef G(): pass\ndef F(b): pass\nclass G: pass", []string{"F(b)"}},
	{"async", "def F(): pass\nasync def F(): pass", []string{"m.py:2: F is left out…"}},
	{"conditional", "if x:\n def F(): pass", []string{"m.py:2: this F is left out…"}},
	{"f-strings", `x = f"{{ {a!r:'>{w}} {b:#x} \N{BULLET} {'#'}" + rf'\{a}' + r'\''` + "\ndef F(): pass", []string{"F()"}},
	{"3.12 f-strings", "x = f\"{d[\"(\"]} {f\"{\n1 # \" }\n}\"}\"\ndef F(): pass", []string{"F()"}},
	{"3.12 type parameters", "def F[T: (int, str), *Ts](a: T) -> T: pass", []string{"F(a)"}},
	{"BOM and CRLF", "\uFEFFdef F():\r\n\t'''a\r\n\tb'''\r\n", []string{"F() # a"}},
	{"CP949", "#!python\n# -*- coding: cp949 -*-\ndef F(): '\xc2\xf7\xbc\xd3'", []string{"F() # 차속"}},
	{"Latin-1", "# coding=latin-1\ndef F(): '\xb0C'", []string{"F() # °C"}},
	{"open string", "\nx = '''\ndef F(): pass", []string{"error m.py:2: this string is never closed…"}},
	{"open bracket", "def F(a:\n pass", []string{"error m.py:1: this ( is never closed…"}},
	{"wrong bracket", "x = (]", []string{"error m.py:1: this ] matches no bracket…"}},
	{"no colon", "def F()\n pass", []string{"error m.py:1: this def cannot be read…"}},
	{"no comma", "def F(a b): pass", []string{"error m.py:1: this def cannot be read…"}},
}

func TestPythonFunctionsAreMacros(t *testing.T) {
	for _, tt := range pythonTests {
		t.Run(tt.name, func(t *testing.T) { checkLines(t, outcome(readPython("m.py", []byte(tt.src))), tt.want) })
	}
}

func FuzzPython(f *testing.F) {
	for _, tt := range pythonTests {
		f.Add([]byte(tt.src))
	}
	f.Fuzz(func(t *testing.T, src []byte) {
		macros, _, _ := readPython("m.py", src)
		seen := map[string]bool{}
		for _, m := range macros {
			if m.Name == "" || m.Name[0] == '_' || seen[m.Name] {
				t.Errorf("got %s", show(m))
			}
			seen[m.Name] = true
		}
	})
}

func TestAFunctionThatTakesTheBenchIsForPytest(t *testing.T) {
	const def = "def Load(bench, torque): pass\n"
	for source, want := range map[string]string{def: "pytest Load(torque)", "from simvabasic import simva\n" + def: "Python Load(bench, torque)"} {
		macros, _, err := readPython("plant.py", []byte(source))
		if err != nil || string(macros[0].Language)+" "+macros[0].Signature() != want {
			t.Errorf("got %+v and %v, want %s", macros, err, want)
		}
	}
}
