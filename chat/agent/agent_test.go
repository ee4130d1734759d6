package agent

import (
	"context"
	"slices"
	"testing"
)

func TestTheCommandDecidesHowAnAgentIsDriven(t *testing.T) {
	for _, test := range []struct {
		config Config
		via    Via
		isREPL bool
	}{
		{Config{Command: []string{"/opt/bin/copilot"}}, ACP, false},
		{Config{Command: []string{"Gemini.cmd"}}, ACP, false},
		{Config{Command: []string{"copilot"}, Via: PTY}, PTY, false},
		{Config{Command: []string{"opencode"}}, ACP, false},
		{Config{Command: []string{"qwen", "-m", "x"}}, ACP, false},
		{Config{Command: []string{"claude-code-acp.cmd"}}, ACP, false},
		{Config{Command: []string{"npx", "-y", "@zed-industries/codex-acp@0.16.0"}}, ACP, false},
		{Config{Command: []string{"goose", "acp"}}, ACP, false},
		{Config{Command: []string{"other", "--acp"}}, ACP, false},
		{Config{Command: []string{"sqlite3", "acp"}, Via: PTY}, PTY, true},
		{Config{Command: []string{"sqlite3", "notes-acp.db"}}, PTY, true},
		{Config{Command: []string{"python3.13"}}, PTY, true},
		{Config{Command: []string{"cat"}, Via: Exec}, Exec, false},
	} {
		if c := test.config; c.via() != test.via || c.IsREPL() != test.isREPL || c.Validate() != nil {
			t.Errorf("%v: via %s, REPL %t, error %v", c, c.via(), c.IsREPL(), c.Validate())
		}
	}
}

func TestTheUsersFlagsAreNotDoubled(t *testing.T) {
	copilot := profileOf("copilot")
	if got := withFlag([]string{"copilot", "--model", "x"}, copilot.acpFlag); !slices.Equal(got, []string{"copilot", "--acp", "--model", "x"}) {
		t.Errorf("got %q", got)
	}
	if got := withFlag([]string{"copilot", "--acp"}, copilot.acpFlag); !slices.Equal(got, []string{"copilot", "--acp"}) {
		t.Errorf("got %q", got)
	}
}

func TestASessionThatTheUserChoseIsNotReplaced(t *testing.T) {
	copilot := profileOf("copilot")
	for _, flag := range []string{"--resume=7", "-r", "--continue", "--connect", "--session-id"} {
		command := []string{"copilot", flag}
		if got := copilot.sessionArgsFor(command)("id"); got != nil {
			t.Errorf("got %q beside %s", got, flag)
		}
		if copilot.unlessResuming(command, func(context.Context) error { return nil })(t.Context()) == nil {
			t.Errorf("a new conversation was reported, though %s would resume the old one", flag)
		}
	}
}
