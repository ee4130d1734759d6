package files

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"daehwa/chat"
)

// tree makes a folder of files, given as names and contents in turn.
func tree(t *testing.T, namesAndContents ...string) string {
	t.Helper()
	root := t.TempDir()
	for pair := range slices.Chunk(namesAndContents, 2) {
		path := filepath.Join(root, pair[0])
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(pair[1]), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
	return root
}

func scanned(t *testing.T, root string) *Index {
	t.Helper()
	x := New(root)
	if err := x.Scan(t.Context(), func() {}); err != nil {
		t.Fatal(err)
	}
	return x
}

func ignoringTree(t *testing.T) (root string, listed []string) {
	root = tree(t,
		".gitignore", "# built\r\n*.log\n!keep.log\n/top\nbuild/\ndocs/**/*.tmp\nout/**\n!out/kept\n{a,b}\n",
		"a", "", "a.log", "", "keep.log", "", "top", "", "build/x", "", "docs/a/b/c.tmp", "", "out/x", "", "out/kept", "",
		"sub/.gitignore", "/local\n!*.log\n", "sub/local", "", "sub/top", "", "sub/build", "", "sub/b.log", "", "sub/안/local", "",
	)
	return root, []string{".gitignore", "a", "keep.log", "out/kept", "sub/.gitignore", "sub/b.log", "sub/build", "sub/top", "sub/안/local"}
}

func wantListed(t *testing.T, root string, want []string) {
	t.Helper()
	if got := slices.Sorted(slices.Values(scanned(t, root).Match("", 100))); !slices.Equal(got, want) {
		t.Errorf("listed %q, want %q", got, want)
	}
}

func TestAWalkRespectsGitignore(t *testing.T) {
	t.Setenv("PATH", "")
	root, want := ignoringTree(t)
	wantListed(t, root, want)
}

func TestOnlyTheFirstScanListsInSteps(t *testing.T) {
	t.Setenv("PATH", "")
	const total = firstStep + 10
	namesAndContents := []string{"top", ""}
	for i := range total - 1 {
		namesAndContents = append(namesAndContents, fmt.Sprint("a/file", i), "")
	}
	x := New(tree(t, namesAndContents...))
	var sizes []int
	look := func() {
		listed := x.Match("", total)
		if sizes = append(sizes, len(listed)); listed[0] != "top" {
			t.Errorf("the list begins with %s", listed[0])
		}
	}
	for range 2 {
		if err := x.Scan(t.Context(), look); err != nil {
			t.Fatal(err)
		}
		look()
	}
	if want := []int{firstStep, total, total}; !slices.Equal(sizes, want) {
		t.Errorf("the sizes of the list were %v, want %v", sizes, want)
	}
}

func TestMatchRanksNamesFirst(t *testing.T) {
	x := scanned(t, tree(t, "view/a.go", "", "ui/preview.go", "", "cmd/chat/View.go", "", "v/i/e/w", "", "other", "", "\u1112\u1161\u11ab.md", ""))
	for query, want := range map[string][]string{
		"view":   {"cmd/chat/View.go", "ui/preview.go", "view/a.go", "v/i/e/w"},
		"cmdvgo": {"cmd/chat/View.go"},
		"한":      {"\u1112\u1161\u11ab.md"},
		"zz":     nil,
	} {
		if got := x.Match(query, 10); !slices.Equal(got, want) {
			t.Errorf("%q matches %q, want %q", query, got, want)
		}
	}
	if got := x.Match("view", 2); !slices.Equal(got, []string{"cmd/chat/View.go", "ui/preview.go"}) {
		t.Errorf("a limit of 2 gives %q", got)
	}
}

func TestReadTakesTextAndImagesOnly(t *testing.T) {
	x := New(tree(t, "a.txt", "안녕", "empty", "", "shot", "\x89PNG\r\n\x1a\n\x00", "a.out", "\x7fELF\x00", "dir/x", "",
		"big", strings.Repeat("x", chat.MaxAttachmentBytes+1)))
	for path, want := range map[string]string{"a.txt": "text/plain", "empty": "text/plain", "shot": "image/png"} {
		if got, err := x.Read(path); err != nil || got.MIME != want || got.Name != path || got.Data == nil {
			t.Errorf("Read(%q) = %+v, %v", path, got, err)
		}
	}
	for path, want := range map[string]error{"a.out": errBinary, "dir": errNotRegular, "big": errTooLarge, "gone": os.ErrNotExist} {
		if _, err := x.Read(path); !errors.Is(err, want) {
			t.Errorf("Read(%q) fails with %v, want %v", path, err, want)
		}
	}
}

func TestReadStaysInTheProject(t *testing.T) {
	outer := tree(t, "outside", "text", "project/inside", "text")
	root := filepath.Join(outer, "project")
	if err := errors.Join(os.Symlink("../outside", filepath.Join(root, "out")), os.Symlink("inside", filepath.Join(root, "in"))); err != nil {
		t.Skip(err)
	}
	for path, readable := range map[string]bool{"in": true, "out": false, "../outside": false} {
		if _, err := New(root).Read(path); (err == nil) != readable {
			t.Errorf("Read(%q): %v", path, err)
		}
	}
}
