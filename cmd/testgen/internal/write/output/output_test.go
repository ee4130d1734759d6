package output_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"daehwa/cmd/testgen/internal/write/output"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func write(path string, content []byte, commentPrefix string, force bool) error {
	_, err := output.Write(path, content, commentPrefix, force)
	return err
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

func TestOnlyAnUneditedFileIsReplaced(t *testing.T) {
	for name, c := range map[string]struct {
		change  func(string) string
		refused bool
	}{
		"untouched":     {func(s string) string { return s }, false},
		"CRLF":          {func(s string) string { return strings.ReplaceAll(s, "\n", "\r\n") }, false},
		"no last break": {strings.TrimSpace, false},
		"emptied":       {func(string) string { return "" }, false},
		"edited":        {func(s string) string { return strings.Replace(s, "one", "1", 1) }, true},
		"appended to":   {func(s string) string { return s + "three\n" }, true},
		"last line":     {func(s string) string { return strings.TrimSpace(s) + " note\n" }, true},
		"rewritten":     {func(string) string { return "mine\n" }, true},
	} {
		for _, prefix := range []string{"#", "//", ""} {
			path := filepath.Join(t.TempDir(), "new", "out")
			must(t, write(path, []byte("one\ntwo\n"), prefix, false))
			changed := c.change(read(t, path))
			must(t, os.WriteFile(path, []byte(changed), 0o666))

			err := write(path, []byte("next"), prefix, false)
			if (err != nil) != c.refused || c.refused && (!strings.Contains(err.Error(), "--force") || read(t, path) != changed) {
				t.Errorf("%s, prefix %q: got %v", name, prefix, err)
			}
			must(t, write(path, []byte("last"), prefix, c.refused))
			if got := read(t, path); got != string(output.Stamp([]byte("last"), prefix)) {
				t.Errorf("%s, prefix %q: the file holds %q", name, prefix, got)
			}
			if left, _ := filepath.Glob(filepath.Join(filepath.Dir(path), "*.tmp")); left != nil {
				t.Errorf("%q is left behind", left)
			}
		}
	}
}

func TestRefusalsNameTheirCause(t *testing.T) {
	for content, want := range map[string]string{
		"mine\n":                         "did not generate it",
		"x\n# testgen-checksum v2 abc\n": "a newer testgen",
	} {
		path := filepath.Join(t.TempDir(), "out")
		must(t, os.WriteFile(path, []byte(content), 0o666))
		if err := write(path, nil, "#", false); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if err := write(t.TempDir(), nil, "#", true); err == nil || !strings.Contains(err.Error(), "directory") {
		t.Errorf("got %v", err)
	}
}

// The fixture is what users have on their disks, so it is never regenerated.
func TestFilesStampedInVersion1AreKnown(t *testing.T) {
	dir := t.TempDir()
	must(t, os.CopyFS(dir, os.DirFS("../../../../../testdata/testgen/stamp-v1")))
	for name, prefix := range map[string]string{"cases.py": "#", "cases.can": "//", "cases.json": ""} {
		path := filepath.Join(dir, name)
		old := read(t, path)
		must(t, write(path, []byte("next\n"), prefix, false))
		if read(t, path) == old {
			t.Errorf("%s was not replaced", name)
		}
	}
}

func TestForceKeepsEachEditedFile(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, prefix := range []string{"#", ""} {
		path := "out" + prefix
		for _, run := range []struct{ edit, kept string }{{"first", path + ".bak"}, {}, {"second", path + ".2.bak"}} {
			if run.edit != "" {
				must(t, os.WriteFile(path, []byte(run.edit), 0o666))
			}
			if kept, err := output.Write(path, []byte("code"), prefix, true); kept != run.kept || err != nil {
				t.Fatalf("kept %q, %v; want %q", kept, err, run.kept)
			}
		}
		if got := read(t, path+".bak") + " " + read(t, path+".2.bak"); got != "first second" {
			t.Errorf("the copies hold %q", got)
		}
	}
}
