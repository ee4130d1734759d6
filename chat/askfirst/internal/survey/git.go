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

// askGit returns the paths that are not committed, and the last commits' subjects. A
// repository's configuration can name programs to run, so each such setting is overridden.
func askGit(ctx context.Context, dir string) (changed, commits []string) {
	env := append(os.Environ(), "GIT_OPTIONAL_LOCKS=0", "GIT_NO_LAZY_FETCH=1", "GIT_ALLOW_PROTOCOL=none")
	settings := 0
	set := func(key, value string) {
		env = append(env, fmt.Sprintf("GIT_CONFIG_KEY_%d=%s", settings, key), fmt.Sprintf("GIT_CONFIG_VALUE_%d=%s", settings, value), fmt.Sprint("GIT_CONFIG_COUNT=", settings+1))
		settings++
	}
	git := func(args ...string) ([]string, bool) {
		cmd := exec.CommandContext(ctx, "git", append([]string{"--no-pager"}, args...)...)
		cmd.Dir, cmd.Env, cmd.WaitDelay = dir, env, 50*time.Millisecond
		out, err := cmd.Output()
		return strings.FieldsFunc(string(out), func(r rune) bool { return r == 0 }), err == nil
	}
	set("core.fsmonitor", "")
	set("core.hooksPath", os.DevNull)
	set("log.showSignature", "false")
	names, ok := git("config", "-z", "--name-only", "--list")
	obeyed := false // a git before 2.31 takes no settings this way
	for _, name := range names {
		obeyed = obeyed || name == "log.showsignature" && names[len(names)-1] == name
		if strings.HasPrefix(name, "filter.") {
			set(name, "")
		}
	}
	if !ok || !obeyed {
		return nil, nil
	}
	subjects, _ := git("log", "-z", "--format=%s", fmt.Sprint("-", recentCommits), "--", ".")
	for _, subject := range subjects {
		commits = append(commits, shorten(subject))
	}
	prefix, _ := git("rev-parse", "--show-prefix")
	status, _ := git("status", "-z", "--porcelain", "--no-renames", "--ignore-submodules=all", "--", ".")
	for _, entry := range status {
		name := strings.TrimPrefix(entry[min(len("XY "), len(entry)):], strings.TrimSuffix(strings.Join(prefix, ""), "\n"))
		if name != "" && name[0] != '.' && !strings.Contains(entry[:2], "D") {
			changed = append(changed, strings.TrimSuffix(name, "/"))
		}
	}
	return changed, commits
}
