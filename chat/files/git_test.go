//go:build itest

package files

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

func TestRealGitListsWhatAWalkDoes(t *testing.T) {
	root, want := ignoringTree(t)
	if out, err := exec.Command("git", "init", root).CombinedOutput(); err != nil {
		t.Fatal(err, string(out))
	}
	// Only git reads this file, so "a" is gone only if git was asked.
	if err := os.WriteFile(filepath.Join(root, ".git", "info", "exclude"), []byte("/a\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	wantListed(t, root, append(want[:1], want[2:]...))
}
