package repl

import (
	"strings"
	"testing"
)

func TestPythonLinesMeanWhatTheyDoInAFile(t *testing.T) {
	for code, want := range map[string]string{
		"def f():\n  a\n\n  b\nf()":          "def f():\n  a\n  b\n\nf()",
		"if a: b\nelse: c\nd":                "if a: b\nelse: c\n\nd",
		"try:\n  a\n\nexcept E:\n  b":        "try:\n  a\nexcept E:\n  b",
		"def f():\n  '''a\n\nb'''\n  c":      "def f():\n  '''a\n\nb'''\n  c",
		"def f():\n  a = \"'''\"\n# c\n  b":  "def f():\n  a = \"'''\"\n# c\n  b",
		"def f():\n  a = 1 + \\\n2":          "def f():\n  a = 1 + \\\n2",
		"class A:\n  a\n@d\ndef f():\n  b\n": "class A:\n  a\n\n@d\ndef f():\n  b\n",
	} {
		if got := strings.Join(forPython(strings.Split(code, "\n")), "\n"); got != want {
			t.Errorf("%q is typed as %q, want %q", code, got, want)
		}
	}
}
