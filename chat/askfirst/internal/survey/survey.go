// Package survey looks at a project's folder. It writes nothing, and runs none
// of the project's code.
package survey

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"daehwa/chat"
	"daehwa/chat/internal/panics"
)

const (
	// budget is how long a survey may take, in a tree of any size.
	budget       = 700 * time.Millisecond
	maxFileBytes = 64 << 10
	maxRules     = 3
	maxLineRunes = 160
)

// A Report is what a survey found. Paths are relative, with slashes.
type Report struct {
	Summary string // the README's first sentence of prose
	Rules   []Rule
	Checks  []Check
	Paths   []string // the shallowest first; a folder's ends in a slash
	Partial bool     // time ran out before the tree was seen whole
	Changed []string // not committed yet
	Commits []string // subjects, newest first

	dir string
}

// A Rule is something that the project's instructions for agents forbid.
type Rule struct{ File, Text string }

// Take surveys dir. What cannot be read is left out, so an error is a fault of ours.
func Take(ctx context.Context, dir string) (Report, error) { return take(ctx, dir, askGit) }

func take(ctx context.Context, dir string, git func(context.Context, string) (changed, commits []string)) (Report, error) {
	ctx, cancel := context.WithTimeout(ctx, budget)
	defer cancel()
	r := Report{dir: dir}
	var tasks sync.WaitGroup
	var failure error
	tasks.Go(func() {
		defer panics.Recover(func(err error) { failure = err })
		r.Changed, r.Commits = git(ctx, dir)
	})
	r.Summary = summary(read(dir, "README.md") + read(dir, "README") + read(dir, "readme.md"))
	r.Rules = findRules(dir)
	r.Paths, r.Partial = walk(ctx, dir)
	r.Checks = findChecks(dir, r.Paths)
	tasks.Wait()
	return r, failure
}

// Head returns the first lines of a file of source or prose, and of no other: data
// and settings may hold secrets.
func (r Report) Head(name string, maxBytes int) string {
	if !isSource(name) && !isProse(name) || hasWord(name, "secret", "credential", "key", "env", "config") {
		return ""
	}
	text := read(r.dir, name)
	if len(text) > maxBytes {
		text = text[:strings.LastIndexByte(text[:maxBytes], '\n')+1]
	}
	return text
}

// read returns the start of a regular file. A link may lead out of the project,
// and a pipe would block.
func read(dir, name string) string {
	if info, err := os.Lstat(filepath.Join(dir, name)); err != nil || !info.Mode().IsRegular() {
		return ""
	}
	file, err := os.OpenInRoot(dir, name)
	if err != nil {
		return ""
	}
	defer file.Close()
	text, _ := io.ReadAll(io.LimitReader(file, maxFileBytes))
	return strings.TrimPrefix(strings.ToValidUTF8(string(text), ""), "\ufeff")
}

func shorten(line string) string { return chat.Excerpt(line, maxLineRunes) }

// Relative returns text without the project's own folder before any path.
func (r Report) Relative(text string) string {
	dir, err := filepath.Abs(r.dir)
	if err != nil || filepath.Dir(dir) == dir {
		return text
	}
	return strings.ReplaceAll(text, dir+string(filepath.Separator), "")
}
