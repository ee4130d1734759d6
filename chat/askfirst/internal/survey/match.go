package survey

import (
	"cmp"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// maxWeighed bounds the files whose size is asked for.
const maxWeighed = 3000

// Named returns the files and folders whose names hold the most of nouns, pages
// first. A folder stands for what is in it.
func (r Report) Named(nouns []string) []string {
	if len(nouns) == 0 {
		return nil
	}
	sought := map[string]bool{}
	for _, noun := range nouns {
		for _, word := range append(nameWords(noun), singular(noun)) {
			sought[word] = true
		}
	}
	found := r.ranked(func(name string) int {
		if !isFolder(name) && !isSource(name) && !isProse(name) {
			return 0
		}
		words, score := nameWords(ownName(name)), 0
		if sought[strings.Join(words, "")] {
			score = 10*len(words) + 4
		} else {
			score = 10 * len(slices.DeleteFunc(words, func(word string) bool { return !sought[word] }))
		}
		if score > 0 && isPage(name) {
			score += 2
		}
		return score
	})
	return outermost(found[:min(len(found), maxWeighed)])
}

// Folders returns the outermost folders that have one of names, in that order.
func (r Report) Folders(names ...string) []string {
	return outermost(r.ranked(func(name string) int {
		if at := slices.Index(names, strings.ToLower(path.Base(name))); at >= 0 && isFolder(name) {
			return len(names) - at
		}
		return 0
	}))
}

// Landing returns what may be the landing page, the likeliest first.
func (r Report) Landing() []string { return outermost(r.ranked(landingScore)) }

// Pages returns the pages and screens, the landing page first.
func (r Report) Pages() []string {
	return r.ranked(func(name string) int {
		if !isPage(name) {
			return 0
		}
		return 1 + landingScore(name)
	})
}

// Styles returns the style sheets and themes, the shallowest first.
func (r Report) Styles() []string {
	return r.ranked(func(name string) int {
		if hasExt(name, ".css", ".scss", ".sass", ".less") || isSource(name) && hasWord(path.Base(name), "theme", "tailwind") {
			return 1
		}
		return 0
	})
}

// Documents returns the files of prose, the shallowest first.
func (r Report) Documents() []string {
	return r.ranked(func(name string) int {
		if !isProse(name) || hasWord(path.Base(name), "agent", "claude", "gemini", "license", "changelog") {
			return 0
		}
		return 1
	})
}

// Largest returns the source files in a folder, or with "" in all, the largest first.
func (r Report) Largest(folder string) []string {
	weighed := 0
	return r.ranked(func(name string) int {
		if !isSource(name) || !strings.HasPrefix(name, folder) || weighed == maxWeighed {
			return 0
		}
		weighed++
		info, err := os.Lstat(filepath.Join(r.dir, name))
		if err != nil {
			return 0
		}
		return int(info.Size())
	})
}

// Has reports whether name is in the project, as a whole path or as the end of one. A
// leading slash stands for the project's top.
func (r Report) Has(name string) bool {
	name = path.Clean(strings.TrimPrefix(name, "/"))
	if root, err := os.OpenRoot(r.dir); err == nil {
		defer root.Close()
		if _, err := root.Stat(name); err == nil {
			return true
		}
	}
	return slices.ContainsFunc(r.Paths, func(p string) bool { return strings.HasSuffix(strings.TrimSuffix(p, "/"), "/"+name) })
}

// IsChanged reports whether name is, holds or is in something that is not committed.
func (r Report) IsChanged(name string) bool {
	name = strings.TrimSuffix(name, "/") + "/"
	return slices.ContainsFunc(r.Changed, func(changed string) bool {
		return strings.HasPrefix(changed+"/", name) || strings.HasPrefix(name, changed+"/")
	})
}

// ranked returns the paths that score above 0, the highest first. Tests and what a
// build made are left out, and what is no part of the product comes last.
func (r Report) ranked(score func(name string) int) (found []string) {
	scores := map[string]int{}
	for _, name := range r.Paths {
		if n := score(name); n > 0 && !isTestOrBuilt(name) {
			if hasWord(path.Dir(name), "prototype", "demo", "example", "sample", "backup", "archive", "legacy", "old") {
				n = -1
			}
			found, scores[name] = append(found, name), n
		}
	}
	slices.SortStableFunc(found, func(a, b string) int { return cmp.Compare(scores[b], scores[a]) })
	return found
}

// isTestOrBuilt has "stories" as singular leaves it.
func isTestOrBuilt(name string) bool {
	return hasWord(name, "test", "testdata", "spec", "storie", "dist", "min", "generated", "pb")
}

// outermost drops what lies in a folder that is listed too. A folder that holds
// a page of its own name gives way to that page.
func outermost(paths []string) []string {
	listed, hasPage := map[string]bool{}, map[string]bool{}
	for _, name := range paths {
		listed[name] = true
		if isPage(name) && ownName(name) == path.Base(path.Dir(name)) {
			hasPage[path.Dir(name)+"/"] = true
		}
	}
	return slices.DeleteFunc(paths, func(name string) bool {
		for folder := path.Dir(path.Clean(name)); folder != "."; folder = path.Dir(folder) {
			if listed[folder+"/"] && !hasPage[folder+"/"] {
				return true
			}
		}
		return hasPage[name]
	})
}
