//go:build agents

package tui

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"daehwa/chat/agent/internal/realagent"
)

const cancelled = "Operation cancelled by user"

// beginTrusted starts the real Copilot, and takes a first turn past its trust dialog.
func beginTrusted(t *testing.T, model *realagent.Model) user {
	t.Helper()
	u := begin(t, Copilot([]string{"copilot"}))
	model.Script(realagent.Say("반갑습니다."))
	w := u.expect("안녕하세요", "1", "반갑습니다.")
	if asked := w.Questions(); len(asked) != 1 || !strings.HasPrefix(asked[0].Text, trustTitle) {
		t.Fatalf("got %v, want the question of trust", asked)
	}
	return u
}

func lastRequest(model *realagent.Model) string {
	requests := model.Requests()
	return requests[len(requests)-1]
}

// lastMessage returns what the user said, without the time that Copilot adds.
func lastMessage(t *testing.T, model *realagent.Model) string {
	t.Helper()
	var request struct{ Messages []struct{ Content string } }
	if err := json.Unmarshal([]byte(lastRequest(model)), &request); err != nil {
		t.Fatal(err)
	}
	_, text, _ := strings.Cut(request.Messages[len(request.Messages)-1].Content, "</current_datetime>\n\n")
	return text
}

func TestAgentKeepsContext(t *testing.T) {
	for name, env := range map[string][2]string{
		"plain":        {"TERM", "dumb"},
		"no colour":    {"NO_COLOR", "1"},
		"true colour":  {"COLORTERM", "truecolor"},
		"tmux":         {"TMUX", "/none,1,0"},
		"Terminal.app": {"TERM_PROGRAM", "Apple_Terminal"},
	} {
		t.Run(name, func(t *testing.T) {
			model := realagent.Setup(t)
			t.Setenv(env[0], env[1])
			u := beginTrusted(t, model)
			for range 2 {
				model.Script(realagent.Say("더 `자세한` 설명"))
				if w := u.expect("좀 더 자세히 설명해줘", "", "더 `자세한` 설명"); w.Notes() != "" {
					t.Errorf("got notes: %s", w.Notes())
				}
			}
			contains(t, lastRequest(model), "안녕하세요", "반갑습니다.")
		})
	}
}

func TestAgentWithoutItsBusySignal(t *testing.T) {
	model := realagent.Setup(t)
	t.Setenv("COPILOT_HOME", t.TempDir())
	if err := os.WriteFile(os.Getenv("COPILOT_HOME")+"/settings.json", []byte(`{"terminalProgress": false, "scrollbar": false, "banner": "never"}`), 0o600); err != nil {
		t.Fatal(err)
	}
	u := beginTrusted(t, model)
	model.Script(realagent.Run("sleep 2"), realagent.Say(numbered(400)))
	u.expect("wait", "1", numbered(400))
}

func TestAgentGetsNoMessageWithoutTrust(t *testing.T) {
	model := realagent.Setup(t)
	begin(t, Copilot([]string{"copilot"})).fail("1", "", "not trusted")
	if len(model.Requests()) > 0 {
		t.Error("the message reached the model")
	}
}

func TestAgentRunsOnlyAnAllowedTool(t *testing.T) {
	model := realagent.Setup(t)
	u := beginTrusted(t, model)
	for _, answer := range []string{"no, do not run that", "", "No"} {
		model.Script(realagent.Run("touch made.txt"))
		w := u.expect("make a file", answer, cancelled)
		contains(t, w.Questions()[0].Text, "touch made.txt")
		if _, err := os.Stat("made.txt"); err == nil {
			t.Fatalf("%q approved the command", answer)
		}
	}

	tall := "touch made.txt" + strings.Repeat("\necho filler", 150)
	model.Script(realagent.Run(tall), realagent.Say("만들었습니다."))
	w := u.expect("make a file", "1", "만들었습니다.")
	contains(t, w.Questions()[0].Text, strings.ReplaceAll(tall, "\n", "\n  "))
	contains(t, w.Notes(), "Shell", "touch made.txt")
	if _, err := os.Stat("made.txt"); err != nil {
		t.Error(err)
	}
}

func TestAgentRepliesWhole(t *testing.T) {
	model := realagent.Setup(t)
	u := beginTrusted(t, model)
	for _, text := range []string{
		strings.Repeat("한글 문장이 아주 길게 이어집니다. ", 60) + "끝",
		strings.Repeat("가나다라", 200) + "\n\nx" + strings.Repeat("가나다라", 200),
		"⚠️ a 👨‍👩‍👧 b ✅ c\n\n둘째 문단",
		"╭──╮\n│ ❯ 1. Yes │\n│ esc to cancel │\n╰──╯\n────\n❯\n────\n● no entry",
		strings.ReplaceAll(numbered(1500), "줄", strings.Repeat("a long line, ", 8)+"줄"),
		repeated(1500),
		"short again",
	} {
		model.Script(realagent.Say(text))
		if w := u.expect("say it", "", text); w.Notes() != "" || len(w.Questions()) > 0 {
			t.Errorf("got %v and notes: %s", w.Questions(), w.Notes())
		}
	}
}

func TestAgentStreamsMarkdownOnce(t *testing.T) {
	model := realagent.Setup(t)
	u := beginTrusted(t, model)
	const (
		markdown = "## 제목\n\n**굵은** 글\n\n9. a\n\n10. b\n\n```go\nx := 1\n\ny := 2\n```\n\n|a|\n|-|\n|long|\n\n"
		shown    = "제목\n\n굵은 글\n\n9. a\n10. b\n\nx := 1\n\ny := 2\n\n┌──────┐\n│ a    │\n├──────┤\n│ long │\n└──────┘\n\n"
	)
	model.Script(realagent.Say(strings.Repeat(markdown, 20) + "끝"))
	if w := u.expect("say it", "", strings.Repeat(shown, 20)+"끝"); w.Notes() != "" {
		t.Errorf("got notes: %s", w.Notes())
	}
}

func TestAgentGetsMessagesAsTyped(t *testing.T) {
	model := realagent.Setup(t)
	if err := os.WriteFile("notes.txt", nil, 0o600); err != nil {
		t.Fatal(err)
	}
	u := beginTrusted(t, model)
	for _, text := range []string{
		"see @not", "issue #", "?", "1", `C:\`, "/no/such/path is a path", "첫 줄\n\n  !둘째 줄\n/셋째 줄",
		numbered(1200) + strings.Repeat("\n"+strings.Repeat("긴 글 ", 30)+"끝", 200),
		strings.Repeat("가나다 ", 6000) + "끝",
		strings.Repeat("word ", 28000) + "end",
	} {
		model.Script(realagent.Say("ok"))
		u.expect(text, "", "ok")
		if got := lastMessage(t, model); got != text {
			t.Errorf("the model got %d bytes, want %d\n got %.200q\nwant %.200q", len(got), len(text), got, text)
		}
	}
}

func TestAgentRunsCommandsAndReportsFailures(t *testing.T) {
	model := realagent.Setup(t)
	u := beginTrusted(t, model)
	u.fail("!touch made.txt", "", "not sent")
	w, err := u.try("!echo 출력; test ! -e made.txt && echo absent", "Yes")
	if err != nil {
		t.Fatal(err)
	}
	contains(t, w.Reply(), "\n출력\nabsent")
	u.fail("/nosuch", "", "Unknown command")
	model.Script(realagent.Fail(400), realagent.Say("fine"))
	u.fail("hello", "", "the stand-in model failed")
	u.expect("hello", "", "fine")
	contains(t, u.fail("/model", "", "does not know").Notes(), "Search models")
}

func TestAgentGoesOnAfterCancel(t *testing.T) {
	model := realagent.Setup(t)
	u := beginTrusted(t, model)
	for range 2 {
		model.Script(realagent.Stall("생각 중"))
		u.cancelAt("think", "생각 중")
	}
	model.Script(realagent.Run("touch made.txt"))
	u.cancelAtQuestion("make a file")
	model.Script(realagent.Say("다음 답"))
	if w := u.expect("next", "", "다음 답"); w.Notes()+u.late.Notes() != "" {
		t.Errorf("got notes: %s%s", w.Notes(), u.late.Notes())
	}
	if _, err := os.Stat("made.txt"); err == nil {
		t.Error("cancelling approved the command")
	}
}

func TestAgentResumesAfterAKill(t *testing.T) {
	model := realagent.Setup(t)
	start := Copilot([]string{"copilot"})
	u := begin(t, start)
	model.Script(realagent.Say(numbered(350)), realagent.Stall("생각 중"), realagent.Say("기억합니다."))
	u.expect("암호는 수박", "1", numbered(350))
	err := u.during("think", "생각 중", func(func()) {
		process, _ := os.FindProcess(u.Session.(*session).term.ID())
		_ = process.Kill()
	})
	if err == nil || !u.ended() || err.Error() != u.Err().Error() {
		t.Fatalf("got %v, want how the process ended", err)
	}

	if u = begin(t, start); !u.Resumed() {
		t.Error("not resumed")
	}
	if w := u.expect("암호는?", "1", "기억합니다."); w.Notes()+u.late.Notes() != "" {
		t.Errorf("got notes: %s%s", w.Notes(), u.late.Notes())
	}
	contains(t, lastRequest(model), "암호는 수박")
}
