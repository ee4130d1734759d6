package python

import (
	"strings"
	"testing"
)

const validScript = `# A script.
from simvabasic import simva

def test_시험():
    try:
        simva.wait(0.5)  # "
        if simva.get_signal(a.b) == 0x1F:
            Log("#\"", to=-1e-12)
        else:
            pass
    finally:
        simva.wait(1)
`

func TestSyntaxCheckRejectsEachFault(t *testing.T) {
	if err := CheckSyntax([]byte(validScript)); err != nil {
		t.Fatal(err)
	}
	deep := "def f():\n"
	for depth := 1; depth <= maxBlocks+1; depth++ {
		deep += strings.Repeat(" ", depth) + "for _ in range(2):\n"
	}
	for _, c := range [][2]string{
		{"A script.", "coding: utf-7"},
		{"A script.", "\rx ="},
		{"A script.", "\x00"},
		{"A script.", "\xff"},
		{"import simva", "import if"},
		{"시험", "a-b"},
		{"시험", "😀"},
		{"wait(1)", "wait(1"},
		{"wait(1)", "wait(01)"},
		{"wait(1)", "wait(1 2)"},
		{"wait(1)", "wait(1) \\"},
		{"a.b", "a.class"},
		{"== 0x1F:", "= 0x1F:"},
		{"0x1F:", "0x1F"},
		{"0x1F", "0x"},
		{`"#\""`, `"#""`},
		{`"#\""`, `"\x"`},
		{`"#\""`, `f"{x}"`},
		{"            pass", "            # nothing"},
		{"        else:", "      else:"},
		{"if simva", "elif simva"},
		{"        if", "         if"},
		{"    finally:\n", ""},
		{"from simvabasic import simva\n", deep + strings.Repeat(" ", maxBlocks+2) + "pass\n"},
	} {
		// The shapes of valid code, before or after, must not hide the error.
		broken := strings.Replace(validScript, c[0], c[1], 1)
		if CheckSyntax([]byte(broken+validScript)) == nil {
			t.Errorf("%q for %q passes", c[1], c[0])
		}
		if !strings.HasPrefix(c[1], "coding") && CheckSyntax([]byte(validScript+broken)) == nil {
			t.Errorf("%q for %q passes after a valid script", c[1], c[0])
		}
	}
}
