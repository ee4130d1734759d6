package survey

import (
	"cmp"
	"context"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

const entriesPerRead = 1024

// search walks the tree level by level, so that what is near the top is seen
// even if time runs out. A folder that matches stands for all that is in it.
func search(ctx context.Context, root string, rank func(string, bool) int) (matches []string, partial bool) {
	type folder struct {
		path   string
		ignore ignoreList
	}
	ranks := map[string]int{}
	for queue := []folder{{".", ignoreList{}.with(".", read(root, ".git/info/exclude"))}}; len(queue) > 0 && !partial; queue = queue[1:] {
		dir := queue[0]
		ignore := dir.ignore.with(dir.path, read(root, path.Join(dir.path, ".gitignore")))
		partial = !list(ctx, filepath.Join(root, dir.path), func(entry os.DirEntry) {
			name := path.Join(dir.path, entry.Name())
			if entry.Name()[0] == '.' || entry.Name() == "node_modules" || entry.Name() == "vendor" {
				return
			}
			switch score := rank(name, entry.IsDir()); {
			case score == 0 && !entry.IsDir(), ignore.excludes(name, entry.IsDir()):
			case score > 0:
				matches, ranks[name] = append(matches, name), score
			default:
				queue = append(queue, folder{name, ignore})
			}
		})
	}
	slices.SortFunc(matches, func(a, b string) int {
		return cmp.Or(ranks[a]-ranks[b], strings.Count(a, "/")-strings.Count(b, "/"), strings.Compare(a, b))
	})
	return matches, partial
}

// list reports whether there was time to visit every entry.
func list(ctx context.Context, dir string, visit func(os.DirEntry)) bool {
	file, err := os.Open(dir)
	if err != nil {
		return ctx.Err() == nil
	}
	defer file.Close()
	for ctx.Err() == nil {
		entries, err := file.ReadDir(entriesPerRead)
		for _, entry := range entries {
			if ctx.Err() != nil {
				return false
			}
			visit(entry)
		}
		if err != nil {
			return true
		}
	}
	return false
}

// An ignoreList is the patterns of the .gitignore files above a folder.
type ignoreList []ignorePattern

type ignorePattern struct {
	folder, glob     string
	negated, dirOnly bool
}

func (l ignoreList) with(folder, gitignore string) ignoreList {
	l = slices.Clip(l)
	for line := range strings.Lines(gitignore) {
		if line = strings.TrimRight(line, " \r\n"); line == "" || line[0] == '#' {
			continue
		}
		p := ignorePattern{folder: strings.TrimPrefix(folder+"/", "./")}
		line, p.negated = strings.CutPrefix(line, "!")
		line, p.dirOnly = strings.CutSuffix(line, "/")
		if !strings.Contains(line, "/") {
			line = "**/" + line
		}
		if strings.HasSuffix(line, "/**") { // what is inside, not the folder itself
			line += "/*"
		}
		p.glob = strings.NewReplacer("{", `\{`, "}", `\}`).Replace(strings.TrimPrefix(line, "/"))
		l = append(l, p)
	}
	return l
}

func (l ignoreList) excludes(name string, isDir bool) bool {
	for _, p := range slices.Backward(l) {
		if (isDir || !p.dirOnly) && doublestar.MatchUnvalidated(p.glob, strings.TrimPrefix(name, p.folder)) {
			return !p.negated
		}
	}
	return false
}
