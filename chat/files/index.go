// Package files finds a project's files by a few letters of their paths, and
// reads them as attachments.
package files

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/sahilm/fuzzy"
	"golang.org/x/text/unicode/norm"
)

// maxRanked bounds the loose matches that are scored, which costs far more than
// finding them. The shortest paths are taken.
const maxRanked = 1000

// The first Scan publishes what it has at firstStep files, which fill a list on screen,
// and again each time it has stepGrowth times as many.
const firstStep, stepGrowth = 64, 4

// An Index lists the files under one folder. It is safe for concurrent use.
type Index struct {
	root  string
	files atomic.Pointer[[]file] // shortest first
}

type file struct {
	path   string // relative, with slashes
	folded string // for matching
}

// New returns an empty Index of root. It touches nothing before Scan or Read.
func New(root string) *Index { return &Index{root: root} }

// Scan lists the files anew, leaving out what .gitignore does. With an error,
// those that were found are listed all the same. The first Scan also lists them
// in steps as it finds them, and calls grown after each.
func (x *Index) Scan(ctx context.Context, grown func()) error {
	var files []file
	step, isFirst := firstStep, x.files.Load() == nil
	err := list(ctx, x.root, func(path string) {
		files = append(files, file{path, fold(path)})
		if isFirst && len(files) == step {
			step *= stepGrowth
			x.publish(slices.Clone(files))
			grown()
		}
	})
	x.publish(files)
	return err
}

func (x *Index) publish(files []file) {
	slices.SortFunc(files, func(f, g file) int { return cmp.Or(len(f.path)-len(g.path), strings.Compare(f.path, g.path)) })
	files = slices.Compact(files) // git repeats a file that has a conflict
	x.files.Store(&files)
}

// fold returns s in lower case and composed, since macOS may store Hangul as jamo.
func fold(s string) string { return strings.ToLower(norm.NFC.String(s)) }

// Match returns the best paths for query, ignoring case: files whose name starts
// with it, those whose name and then whose path holds it, and last those that
// have its letters in order.
func (x *Index) Match(query string, limit int) []string {
	files := x.files.Load()
	if files == nil {
		return nil
	}
	query = fold(query)
	var starts, inName, inPath, loose, looseFolded []string
	for _, f := range *files {
		if len(starts) == limit {
			break
		}
		if !inOrder(f.folded, query) {
			continue
		}
		switch name := f.folded[strings.LastIndexByte(f.folded, '/')+1:]; {
		case strings.HasPrefix(name, query):
			starts = append(starts, f.path)
		case len(inName) == limit: // nothing worse can be listed
		case strings.Contains(name, query):
			inName = append(inName, f.path)
		case strings.Contains(f.folded, query):
			inPath = append(inPath, f.path)
		case len(loose) < maxRanked:
			loose, looseFolded = append(loose, f.path), append(looseFolded, f.folded)
		}
	}
	best := slices.Concat(starts, inName, inPath)
	if len(best) < limit {
		for _, match := range fuzzy.Find(query, looseFolded) {
			best = append(best, loose[match.Index])
		}
	}
	return best[:min(len(best), limit)]
}

// inOrder reports whether text has the bytes of query in order, as every match does.
func inOrder(text, query string) bool {
	found := 0
	for i := 0; i < len(text) && found < len(query); i++ {
		if text[i] == query[found] {
			found++
		}
	}
	return found == len(query)
}
