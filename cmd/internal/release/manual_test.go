package release

import (
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

var checkout = os.DirFS("../../..")

func allPages(t *testing.T, module fs.FS) (names []string) {
	t.Helper()
	err := fs.WalkDir(module, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && (name == "dist" || name != "." && entry.Name()[0] == '.') { // such as .venv
			return fs.SkipDir
		}
		if isPage(name) {
			names = append(names, name)
		}
		return err
	})
	if err != nil || len(names) == 0 {
		t.Fatalf("found %d pages: %v", len(names), err)
	}
	return names
}

var notInAnchor = regexp.MustCompile(`[^\pL\pM\pN _-]`)

// anchors names headings as GitHub does.
func anchors(headings []string) (names []string) {
	seen := map[string]int{}
	for _, heading := range headings {
		name := strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(heading), ""), " ", "-")
		if seen[name]++; seen[name] > 1 {
			name = fmt.Sprint(name, "-", seen[name]-1)
		}
		names = append(names, name)
	}
	return names
}

func brokenLinks(t *testing.T, module fs.FS) (broken []string) {
	t.Helper()
	names, pages := allPages(t, module), map[string]page{}
	for _, name := range names {
		p, err := readPage(module, name)
		if err != nil {
			t.Fatal(err)
		}
		pages[name] = p
	}
	for _, name := range names {
		for _, l := range pages[name].links {
			if _, err := fs.Stat(module, l.file); err != nil {
				broken = append(broken, name+" → "+l.file)
			} else if isPage(l.file) && l.fragment != "" && !slices.Contains(anchors(pages[l.file].headings), l.fragment) {
				broken = append(broken, name+" → "+l.file+"#"+l.fragment)
			}
		}
	}
	return broken
}

func TestEveryLinkResolves(t *testing.T) {
	for _, l := range brokenLinks(t, checkout) {
		t.Error("broken link:", l)
	}
}

func TestBrokenLinksAreFound(t *testing.T) {
	got := brokenLinks(t, fstest.MapFS{
		"README.md": {Data: []byte("# Top\n[a](doc/a%20b.md#the--p-flag) [b](doc/a%20b.md#한글-1) [c](#top) [d](doc) [e](https://example.com/x)\n" +
			"`[code](none)`\n\n| [f](gone.md) | ![g](gone.png) |\n\n[h](#bottom) [i][ref] [j](../out)\n\n[ref]: doc/a%20b.md#top\n")},
		"doc/a b.md": {Data: []byte("# The `-p` flag?\n# 한글\n# 한글\n[up](../README.md)\n```\n# top\n[code](none)\n```\n")},
	})
	want := []string{"README.md → gone.md", "README.md → gone.png", "README.md → README.md#bottom", "README.md → doc/a b.md#top", "README.md → ../out"}
	if !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestEveryPageIsInTheManual(t *testing.T) {
	shipped, err := manual(checkout)
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range allPages(t, checkout) {
		if !strings.Contains(name, "testdata/") && !slices.Contains(shipped, name) {
			t.Errorf("no links lead from README.md to %s", name)
		}
	}
}
