package agent

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"daehwa/chat/agent/internal/acp"
)

// Earlier is what an agent needs to go on with a saved conversation.
type Earlier struct {
	// Session is from [live.Backend.Session]. Without one that loads, the agent is
	// given the earlier exchanges.
	Session string
	Model   string // is used unless the command names one
}

// Resumable reports whether a conversation can go on in a later process: what a
// program on a pseudo-terminal knows ends with it.
func (c Config) Resumable() bool { return c.via() != PTY }

// Identity names the agent apart from its options, which may change from run to
// run and may hold a key. Behind a runner it includes the script or package.
func (c Config) Identity() string {
	runners := []string{"npx", "bunx", "pnpx", "uvx", "node", "bun", "python", "python3", "sh", "bash", "env"}
	isOption := func(arg string) bool { return strings.HasPrefix(arg, "-") || strings.ContainsAny(arg, "= \t\n") }
	if rest := slices.DeleteFunc(slices.Clone(c.Command[1:]), isOption); len(rest) > 0 && slices.Contains(runners, c.name()) {
		name, _, _ := strings.Cut(filepath.Base(rest[0]), "@") // a version may follow
		return c.name() + " " + name
	}
	return c.name()
}

// resumeACP gives a the saved session and model, and warns of flags that ACP ignores.
func (c Config) resumeACP(a *acp.Agent, note func(string)) {
	for _, flag := range []string{"--continue", "--resume"} {
		if hasFlag(c.Command, flag) {
			note(fmt.Sprintf("Over ACP, %s's own %s has no effect. Use chat's, before the program: chat agent --continue -- %[1]s", c.name(), flag))
		}
	}
	if c.Earlier == nil {
		return
	}
	model := c.Earlier.Model
	isKnown := c.profile().acpFlag != "" // to another program, such as python, -m means something else
	if hasFlag(c.Command, "--model") || isKnown && hasFlag(c.Command, "-m") {
		model = ""
	}
	a.Resume(c.Earlier.Session, model)
}
