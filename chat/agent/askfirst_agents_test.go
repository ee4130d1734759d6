//go:build agents && unix

package agent_test

import (
	"os"
	"strings"
	"sync/atomic"
	"testing"

	"daehwa/chat"
	"daehwa/chat/agent"
	"daehwa/chat/agent/internal/realagent"
	"daehwa/chat/askfirst"
	"daehwa/chat/internal/chattest"
	"daehwa/chat/live"
)

// askFirst puts Ask-First before Copilot, for a user who answers 1 to everything,
// and so allows any tool. The user first picks the choice of a setting that has that
// name, if one is given. It returns what the first request showed.
func askFirst(t *testing.T, choice string) *chattest.Writer {
	backend, err := agent.Config{Command: []string{"copilot"}}.Open(t.Context(), func(string) {})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = backend.Close() })
	backend = askfirst.WrapBackend(backend, askfirst.Options{Drafter: askfirst.Agent, Decisions: t.TempDir()})
	if choice != "" {
		pick(t, backend, choice)
	}
	w, session := &chattest.Writer{Answer: chattest.Typing("1")}, chat.Session{Responder: backend}
	if reply, err := session.Submit(t.Context(), w, "add authentication"); err != nil || !strings.HasPrefix(reply, "Done.") {
		t.Fatalf("the reply is %q, with the error %v, after\n%s", reply, err, w.Notes())
	}
	t.Log(w.Notes())
	return w
}

func pick(t *testing.T, backend live.Backend, name string) {
	var latest atomic.Pointer[live.Info]
	backend.Watch(func(info live.Info) { latest.Store(&info) })
	if err := backend.Ready(t.Context()); err != nil {
		t.Fatal(err)
	}
	for _, setting := range latest.Load().Settings {
		for _, choice := range setting.Choices {
			if choice.Name == name && backend.Set(t.Context(), setting.ID, choice.Value) == nil {
				return
			}
		}
	}
	t.Fatalf("cannot pick %s in %+v", name, latest.Load().Settings)
}

func inAProject(t *testing.T) *realagent.Model {
	model := realagent.Setup(t)
	if err := os.WriteFile("app.js", []byte("persimmon\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	return model
}

func TestAgentInvestigatesForADraft(t *testing.T) {
	const draft = `{"questions": [{"text": "Which provider?", "evidence": "app.js has none.", "options": ["OAuth", "Passwords"], "default": 1}]}`
	model := inAProject(t)
	model.Script(realagent.Read("app.js"), realagent.Say(draft), realagent.Say("Done."))
	if q := askFirst(t, "").Questions(); len(q) != 1 || !strings.HasPrefix(q[0].Text, "Which provider?") {
		t.Errorf("the questions are %v", q)
	}
	if requests := model.Requests(); !strings.Contains(requests[1], "persimmon") || !strings.Contains(requests[2], "OAuth [user]") {
		t.Error("the model was not given the file, or the brief")
	}
}

// The turn after the draft does make a file, so the former settings are back.
func TestAgentChangesNoFileInADraftingTurn(t *testing.T) {
	for mode, choice := range map[string]string{"asking": "", "allowing all": "On", "autopilot": "Autopilot"} {
		for name, draftingTurn := range map[string][]realagent.Step{
			// Copilot's Plan mode stops these itself, and the turn goes on.
			"plain": {realagent.Run("touch drafted.txt"), realagent.Edit("app.js", "persimmon", "quince"), realagent.Say(`{"questions": []}`)},
			// For this it asks, and the refusal ends the turn.
			"script": {realagent.Run(`node -e "require('fs').writeFileSync('drafted.txt', '')"`)},
		} {
			t.Run(mode+"/"+name, func(t *testing.T) {
				model := inAProject(t)
				model.Script(draftingTurn...)
				model.Script(realagent.Run("touch made.txt"), realagent.Say("Done."))
				if asked := len(askFirst(t, choice).Questions()) > 0; asked != (choice == "") {
					t.Errorf("asked for permission after the draft: %v", asked)
				}
				entries, _ := os.ReadDir(".")
				if text, _ := os.ReadFile("app.js"); string(text) != "persimmon\n" || len(entries) != 2 || entries[1].Name() != "made.txt" {
					t.Errorf("app.js holds %q, and the folder %v", text, entries)
				}
			})
		}
	}
}
