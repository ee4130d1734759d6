package survey

import (
	"context"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"daehwa/chat/internal/gitignore"
)

const entriesPerRead = 1024

// walk lists the tree level by level, so that what is near the top is seen even if
// time runs out. It leaves out what is hidden, ignored or vendored.
func walk(ctx context.Context, root string) (paths []string, partial bool) {
	type folder struct {
		path   string
		ignore gitignore.Rules
	}
	top := folder{".", gitignore.Rules{}.With(".", read(root, ".git/info/exclude"))}
	for queue := []folder{top}; len(queue) > 0 && !partial; queue = queue[1:] {
		dir, first := queue[0], len(paths)
		ignore := dir.ignore.With(dir.path, read(root, path.Join(dir.path, ".gitignore")))
		partial = !list(ctx, filepath.Join(root, dir.path), func(entry os.DirEntry) {
			name := path.Join(dir.path, entry.Name())
			switch {
			case isHiddenOrVendored(entry.Name()), ignore.Ignores(name, entry.IsDir()):
			case entry.IsDir():
				paths = append(paths, name+"/")
			case entry.Type().IsRegular():
				paths = append(paths, name)
			}
		})
		slices.Sort(paths[first:])
		for _, name := range paths[first:] {
			if isFolder(name) {
				queue = append(queue, folder{path.Clean(name), ignore})
			}
		}
	}
	return paths, partial
}

func isHiddenOrVendored(name string) bool {
	return name[0] == '.' || slices.Contains([]string{"node_modules", "vendor", "venv", "__pycache__"}, name)
}

func isFolder(name string) bool { return strings.HasSuffix(name, "/") }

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
