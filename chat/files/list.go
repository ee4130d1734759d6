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

	"daehwa/chat/internal/gitignore"
)

// maxFiles bounds a walk, which may have begun in a home folder.
const maxFiles = 500_000

var errTooMany = fmt.Errorf("the folder holds more than %d files", maxFiles)

// list gives found each file under root. It asks git, which knows every rule of a
// repository, and walks the tree if git fails or lists nothing.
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

// askGit gives found each file that git ls-files prints, and counts its paths.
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
		if path = strings.TrimSuffix(path, "\x00"); !strings.HasSuffix(path, "/") { // a nested repository is no file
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

// folder lists dir, its own files before its folders'. It follows no link to another folder.
func (w *walk) folder(ctx context.Context, dir string, rules gitignore.Rules) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	entries, err := fs.ReadDir(w.fsys, dir)
	if !errors.Is(err, fs.ErrNotExist) {
		w.unread = cmp.Or(w.unread, err)
	}
	if slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return e.Name() == ".gitignore" && e.Type().IsRegular() }) {
		text, err := fs.ReadFile(w.fsys, path.Join(dir, ".gitignore"))
		w.unread, rules = cmp.Or(w.unread, err), rules.With(dir, string(text))
	}
	var folders []string
	for _, e := range entries {
		switch name := path.Join(dir, e.Name()); {
		case e.Name() == ".git" || rules.Ignores(name, e.IsDir()):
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
