// Package survey looks at a project's folder. It writes nothing, and runs none
// of the project's code.
package survey

import (
	"context"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"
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
	Summary     string   // the README's first sentence of prose
	Rules       []string // what AGENTS.md forbids
	TestCommand string
	TestSource  string // the file that gives it
	Matches     []string
	Partial     bool     // time ran out before the tree was seen whole
	Changed     []string // not committed yet
	Commits     []string // subjects, newest first
}

// Take surveys dir. rank scores a path: 0 if it is not sought, and lower for a
// likelier one.
func Take(ctx context.Context, dir string, rank func(path string, isDir bool) int) (r Report) {
	ctx, cancel := context.WithTimeout(ctx, budget)
	defer cancel()
	var tasks sync.WaitGroup
	tasks.Go(func() { r.Changed, r.Commits = history(ctx, dir) })
	r.Summary = summary(read(dir, "README.md") + read(dir, "README") + read(dir, "readme.md"))
	r.Rules = rules(read(dir, "AGENTS.md"))
	r.TestCommand, r.TestSource = testCommand(dir)
	if rank != nil {
		r.Matches, r.Partial = search(ctx, dir, rank)
	}
	tasks.Wait()
	return r
}

// read returns the start of a regular file. A link may lead out of the project,
// and a pipe would block.
func read(dir, name string) string {
	path := filepath.Join(dir, name)
	if info, err := os.Lstat(path); err != nil || !info.Mode().IsRegular() {
		return ""
	}
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer file.Close()
	text, _ := io.ReadAll(io.LimitReader(file, maxFileBytes))
	return strings.TrimPrefix(strings.ToValidUTF8(string(text), ""), "\ufeff")
}

func shorten(line string) string {
	runes := []rune(strings.Join(strings.Fields(line), " "))
	if len(runes) > maxLineRunes {
		return string(runes[:maxLineRunes]) + "…"
	}
	return string(runes)
}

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

func rules(agents string) (found []string) {
	forbidding := []string{"do not ", "don't ", "never ", "must not ", "지 마", "지 않는다", "지 말", "금지", "不要", "禁止", "不得", "请勿"}
	for _, line := range prose(agents) {
		lower := strings.ToLower(line)
		if len(found) < maxRules && slices.ContainsFunc(forbidding, func(w string) bool { return strings.Contains(lower, w) }) {
			found = append(found, shorten(strings.TrimLeft(line, "-*+ \t")))
		}
	}
	return found
}

func testCommand(dir string) (command, source string) {
	for line := range strings.Lines(read(dir, "Makefile")) {
		targets, rest, isRule := strings.Cut(line, ":")
		if isRule && line[0] != '\t' && !strings.ContainsAny(targets, "#=") && !strings.HasPrefix(rest, "=") && slices.Contains(strings.Fields(targets), "test") {
			return "make test", "Makefile"
		}
	}
	var manifest struct{ Scripts struct{ Test string } }
	_ = json.Unmarshal([]byte(read(dir, "package.json")), &manifest) // one that is broken has no script
	if script := manifest.Scripts.Test; script != "" && !strings.Contains(script, "no test specified") {
		for _, lock := range [][2]string{{"pnpm-lock.yaml", "pnpm"}, {"yarn.lock", "yarn"}} {
			if read(dir, lock[0]) != "" {
				return lock[1] + " test", "package.json"
			}
		}
		return "npm test", "package.json"
	}
	for _, kind := range [][2]string{{"go.mod", "go test ./..."}, {"Cargo.toml", "cargo test"}, {"pytest.ini", "pytest"}} {
		if read(dir, kind[0]) != "" {
			return kind[1], kind[0]
		}
	}
	return "", ""
}
