// Package survey looks at a project's folder. It writes nothing, and runs none
// of the project's code.
package survey

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"slices"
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
	r.Rules = rules(dir)
	r.Paths, r.Partial = walk(ctx, dir)
	r.Checks = checks(dir, r.Paths)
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

// prose returns the lines of Markdown that are not blank, headings or fenced code.
func prose(markdown string) (lines []string) {
	fenced := false
	for line := range strings.Lines(markdown) {
		if line = strings.TrimSpace(line); strings.HasPrefix(line, "```") || strings.HasPrefix(line, "~~~") {
			fenced = !fenced
		} else if !fenced && line != "" && line[0] != '#' {
			lines = append(lines, line)
		}
	}
	return lines
}

func summary(readme string) string {
	for _, line := range prose(readme) {
		if !strings.ContainsAny(line[:1], "<[!=-|`") {
			sentence, _, _ := strings.Cut(line, ". ")
			return shorten(sentence)
		}
	}
	return ""
}

func rules(dir string) (found []Rule) {
	forbidding := []string{"do not ", "don't ", "never ", "must not ", "지 마", "지 않는다", "지 말", "금지", "不要", "禁止", "不得", "请勿"}
	for _, file := range []string{"AGENTS.md", "CLAUDE.md", "GEMINI.md", ".github/copilot-instructions.md", ".cursorrules", ".windsurfrules"} {
		for _, line := range prose(read(dir, file)) {
			line = strings.TrimLeft(strings.ReplaceAll(line, "**", ""), "-*+ \t")
			lower, text := strings.ToLower(line), shorten(line)
			forbids := slices.ContainsFunc(forbidding, func(w string) bool { return strings.Contains(lower, w) })
			isNew := !slices.ContainsFunc(found, func(r Rule) bool { return r.Text == text })
			if forbids && isNew && !strings.HasSuffix(text, ":") && len(found) < maxRules {
				found = append(found, Rule{file, text})
			}
		}
	}
	return found
}

// Relative returns text without the project's own folder before any path.
func (r Report) Relative(text string) string {
	dir, err := filepath.Abs(r.dir)
	if err != nil || filepath.Dir(dir) == dir {
		return text
	}
	return strings.ReplaceAll(text, dir+string(filepath.Separator), "")
}
