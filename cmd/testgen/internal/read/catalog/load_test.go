package catalog

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
)

type file struct{ name, text string }

// A loadTest holds the signals as show writes them, and the start of each message.
type loadTest struct {
	name           string
	files          []file
	want, warnings []string
	err            string
}

func runLoadTests(t *testing.T, tests []loadTest) {
	t.Helper()
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) { runLoad(t, write(t, tt.files...), tt) })
	}
}

func runLoad(t *testing.T, paths []string, tt loadTest) *Catalog {
	t.Helper()
	c, warnings, err := Load(paths...)
	if err != nil || tt.err != "" {
		if err == nil || tt.err == "" || !strings.HasPrefix(err.Error(), tt.err) {
			t.Fatalf("error = %v, want %q", err, tt.err)
		}
		return nil
	}
	var got []string
	for _, s := range c.Signals {
		got = append(got, show(s))
	}
	if !slices.Equal(got, tt.want) {
		t.Errorf("signals:\n got %q\nwant %q", got, tt.want)
	}
	if !slices.EqualFunc(warnings, tt.warnings, strings.HasPrefix) {
		t.Errorf("warnings:\n got %q\nwant %q", warnings, tt.warnings)
	}
	return c
}

// write puts files into a new working directory.
func write(t testing.TB, files ...file) (paths []string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for _, f := range files {
		if err := os.WriteFile(f.name, []byte(f.text), 0o600); err != nil {
			t.Fatal(err)
		}
		paths = append(paths, f.name)
	}
	return paths
}

func show(s *Signal) string {
	text := s.FullName()
	if s.Typed {
		text += " <" + s.Unit + ">"
	}
	if s.Range != nil {
		text += " " + s.Range.String()
	}
	for _, label := range s.Labels {
		text += fmt.Sprintf(" %s=%v", label.Name, label.Value)
	}
	if s.Description != "" {
		text += " # " + s.Description
	}
	return text
}

func TestLoad(t *testing.T) {
	runLoadTests(t, []loadTest{
		{name: "no files"},
		{name: "unknown kind", files: []file{{"a.arxml", "<"}}, err: "a.arxml: signals are not read"},
		{name: "no signals", files: []file{{"a.py", "X = 1"}}, err: "a.py: no signal was found"},
		{name: "not a DBC file", files: []file{{"a.dbc", "<html>"}}, err: "a.dbc:1: "},
	})
}

func TestLoadRefuses(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("big.dbc", make([]byte, maxFileSize+1), 0o600); err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]string{"big.dbc": "32 MiB", "gone.csv": "check the path", ".": "not a regular file"} {
		if _, _, err := Load(path); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Load(%q) = %v, want %q", path, err, want)
		}
	}
}

func TestPython(t *testing.T) {
	py := func(text string) []file { return []file{{"s.py", text}} }
	runLoadTests(t, []loadTest{
		{name: "assignments", files: py(`"""class Doc:
    Not = 1
"""
Top = 0
class ESC(Base, metaclass=M):  # not a description
    """Brakes."""
    Speed = 1  # 차속
# between
    Angle: int = f("#",
        x=2)  # Steering  # noqa: E501
    Bare: int
    A = B = 3
    C, D = 4, 5
    _hidden = 6
    def method(self):
        local = 1
    Last = 7
class One: X = 1; Y = 2
def f():
    Z = 1
class _Base:
    W = 1
`), want: []string{"ESC.Speed # 차속", "ESC.Angle # Steering", "ESC.Bare", "ESC.A", "ESC.B", "ESC.C", "ESC.D", "ESC.Last", "One.X", "One.Y"}},
		{
			name: "nested", files: py("class A:\n\tX = 1\n\tclass B:\n\t\tY = 2\n\tif v:\n\t\tZ = 1\n\telse: W = 1"),
			want: []string{"A.X"}, warnings: []string{"s.py:3: what this class", "s.py:5: what this if"},
		},
		{name: "inherited", files: py("class A:\n X = 1\nclass B(A):\n Y = 2"), want: []string{"A.X", "B.Y"}, warnings: []string{"s.py:3: what B inherits"}},
		{name: "conditional class", files: py("class A:\n X = 1\nif v:\n class B:\n  Y = 2"), want: []string{"A.X"}, warnings: []string{"s.py:4: class B"}},
		{name: "CP949", files: py("class A:\r\n X = 1 # \xc2\xf7\xbc\xd3\r\n"), want: []string{"A.X # 차속"}},
		{name: "no-break spaces", files: py("class A:\n\u00A0X\u00A0= 1\n Y = 2"), want: []string{"A.X", "A.Y"}},
		{name: "broken", files: py("class A:\n X = (1\n"), err: "s.py:2: this ( is never closed"},
	})
}

func FuzzPython(f *testing.F) {
	f.Add("class A(B):\n  X: int = 1 # c\n  (Y, Z) = W = 1, 2\nclass C: V = 1")
	f.Fuzz(func(t *testing.T, text string) {
		var l loader
		if l.readPython("f", []byte(text)) == nil {
			checkSound(t, &l)
		}
	})
}

// checkSound checks that each signal can be found again, and has a range that holds something.
func checkSound(t *testing.T, l *loader) {
	t.Helper()
	c := New(l.merge())
	for _, s := range c.Signals {
		if s.Name == "" || c.Of(s.Logical()) != s || s.Range != nil && !(s.Range.Min <= s.Range.Max) {
			t.Errorf("unsound signal %s", show(s))
		}
	}
}
