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
		t.Run(tt.name, func(t *testing.T) { checkLoad(t, write(t, tt.files...), tt) })
	}
}

func checkLoad(t *testing.T, paths []string, tt loadTest) *Catalog {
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

func TestAFileThatGivesNoSignalsIsAnError(t *testing.T) {
	runLoadTests(t, []loadTest{
		{name: "no files"},
		{name: "unknown kind", files: []file{{"a.arxml", "<"}}, err: "a.arxml: signals are not read"},
		{name: "no signals", files: []file{{"a.py", "X = 1"}}, err: "a.py: no signal was found"},
		{name: "not a DBC file", files: []file{{"a.dbc", "<html>"}}, err: "a.dbc:1: "},
	})
}

func TestAFileThatCannotBeReadIsAnError(t *testing.T) {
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

func TestDecomposedTextIsComposed(t *testing.T) {
	const han = "\u1112\u1161\u11AB"
	variables := `<systemvariables><namespace name="N"><variable name="v" type="int" comment="` + han + `"/></namespace></systemvariables>`
	checkLoad(t, write(t, file{"p.xml", variables}, file{"s.py", "class E:\n  A = 1  # " + han}), loadTest{want: []string{"N.v <> # 한", "E.A # 한"}})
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
