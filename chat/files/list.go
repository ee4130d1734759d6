package files

import (
	"bufio"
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
func list(ctx context.Context, root string, found func(path string)) error {
	// Git knows the tracked files at once, and has to look for the others.
	tracked, err := askGit(ctx, root, found, "--cached")
	if err == nil {
		var others int
		if others, err = askGit(ctx, root, found, "--others", "--exclude-standard"); tracked+others > 0 {
			return err
		}
	}
	w := walk{fsys: os.DirFS(root), found: found}
	err = w.folder(ctx, ".", nil)
	return cmp.Or(err, w.unread)
}

// askGit returns how many paths git ls-files gives.
func askGit(ctx context.Context, root string, found func(path string), flags ...string) (n int, err error) {
	// A repository's own configuration could name a program as its fsmonitor.
	git := exec.CommandContext(ctx, "git", append([]string{"-c", "core.fsmonitor=false", "ls-files", "-z"}, flags...)...)
	git.Dir = root
	out, err := git.StdoutPipe()
	if err == nil {
		err = git.Start()
	}
	if err != nil {
		return 0, err
	}
	for paths := bufio.NewReader(out); ; n++ {
		path, err := paths.ReadString(0)
		if err != nil {
			break
		}
		if path = strings.TrimSuffix(path, "\x00"); !strings.HasSuffix(path, "/") { // else a nested repository
			found(path)
		}
	}
	if err := git.Wait(); err != nil {
		return n, fmt.Errorf("git ls-files: %w", err)
	}
	return n, nil
}

type walk struct {
	fsys   fs.FS
	found  func(path string)
	count  int
	unread error // of the first folder that could not be read
}

// folder gives a folder's own files first. It follows no link to another folder.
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
	var folders []string
	for _, e := range entries {
		switch name := path.Join(dir, e.Name()); {
		case e.Name() == ".git" || ignored(rules, name, e.IsDir()):
		case e.IsDir():
			folders = append(folders, name)
		case w.count == maxFiles:
			return errTooMany
		default:
			w.count++
			w.found(name)
		}
	}
	for _, name := range folders {
		if err := w.folder(ctx, name, rules); err != nil {
			return err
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
