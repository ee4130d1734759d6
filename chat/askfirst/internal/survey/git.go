package survey

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"time"
)

const recentCommits = 5

// askGit returns the paths that are not committed, and the last commits' subjects.
func askGit(ctx context.Context, dir string) (changed, commits []string) {
	git := gitRunner{dir: dir, env: append(os.Environ(), "GIT_OPTIONAL_LOCKS=0", "GIT_NO_LAZY_FETCH=1", "GIT_ALLOW_PROTOCOL=none")}
	printed, inRepository := git.run(ctx, "rev-parse", "--show-prefix") // which runs no other program
	if !inRepository || !git.disablePrograms(ctx) {
		return nil, nil
	}
	subjects, _ := git.run(ctx, "log", "-z", "--format=%s", fmt.Sprint("-", recentCommits), "--", ".")
	for _, subject := range subjects {
		commits = append(commits, shorten(subject))
	}
	prefix := strings.TrimSuffix(strings.Join(printed, ""), "\n")
	status, _ := git.run(ctx, "status", "-z", "--porcelain", "--no-renames", "--ignore-submodules=all", "--", ".")
	for _, entry := range status {
		name := strings.TrimPrefix(entry[min(len("XY "), len(entry)):], prefix)
		if name != "" && name[0] != '.' && !strings.Contains(entry[:2], "D") { // neither hidden nor deleted
			changed = append(changed, strings.TrimSuffix(name, "/"))
		}
	}
	return changed, commits
}

// A gitRunner runs git in one folder.
type gitRunner struct {
	dir       string
	env       []string
	overrides int // how many settings env holds
}

// run returns git's output, split at each NUL.
func (g *gitRunner) run(ctx context.Context, args ...string) (fields []string, ok bool) {
	cmd := exec.CommandContext(ctx, "git", append([]string{"--no-pager"}, args...)...)
	cmd.Dir, cmd.Env, cmd.WaitDelay = g.dir, g.env, 50*time.Millisecond
	out, err := cmd.Output()
	return strings.FieldsFunc(string(out), func(r rune) bool { return r == 0 }), err == nil
}

// disablePrograms overrides each setting with which a repository can name a program
// to run. It reports false for a git before 2.31, which takes no settings this way.
func (g *gitRunner) disablePrograms(ctx context.Context) bool {
	g.override("core.fsmonitor", "")
	g.override("core.hooksPath", os.DevNull)
	g.override("log.showSignature", "false")
	names, ok := g.run(ctx, "config", "-z", "--name-only", "--list")
	for _, name := range names {
		if strings.HasPrefix(name, "filter.") {
			g.override(name, "")
		}
	}
	return ok && len(names) > 0 && names[len(names)-1] == "log.showsignature" // overrides are listed last
}

func (g *gitRunner) override(key, value string) {
	n := g.overrides
	g.overrides++
	g.env = append(g.env, fmt.Sprintf("GIT_CONFIG_KEY_%d=%s", n, key), fmt.Sprintf("GIT_CONFIG_VALUE_%d=%s", n, value), fmt.Sprint("GIT_CONFIG_COUNT=", g.overrides))
}
