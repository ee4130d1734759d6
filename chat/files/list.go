package files

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

// maxFiles bounds a walk, which may have begun in a home folder.
const maxFiles = 500_000

var errTooMany = fmt.Errorf("the folder holds more than %d files", maxFiles)

// list asks git, which knows every rule of a repository, and else walks.
func list(ctx context.Context, root string) ([]string, error) {
	// A repository's own configuration could name a program as its fsmonitor.
	git := exec.CommandContext(ctx, "git", "-c", "core.fsmonitor=false", "ls-files", "-z", "--cached", "--others", "--exclude-standard")
	git.Dir = root
	if out, err := git.Output(); err == nil && len(out) > 0 {
		paths := strings.Split(strings.TrimSuffix(string(out), "\x00"), "\x00")
		return slices.DeleteFunc(paths, func(p string) bool { return strings.HasSuffix(p, "/") }), nil // nested repositories
	}
	w := walk{fsys: os.DirFS(root)}
	err := w.folder(ctx, ".", nil)
	return w.paths, cmp.Or(err, w.unread)
}

type walk struct {
	fsys   fs.FS
	paths  []string
	unread error // of the first folder that could not be read
}

// folder follows no link to another folder.
func (w *walk) folder(ctx context.Context, dir string, rules []rule) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	entries, err := fs.ReadDir(w.fsys, dir)
	if !errors.Is(err, fs.ErrNotExist) {
		w.unread = cmp.Or(w.unread, err)
	}
	if slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return e.Name() == ".gitignore" && e.Type().IsRegular() }) {
		text, err := fs.ReadFile(w.fsys, path.Join(dir, ".gitignore"))
		w.unread, rules = cmp.Or(w.unread, err), slices.Concat(rules, parseRules(dir, string(text)))
	}
	for _, e := range entries {
		switch name := path.Join(dir, e.Name()); {
		case e.Name() == ".git" || ignored(rules, name, e.IsDir()):
		case e.IsDir():
			if err := w.folder(ctx, name, rules); err != nil {
				return err
			}
		case len(w.paths) == maxFiles:
			return errTooMany
		default:
			w.paths = append(w.paths, name)
		}
	}
	return nil
}

// A rule is one line of a .gitignore.
type rule struct {
	dir, pattern                string
	negated, anchored, dirsOnly bool
}

func parseRules(dir, text string) (rules []rule) {
	braces := strings.NewReplacer("{", `\{`, "}", `\}`) // which mean nothing to git
	for line := range strings.Lines(text) {
		if line = strings.TrimRight(line, " \r\n"); line == "" || line[0] == '#' {
			continue
		}
		r := rule{dir: dir + "/"}
		line, r.negated = strings.CutPrefix(line, "!")
		line, r.dirsOnly = strings.CutSuffix(line, "/")
		if strings.HasSuffix(line, "/**") { // what is inside, and not the folder itself
			line += "/*"
		}
		r.anchored, r.pattern = strings.Contains(line, "/"), braces.Replace(strings.TrimPrefix(line, "/"))
		rules = append(rules, r)
	}
	return rules
}

// ignored lets the last rule that matches decide.
func ignored(rules []rule, name string, isDir bool) bool {
	for _, r := range slices.Backward(rules) {
		subject := path.Base(name)
		if r.anchored {
			subject = strings.TrimPrefix(name, r.dir)
		}
		if (isDir || !r.dirsOnly) && doublestar.MatchUnvalidated(r.pattern, subject) {
			return !r.negated
		}
	}
	return false
}
