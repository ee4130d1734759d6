//go:build agents && unix

package agent

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"daehwa/chat"
	"daehwa/chat/agent/internal/realagent"
	"daehwa/chat/internal/chattest"
	"daehwa/chat/live"
)

// A user works with a real agent through a Conversation, as a view does.
type user struct {
	*testing.T
	*live.Conversation
	model *realagent.Model
}

// await answers each question with input, until the conversation is at rest and done holds.
func (u user) await(input string, done func(live.Snapshot) bool) live.Snapshot {
	u.Helper()
	for timeout := time.After(chattest.Patience); ; {
		changed, now := u.Changed(), u.Snapshot()
		if q := now.Question; q != nil {
			answer, _ := q.Parse(input) // any text is an answer
			u.must(u.Answer(q.ID, answer))
		} else if !now.Busy() && done(now) {
			return now
		}
		select {
		case <-changed:
		case <-timeout:
			u.Fatalf("waited in vain, at %+v", now)
		}
	}
}

// say runs a turn and any that follow from it, and returns the last tool call.
func (u user) say(text, answer string, attachments ...chat.Attachment) (last *chat.Tool) {
	u.Helper()
	first := u.Snapshot().Len()
	u.must(u.SubmitWith(text, attachments))
	for _, e := range u.await(answer, func(live.Snapshot) bool { return true }).Settled[first:] {
		u.Log(e.Text)
		if e.State != live.Done {
			u.Errorf("the turn failed at %q", e.Text)
		}
		if tool, ok := e.Event.(*chat.Tool); ok {
			last = tool
		}
	}
	return last
}

func (u user) must(err error) {
	u.Helper()
	if err != nil {
		u.Fatal(err)
	}
}

func (u user) modelWasTold(text string) bool {
	requests := u.model.Requests()
	return strings.Contains(requests[len(requests)-1], text)
}

func (u user) edit() {
	path, _ := filepath.Abs("a.txt")
	u.must(os.WriteFile(path, []byte("1\n2\n3\n4\n5\n6\n7\n8\nold nine\n10\n"), 0o600))
	u.model.Script(realagent.Read(path), realagent.Edit(path, "old nine", "new nine"), realagent.Say("Edited."))
	const want = "a.txt +1 -1\n@@ -6,5 +6,5 @@\n 6\n 7\n 8\n-old nine\n+new nine\n 10"
	if tool := u.say("edit it", "1"); tool == nil || tool.State != chat.Done || len(tool.Diffs) != 1 || tool.Diffs[0].String() != want {
		u.Errorf("the edit is %#v", tool)
	}
}

func (u user) failACommand(want string) {
	u.model.Script(realagent.Run("sh -c 'sleep 1; echo bro''ken; exit 3'"), realagent.Say("It failed."))
	if tool := u.say("build it", "1"); tool == nil || !strings.HasSuffix(tool.String(), want) || strings.TrimSpace(tool.Output) != "broken" {
		u.Errorf("the command is %#v", tool)
	}
}

func (u user) refuseWithWords() {
	u.model.Script(realagent.Run("touch made.txt"))
	tool := u.say("make a file", "no, use a tangerine")
	if _, err := os.Stat("made.txt"); err == nil || tool == nil || tool.State != chat.Refused || !u.modelWasTold("use a tangerine") {
		u.Errorf("the call is %#v, and looking for the file gave %v", tool, err)
	}
}

func (u user) changeMode() {
	mode, _ := u.Snapshot().Info.Setting(live.Mode)
	at := slices.IndexFunc(mode.Choices, func(c live.Choice) bool { return c.ReadOnly })
	if at < 0 {
		u.Fatalf("no mode is read-only: %+v", mode)
	}
	u.must(u.Set(mode.ID, mode.Choices[at].Value))
	u.await("", func(now live.Snapshot) bool {
		return slices.ContainsFunc(now.Settled, func(e live.Entry) bool { return e.Text == mode.Name+": "+mode.Choices[at].Name+"." })
	})
}

func (u user) beginAnew() {
	u.must(u.New())
	u.must(os.WriteFile("b.txt", []byte("a persimmon"), 0o600))
	u.say("read this", "", chat.Attachment{Name: "b.txt", MIME: "text/plain", Data: []byte("a persimmon")})
	if mode, _ := u.Snapshot().Info.Setting(live.Mode); u.modelWasTold("tangerine") || !mode.Current().ReadOnly {
		u.Errorf("the context was kept, or the mode is %s", mode.Value)
	}
	if !u.modelWasTold("b.txt") {
		u.Error("the attachment did not reach the model")
	}
}

func TestAgentIsSeenAndSteered(t *testing.T) {
	const exit3 = "(exit 3)"
	for _, test := range []struct {
		command      []string
		failure      string
		unrestricted []string
	}{
		{[]string{"copilot"}, exit3, []string{"Autopilot", "On"}},
		{[]string{"gemini", "--skip-trust"}, "exit 3'", []string{"YOLO"}}, // it tells of no exit status
		{[]string{"opencode"}, exit3, nil},
		{[]string{"qwen"}, exit3, []string{"YOLO"}},
		{[]string{"claude-code-acp"}, exit3, nil},
		{[]string{"codex-acp"}, exit3, []string{"Full Access"}},
	} {
		t.Run(test.command[0], func(t *testing.T) {
			u := user{T: t, model: realagent.Setup(t)}
			var err error
			u.Conversation, err = live.Start(t.Context(), Config{Command: test.command}.Open)
			u.must(err)
			defer u.Close()
			if test.command[0] == "codex-acp" { // in any other mode it edits in a sandbox, which a container may not allow
				u.await("", func(now live.Snapshot) bool { return len(now.Info.Settings) > 0 })
				u.must(u.Set("mode", "full-access"))
				u.edit()
				u.must(u.Set("mode", "auto"))
			} else {
				u.edit()
			}
			u.failACommand(test.failure)
			u.refuseWithWords()
			u.changeMode()
			u.beginAnew()

			var unrestricted []string
			for _, s := range u.Snapshot().Info.Settings {
				for _, c := range s.Choices {
					if c.Unrestricted && c.Value != "bypassPermissions" { // Claude Code does not offer this mode to root
						unrestricted = append(unrestricted, c.Name)
					}
				}
			}
			if !slices.Equal(unrestricted, test.unrestricted) {
				t.Errorf("%q allow every tool, want %q", unrestricted, test.unrestricted)
			}
		})
	}
}
