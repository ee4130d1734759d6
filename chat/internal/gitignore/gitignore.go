// Package gitignore matches paths against .gitignore files, for a walk that
// cannot ask git.
package gitignore

import (
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

// Rules are the lines of the .gitignore files in and above a folder. Paths are
// relative to the top of the walk, with slashes.
type Rules []rule

type rule struct {
	folder, pattern                string
	negated, anchored, foldersOnly bool
}

// With returns r followed by the rules in text, which is the file in folder.
func (r Rules) With(folder, text string) Rules {
	r = slices.Clip(r)
	braces := strings.NewReplacer("{", `\{`, "}", `\}`) // which mean nothing to git
	for line := range strings.Lines(strings.TrimPrefix(text, "\ufeff")) {
		if line = strings.TrimRight(line, " \r\n"); line == "" || line[0] == '#' {
			continue
		}
		next := rule{folder: folder + "/"}
		line, next.negated = strings.CutPrefix(line, "!")
		line, next.foldersOnly = strings.CutSuffix(line, "/")
		if strings.HasSuffix(line, "/**") { // what is inside, and not the folder itself
			line += "/*"
		}
		next.anchored, next.pattern = strings.Contains(line, "/"), braces.Replace(strings.TrimPrefix(line, "/"))
		r = append(r, next)
	}
	return r
}

// Ignores lets the last rule that matches name decide.
func (r Rules) Ignores(name string, isFolder bool) bool {
	for _, rule := range slices.Backward(r) {
		subject := path.Base(name)
		if rule.anchored {
			subject = strings.TrimPrefix(name, rule.folder)
		}
		if (isFolder || !rule.foldersOnly) && doublestar.MatchUnvalidated(rule.pattern, subject) {
			return !rule.negated
		}
	}
	return false
}
