//go:build agents && unix

package acp

import (
	"context"
	"errors"
	"os"
	"path"
	"strings"
	"syscall"
	"testing"

	"daehwa/chat"
	"daehwa/chat/agent/internal/agenttest"
	"daehwa/chat/agent/internal/driver"
	"daehwa/chat/agent/internal/realagent"
	"daehwa/chat/internal/chattest"
)

func withEachAgent(t *testing.T, test func(*testing.T, *realagent.Model, driver.Start)) {
	for _, command := range [][]string{{"copilot", "--acp"}, {"gemini", "--acp", "--skip-trust"}} {
		t.Run(command[0], func(t *testing.T) { test(t, realagent.Setup(t), New(command).Start) })
	}
}

func lastRequestHolds(t *testing.T, model *realagent.Model, texts ...string) {
	t.Helper()
	requests := model.Requests()
	for _, text := range texts {
		if !strings.Contains(requests[len(requests)-1], text) {
			t.Errorf("the last request lacks %q", text)
		}
	}
}

func TestAgentKeepsContext(t *testing.T) {
	withEachAgent(t, func(t *testing.T, model *realagent.Model, start driver.Start) {
		const first = "고루틴은 가벼운 스레드입니다.\n\n```go\ngo f()\n```"
		model.Script(realagent.Say(first), realagent.Say("스택이 작습니다."))
		s, _ := open(t, start)
		equal(t, "reply", agenttest.Say(t, s, "고루틴이 뭐야?").Reply(), first)
		equal(t, "reply", agenttest.Say(t, s, "좀 더 자세히 설명해줘").Reply(), "스택이 작습니다.")
		lastRequestHolds(t, model, "고루틴이 뭐야?", "가벼운 스레드입니다", "좀 더 자세히 설명해줘")
	})
}

func TestAgentRunsOnlyAnAllowedTool(t *testing.T) {
	withEachAgent(t, func(t *testing.T, model *realagent.Model, start driver.Start) {
		s, _ := open(t, start)
		for _, input := range []string{"", "no, do not run that", "1"} {
			model.Script(realagent.Run("touch made.txt"))
			w := sayAnswering(t, s, "make a file", chattest.Typing(input))
			t.Logf("%v\n> %s\n%s", w.Questions(), input, w.Notes())
			if q := w.Questions(); len(q) != 1 || !strings.Contains(q[0].Text, "touch made.txt") {
				t.Errorf("got the questions %v, want one that shows the command", q)
			}
			equal(t, "call", lastTool(t, w).Summary(), "touch made.txt")
			if _, err := os.Stat("made.txt"); (err == nil) != (input == "1") {
				t.Fatalf("after the answer %q, looking for the file gave %v", input, err)
			}
		}
	})
}

func TestAgentGoesOnAfterCancel(t *testing.T) {
	withEachAgent(t, func(t *testing.T, model *realagent.Model, start driver.Start) {
		s, _ := open(t, start)
		for _, step := range []realagent.Step{realagent.Stall("Let me think about it"), realagent.Run("touch made.txt")} {
			model.Script(step)
			ctx, cancel := context.WithCancel(t.Context())
			w := new(chattest.Writer)
			w.Answer = func(ctx context.Context, _ chat.Question) (chat.Answer, error) {
				w.Status("Let me ask")
				<-ctx.Done()
				return chat.Answer{}, ctx.Err()
			}
			result := agenttest.Begin(ctx, s, w, "take your time")
			w.See(t, "Let me")
			cancel()
			if err := agenttest.Await(t, result); !errors.Is(err, context.Canceled) {
				t.Errorf("got %v, want the cancellation", err)
			}
			model.Script(realagent.Say("Here I am."))
			equal(t, "next reply", agenttest.Say(t, s, "still there?").Reply(), "Here I am.")
		}
		if _, err := os.Stat("made.txt"); err == nil {
			t.Error("the cancelled tool ran")
		}
	})
}

func TestAgentResumesAfterDeath(t *testing.T) {
	withEachAgent(t, func(t *testing.T, model *realagent.Model, start driver.Start) {
		model.Script(realagent.Say("Noted: tangerine."), realagent.Stall("Let me think about it"), realagent.Say("A fruit."), realagent.Say("Yes."))
		s, _ := open(t, start)
		agenttest.Say(t, s, "remember a word")
		w := new(chattest.Writer)
		result := agenttest.Begin(t.Context(), s, w, "take your time")
		w.See(t, "Let me")
		if err := syscall.Kill(-s.(*session).ID(), syscall.SIGKILL); err != nil {
			t.Fatal(err)
		}
		agenttest.WantError(t, agenttest.Await(t, result), "killed")

		for _, reply := range []string{"A fruit.", "Yes."} { // the second time, after a Stop
			s, between := open(t, start)
			if !s.Resumed() {
				t.Fatal("it did not resume")
			}
			w = agenttest.Say(t, s, "what was it?")
			equal(t, "all that was shown", between.Notes()+w.Notes()+w.Reply(), reply)
			lastRequestHolds(t, model, "remember a word", "Noted: tangerine.")
			s.Stop()
		}
		lastRequestHolds(t, model, "A fruit.")
	})
}

func TestAgentReportsAModelError(t *testing.T) {
	withEachAgent(t, func(t *testing.T, model *realagent.Model, start driver.Start) {
		model.Script(realagent.Fail(400))
		s, _ := open(t, start)
		w := new(chattest.Writer)
		const why = "the stand-in model failed"
		err := agenttest.Await(t, agenttest.Begin(t.Context(), s, w, "hello"))
		if path.Base(t.Name()) != "copilot" {
			agenttest.WantError(t, err, "failed: "+why)
		} else if err != nil || !strings.Contains(w.Reply(), why) { // Copilot gives the error as its reply
			t.Errorf("got the reply %q and the error %v, want %q in the reply", w.Reply(), err, why)
		}
	})
}

func TestAgentWantsALogin(t *testing.T) {
	withEachAgent(t, func(t *testing.T, _ *realagent.Model, start driver.Start) {
		for _, name := range []string{"COPILOT_OFFLINE", "COPILOT_PROVIDER_BASE_URL", "GEMINI_API_KEY"} {
			t.Setenv(name, "")
		}
		_, err := start(t.Context(), func(string) {})
		agenttest.WantError(t, err, "is not logged in")
	})
}

func TestAgentTakesABangForText(t *testing.T) {
	withEachAgent(t, func(t *testing.T, model *realagent.Model, start driver.Start) {
		s, _ := open(t, start)
		agenttest.Say(t, s, "!touch made.txt")
		if _, err := os.Stat("made.txt"); err == nil {
			t.Fatal("the message ran as a command")
		}
		lastRequestHolds(t, model, "!touch made.txt")
	})
}
