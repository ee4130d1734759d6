package survey

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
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

func TestTheWalkRespectsGitignore(t *testing.T) {
	dir := project(t, map[string]string{
		".gitignore":     "# built\r\ndist/\r\n*.min.html\n/top.html\nlogs/**\n!logs/keep.html\n",
		"src/.gitignore": "gen/*.html\n!a.min.html\n",
		"dist/a.html":    "", "top.html": "", "b.min.html": "", "logs/a.html": "", "logs/keep.html": "", "node_modules/a.html": "",
		"src/top.html": "", "src/a.min.html": "", "src/gen/a.html": "", "src/dist/a.html": "", "gen/a.html": "",
	})
	got, partial := walk(t.Context(), dir)
	if want := []string{"gen/", "logs/", "src/", "gen/a.html", "logs/keep.html", "src/a.min.html", "src/gen/", "src/top.html"}; partial || !slices.Equal(got, want) {
		t.Errorf("found %q, want %q", got, want)
	}
}

func TestAPanicBesideTheWalkIsAnError(t *testing.T) {
	_, err := take(t.Context(), t.TempDir(), func(context.Context, string) (_, _ []string) { panic("odd status") })
	if err == nil || err.Error() != "internal error: odd status" {
		t.Errorf("got %v", err)
	}
}

func surveyOf(t *testing.T, files map[string]string) Report {
	t.Setenv("PATH", "") // without git
	r := Report{dir: project(t, files)}
	r.Paths, _ = walk(t.Context(), r.dir)
	return r
}

func TestChecksAreCommandsThatTheProjectDefines(t *testing.T) {
	for _, test := range []struct {
		files map[string]string
		want  []Check
	}{
		{map[string]string{"Makefile": "lint test: build\n\tgo test", "go.mod": "module x"}, []Check{{"make test", ""}}},
		{map[string]string{"Makefile": ".PHONY: test\ntest := 1\n# test: no\nunit-test:\n", "go.mod": "module x"}, []Check{{"go test ./...", ""}}},
		{map[string]string{"package.json": `{"scripts":{"test":"vitest"}}`, "yarn.lock": "#"}, []Check{{"yarn test", ""}}},
		{map[string]string{"package.json": `{"scripts":{"test":"echo \"Error: no test specified\" && exit 1"}}`}, nil},
		{
			map[string]string{"api/pyproject.toml": "[tool.pytest]", "apps/web/package.json": `{"scripts":{"build":"vite build"}}`, "examples/go.mod": "module x"},
			[]Check{{"pytest", "api/"}, {"npm run build", "apps/web/"}},
		},
	} {
		if r := surveyOf(t, test.files); !slices.Equal(findChecks(r.dir, r.Paths), test.want) {
			t.Errorf("%v gives %q, want %q", test.files, findChecks(r.dir, r.Paths), test.want)
		}
	}
}

func TestRulesComeFromEachAgentsFileOnce(t *testing.T) {
	const text = "# Shop\n\n```sh\nnpm i # never as root\n```\n\nNever ship on Fridays.\n"
	dir := project(t, map[string]string{"CLAUDE.md": text, "GEMINI.md": text, ".github/copilot-instructions.md": "- **Do not** edit gen/.\n"})
	want := []Rule{{"CLAUDE.md", "Never ship on Fridays."}, {".github/copilot-instructions.md", "Do not edit gen/."}}
	if got := findRules(dir); !slices.Equal(got, want) || summary(text) != want[0].Text {
		t.Errorf("the summary is %q, and the rules are %q", summary(text), got)
	}
}

func TestNounsFindRoutesPagesAndFolders(t *testing.T) {
	r := surveyOf(t, map[string]string{
		"app/(shop)/orders/page.tsx": "", "app/(shop)/orders/row.tsx": "", "lib/OrderList.ts": "", "lib/order.test.ts": "", "img/order.png": "",
		"demo/order.html": "", "server/billing/tax.go": "", "server/billing/billing.go": "",
	})
	for noun, want := range map[string][]string{
		"order":   {"app/(shop)/orders/page.tsx", "lib/OrderList.ts", "demo/order.html"},
		"billing": {"server/billing/"},
		"search":  nil,
	} {
		if got := r.Named([]string{noun}); !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", noun, got, want)
		}
	}
}

func TestWhichFilesAreALandingPage(t *testing.T) {
	for name, is := range map[string]bool{
		"src/app/page.tsx": true, "src/routes/+page.svelte": true, "web/랜딩.html": true, "首页.vue": true,
		"src/app/cart/page.tsx": false, "src/Home.test.tsx": false, "src/lib/index.ts": false, "landing.png": false,
	} {
		if got := len(Report{Paths: []string{name}}.Landing()) > 0; got != is {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

func TestAHeadIsWholeLinesOfSource(t *testing.T) {
	r := surveyOf(t, map[string]string{"a.go": "one\ntwo\nthree\n", "db.json": "x", "secrets.py": "x", "src/config.js": "x"})
	for name, want := range map[string]string{"a.go": "one\ntwo\n", "db.json": "", "secrets.py": "", "src/config.js": ""} {
		if got := r.Head(name, 10); got != want {
			t.Errorf("%s: got %q", name, got)
		}
	}
}
