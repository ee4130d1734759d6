package agent

import (
	"strings"
	"testing"

	"daehwa/chat/agent/internal/acp"
	"daehwa/chat/internal/chattest"
)

func TestIdentityLeavesOutOptions(t *testing.T) {
	for command, want := range map[string]string{
		"/usr/bin/copilot --model x":        "copilot",
		"my-agent --key secret":             "my-agent",
		"npx -y @zed/codex-acp@0.16.0":      "npx codex-acp",
		"env KEY=secret tools/agent.py run": "env agent.py",
	} {
		if got := (Config{Command: strings.Fields(command)}).Identity(); got != want {
			t.Errorf("%s is %q, want %q", command, got, want)
		}
	}
}

func TestAnAgentsOwnResumeFlagGetsANoteAboutOurs(t *testing.T) {
	var w chattest.Writer
	c := Config{Command: []string{"copilot", "--resume=abc"}}
	c.resumeACP(acp.New(c.Command), w.Note)
	w.See(t, "own --resume has no effect. Use chat's, before the program: chat agent --continue -- copilot")
}

func TestASavedConversationIsResumedOrRepeated(t *testing.T) {
	for resumes, want := range map[bool]string{true: "resumed its session", false: "is given the conversation so far"} {
		withSupervisor(t, func(a *rig) {
			a.resumes, a.earlier, a.sessionID = resumes, &Earlier{Session: "old"}, func() string { return "present" }
		}, func(a *rig) {
			a.session.Record("a quince", "noted", nil)
			before, w := a.keptSession(), new(chattest.Writer)
			prompt, err := a.session.Submit(a.t.Context(), w, "which fruit?")
			if err != nil || strings.Contains(prompt, "quince") == resumes || !strings.Contains(w.Notes(), want) {
				a.t.Errorf("the prompt is %q, with the notes %q and the error %v", prompt, w.Notes(), err)
			}
			if before != "old" || a.keptSession() != "present" {
				a.t.Errorf("the session is %q, and then %q", before, a.keptSession())
			}
		})
	}
}
