package macro

import "testing"

var caplTests = []struct {
	name, src string
	want      []string
}{
	{"kinds", "long F(int a, char b[], signal * c, dbSignal * d, byte e[], char f[][], enum Gear g, message * h, double & i) {}", []string{"F(a:Number b:Text c:Signal d:Signal e f g:Number h i)"}},
	{"forms", "A() {}\nexport testfunction B(void)\n{\n}\nenum Gear C(float x /* , y */) { if (x) { } }", []string{"A()", "B()", "C(x:Number)"}},
	{"overloads", "void F() {} void F(long a) {}", []string{"F()", "F(a:Number)"}},
	{"not macros", "includes {\n#include \"a\\b.cin\"\n}\nvariables { int a[2] = {1, 2}; }\non key '{' {}\non sysvar (a | b) {}\ntestcase T() {}\nvoid MainTest() {}", nil},
	{"hidden", "/* void A() {} */\n\n// void B() {\n\nvoid F() { write(\"\\\"} void C() {\"); }", []string{"F()"}},
	{"summaries", "/*@!Encoding:65001*/\nvoid A() {} // not B's\nvoid B() {}\n/*****\n * 시동\n */\nvoid C() {}\n// One.\n// Two.\nvoid D() {}", []string{"A()", "B()", "C() # 시동", "D() # One."}},
	{"Windows-1252", "/*@!Encoding:1252*/\r\n// \xb0C\r\nvoid F() {}", []string{"F() # °C"}},
	{"no type", "\nvoid F(a) {}", []string{"m.cin:2: F is left out…"}},
	{"open brace", "\nvoid F() {\n{ }", []string{"error m.cin:2: this { is never closed…"}},
	{"open comment", "/* x", []string{"error m.cin:1: this /* is never closed…"}},
	{"stray brace", "}", []string{"error m.cin:1: this } matches no {…"}},
}

func TestCAPLFunctionsAreMacros(t *testing.T) {
	for _, tt := range caplTests {
		t.Run(tt.name, func(t *testing.T) { checkLines(t, outcome(readCAPL("m.cin", []byte(tt.src))), tt.want) })
	}
}

func FuzzCAPL(f *testing.F) {
	for _, tt := range caplTests {
		f.Add([]byte(tt.src))
	}
	f.Fuzz(func(t *testing.T, src []byte) {
		macros, _, _ := readCAPL("m.cin", src)
		for _, m := range macros {
			if !isCAPLName(m.Name) {
				t.Errorf("got %s", show(m))
			}
		}
	})
}

func TestCAPLLinesMayEndWithCR(t *testing.T) {
	macros, _, err := readCAPL("m.cin", []byte("// Starts.\rvoid Start() {}\r"))
	if err != nil || len(macros) != 1 || macros[0].Summary != "Starts." {
		t.Errorf("got %v, %v", macros, err)
	}
}
