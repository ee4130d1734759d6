package macro

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// show writes a parameter as name:Kind, then ? if optional, / if positional-only and * if keyword-only.
func show(m *Macro) string {
	var params []string
	mark := func(set bool, text string) string {
		if set {
			return text
		}
		return ""
	}
	for _, p := range m.Params {
		kind := [...]string{Number: ":Number", Text: ":Text", Signal: ":Signal"}[p.Kind]
		params = append(params, p.Name+kind+mark(p.Optional, "?")+mark(p.PositionalOnly, "/")+mark(p.KeywordOnly, "*"))
	}
	return mark(m.Module != "", m.Module+" ") + m.Name + "(" + strings.Join(params, " ") + ")" +
		mark(m.Variadic, " *") + mark(m.AnyKeyword, " **") + mark(m.Summary != "", " # "+m.Summary)
}

// outcome lists the macros, then the warnings, or else the error.
func outcome(macros []*Macro, warnings []string, err error) (lines []string) {
	if err != nil {
		return []string{"error " + filepath.ToSlash(err.Error())}
	}
	for _, m := range macros {
		lines = append(lines, show(m))
	}
	return append(lines, warnings...)
}

// checkLines lets a wanted line end in … to match the start of one.
func checkLines(t *testing.T, got, want []string) {
	t.Helper()
	matches := func(got, want string) bool {
		start, cut := strings.CutSuffix(want, "…")
		return got == want || cut && strings.HasPrefix(got, start)
	}
	if !slices.EqualFunc(got, want, matches) {
		t.Errorf("\n got %q\nwant %q", got, want)
	}
}

func TestFilesAndFoldersGiveMacrosWithTheirModules(t *testing.T) {
	t.Chdir(t.TempDir())
	const def = "def F(): pass"
	for path, text := range map[string]string{
		"lib/a.py": def, "lib/sub/b.py": def, "lib/sub/c.CIN": "void G() {}", "lib/notes.txt": def, "lib/run-me.py": "print()",
		"lib/.git/x.py": def, "lib/env/pyvenv.cfg": "", "lib/env/x.py": def,
		"pkg/__init__.py": def, "pkg/in/__init__.py": "", "pkg/in/a.py": def, "pkg/ok/__init__.py": "", "pkg/ok/a.py": def,
		"my-macros.py": def, "v1.2.py": def, "none/x.txt": "", "big.py": strings.Repeat("\n", maxFileSize+1),
	} {
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for paths, want := range map[string][]string{
		"":                           nil,
		"lib/sub/b.py lib/sub/c.CIN": {"b F()", "c.CIN G()"},
		"lib lib/a.py":               {"a F()", "sub.b F()", "sub/c.CIN G()"},
		"pkg/ok/":                    {"pkg.ok.a F()"},
		"pkg/__init__.py":            {"pkg F()"},
		"none":                       {"none: this folder holds no…"},
		"pkg":                        {`error pkg/in/a.py: Python cannot import "in"…`},
		"my-macros.py":               {"error my-macros.py: Python cannot import…"},
		"v1.2.py":                    {"error v1.2.py: Python cannot import…"},
		"lib/a.py pkg/ok/a.py":       {"error pkg/ok/a.py: a script would know both…"},
		"lib/notes.txt":              {"error lib/notes.txt: macros are not read…"},
		"gone.py":                    {"error gone.py: …"},
		"big.py":                     {"error big.py: a file of macros may have 8 MiB…"},
	} {
		t.Run(paths, func(t *testing.T) {
			l, warnings, err := Load(strings.Fields(paths)...)
			if err != nil {
				l = New(nil)
			}
			checkLines(t, outcome(l.Macros, warnings, err), want)
		})
	}
}
