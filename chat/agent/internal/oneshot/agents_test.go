//go:build agents

package oneshot

import (
	"context"
	"errors"
	"os"
	"strings"
	"testing"

	"daehwa/chat/agent/internal/agenttest"
	"daehwa/chat/agent/internal/realagent"
	"daehwa/chat/internal/chattest"
)

func copilot(t *testing.T, args ...string) (*realagent.Model, *Responder) {
	model := realagent.Setup(t)
	r := New(Options{
		Command:     append([]string{"copilot", "-s"}, args...),
		SessionArgs: func(id string) []string { return []string{"--session-id", id} },
	})
	t.Cleanup(func() { _ = r.Close() })
	return model, r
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
	for name, args := range map[string][]string{"input": nil, "argument": {"-p", "{}"}} {
		t.Run(name, func(t *testing.T) {
			const first = "고루틴은 가벼운 스레드입니다.\n\n```go\ngo f()\n```"
			model, r := copilot(t, args...)
			model.Script(realagent.Say(first))
			if got := agenttest.Say(t, r, "- 고루틴이 뭐야?").Reply(); got != first {
				t.Errorf("got %q, want %q", got, first)
			}
			agenttest.Say(t, r, "좀 더 자세히 설명해줘")
			lastRequestHolds(t, model, "- 고루틴이 뭐야?", "가벼운 스레드입니다", "좀 더 자세히 설명해줘")
		})
	}
}

func TestAgentGoesOnAfterCancelAndFailure(t *testing.T) {
	model, r := copilot(t)
	model.Script(realagent.Say("Noted: tangerine."), realagent.Stall("Let me think about it"), realagent.Fail(400))
	agenttest.Say(t, r, "remember a word")

	ctx, cancel := context.WithCancel(t.Context())
	w := new(chattest.Writer)
	result := agenttest.Begin(ctx, r, w, "take your time")
	w.See(t, "Let me")
	cancel()
	if err := agenttest.Await(t, result); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want the cancellation", err)
	}
	agenttest.WantError(t, turnError(t, r, "hello"), "the stand-in model failed")

	agenttest.Say(t, r, "what was it?")
	lastRequestHolds(t, model, "remember a word", "Noted: tangerine.")
}

func TestAgentRunsNothingUnasked(t *testing.T) {
	model, r := copilot(t)
	model.Script(realagent.Run("touch made.txt"))
	agenttest.Say(t, r, "!touch made.txt")
	if _, err := os.Stat("made.txt"); err == nil {
		t.Error("the command ran")
	}
}
