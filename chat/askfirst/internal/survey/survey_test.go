package survey

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func project(t *testing.T, files map[string]string) string {
	dir := t.TempDir()
	for name, text := range files {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o755)); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func TestSearchRespectsGitignore(t *testing.T) {
	dir := project(t, map[string]string{
		".gitignore":     "# built\r\ndist/\r\n*.min.html\n/top.html\nlogs/**\n!logs/keep.html\n",
		"src/.gitignore": "gen/*.html\n!a.min.html\n",
		"dist/a.html":    "", "top.html": "", "b.min.html": "", "logs/a.html": "", "logs/keep.html": "", "node_modules/a.html": "",
		"src/top.html": "", "src/a.min.html": "", "src/gen/a.html": "", "src/dist/a.html": "", "gen/a.html": "",
	})
	got, partial := search(t.Context(), dir, func(name string, _ bool) int { return strings.Count(name, ".html") })
	if want := []string{"gen/a.html", "logs/keep.html", "src/a.min.html", "src/top.html"}; partial || !slices.Equal(got, want) {
		t.Errorf("found %q, want %q", got, want)
	}
}

func TestTheTestCommandIsARealOne(t *testing.T) {
	for want, files := range map[string]map[string]string{
		"make test":     {"Makefile": "lint test: build\n\tgo test", "go.mod": "module x"},
		"go test ./...": {"Makefile": ".PHONY: test\ntest := 1\n# test: no\nunit-test:\n", "go.mod": "module x"},
		"yarn test":     {"package.json": `{"scripts":{"test":"vitest"}}`, "yarn.lock": "#"},
		"":              {"package.json": `{"scripts":{"test":"echo \"Error: no test specified\" && exit 1"}}`},
	} {
		if got, _ := testCommand(project(t, files)); got != want {
			t.Errorf("%v gives %q, want %q", files, got, want)
		}
	}
}

func TestFencedCodeIsNoProse(t *testing.T) {
	const text = "# Shop\n\n```sh\nnpm i # never as root\n```\n\nNever ship on Fridays.\n"
	if got, found := summary(text), rules(text); got != "Never ship on Fridays." || len(found) != 1 || found[0] != got {
		t.Errorf("the summary is %q, and the rules are %q", got, found)
	}
}
