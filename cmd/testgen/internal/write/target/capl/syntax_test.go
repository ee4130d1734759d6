package capl

import (
	"strings"
	"testing"
)

const validModule = encoding + `
includes { #include "a.cin" }
variables {}
void pause(dword totalMs) { testWaitForTimeout(totalMs); }
testcase First()
{
  long i;
  testCaseTitle("1", "title"); // comment
  for (i = 0; i < 3; i++) { setSignal(M::S, -0x1F); }
  @sysvar::A::B = 1.5; /* block */
  if (testWaitForSignalMatch(S, 1, 500) == 1) testStepPass("1", "5%% %s", "\"%");
  else Macro(S, "text");
  testWaitForTimeout(10);
  pause(20);
}
void MainTest() { First(); }
`

var macros = map[string]bool{"Macro": true}

func TestSyntaxCheckNamesEachFault(t *testing.T) {
	if err := checkSyntax([]byte(validModule), Module, macros); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ old, broken, want string }{
		{"\uFEFF", "", "declaring UTF-8"},
		{"comment", "\r", "control character"},
		{"comment", "??/", "trigraph"},
		{"comment", `a\`, "backslash"},
		{"block */", "block", "not closed"},
		{"block", "*/ a", "expected a statement"},
		{`"a.cin"`, "a", "file's name"},
		{"variables {}", "", "expected variables"},
		{"MainTest", "Main", "no MainTest"},
		{"void MainTest", "testcase FIRST() {} void MainTest", "defined twice"},
		{"void pause", "void Macro", "defined twice"},
		{"First()\n", "시험()\n", "invalid token"},
		{"long i;", "long on;", "expected a name"},
		{"long i;", "long i; long i;", "declared twice"},
		{"long i;", "", "expected a statement"},
		{"pause(20);", "long j;", "locals must come first"},
		{"pause(20);", "pause(20)", "expected ;"},
		{"pause(20)", "pause(0)", "a time above 0"},
		{"Timeout(10)", "Timeout(0)", "a time above 0"},
		{"500)", "0.5)", "a time above 0"},
		{"500) == 1", "500)", "needs == 1"},
		{"500) == 1", "500) != 0", "needs == 1"},
		{"500) == 1", "500) == 0", "expected 1"},
		{"pause(20)", "checkSignalMatch(S, 1)", "not used"},
		{`"title"`, `"a (b)"`, "without parentheses"},
		{"5%%", "5%", "not doubled"},
		{"5%%", "%s", "expected ,"},
		{`\"%`, `\x41`, "invalid token"},
		{`"text"`, "\"te\nxt\"", "invalid token"},
		{"-0x1F", "017", "invalid token"},
		{"M::S, -0x1F", "M::S", "expected ,"},
		{"M::S,", "1,", "expected a signal"},
		{"M::S,", "sysvar::A::B,", "expected a signal"},
		{"-0x1F", `"1"`, "expected a number"},
		{"@sysvar::", "@", "system variable"},
		{"Macro(", "Other(", "no function Other"},
		{"1.5", strings.Repeat("(", 1000), "too deep"},
	} {
		err := checkSyntax([]byte(strings.Replace(validModule, c.old, c.broken, 1)), Module, macros)
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.20q for %q: got %v, want %q", c.broken, c.old, err, c.want)
		}
	}
}

func FuzzSyntaxCheck(f *testing.F) {
	f.Add(strings.TrimPrefix(validModule, encoding))
	for _, h := range helpers {
		f.Add("\nvariables {}\n" + h.code + "\nvoid MainTest() {}")
	}
	f.Fuzz(func(t *testing.T, text string) {
		if checkSyntax([]byte(encoding+text), Module, macros) == nil && checkSyntax([]byte(encoding+text+"\n}"), Module, macros) == nil {
			t.Error("a stray brace passes")
		}
		// As a comment and as a literal, any text is valid.
		module := strings.NewReplacer("comment", comment(text), "block", comment(text), `"text"`, reportLiteral(text)).Replace(validModule)
		if err := checkSyntax([]byte(module), Module, macros); err != nil {
			t.Error(err)
		}
	})
}
