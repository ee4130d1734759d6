//go:build itest && unix

package survey

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
)

func TestRealGitRunsNoneOfTheProjectsCode(t *testing.T) {
	dir := project(t, map[string]string{"web/홈.html": "a", "other.txt": "a", ".gitattributes": "* filter=own.x\n", "spy": "#!/bin/sh\n: > ran\ncat\n"})
	setUp := exec.Command("sh", "-ec", `git init -q; git add .; git -c user.name=x -c user.email=x@example.com commit -qm "첫 커밋"
		for key in core.fsmonitor filter.own.x.clean core.pager; do git config $key ./spy; done; git config filter.own.x.required true
		printf b > web/홈.html; printf b > other.txt; cp spy .git/hooks/post-index-change`)
	setUp.Dir = dir
	if out, err := setUp.CombinedOutput(); err != nil {
		t.Fatal(err, string(out))
	}
	changed, commits := askGit(t.Context(), filepath.Join(dir, "web"))
	if _, err := os.Stat(filepath.Join(dir, "ran")); err == nil {
		t.Error("the project's program was run")
	}
	if !slices.Equal(changed, []string{"홈.html"}) || !slices.Equal(commits, []string{"첫 커밋"}) {
		t.Errorf("changed %q, commits %q", changed, commits)
	}
}
