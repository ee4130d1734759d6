package acp

import (
	"context"
	"errors"
	"fmt"
	"log"
	"strings"
	"testing"
	"time"

	"daehwa/chat"
	"daehwa/chat/agent/internal/agenttest"
	"daehwa/chat/agent/internal/driver"
	"daehwa/chat/internal/chattest"
)

func TestFailedStartSaysWhy(t *testing.T) {
	t.Parallel()
	const remedy = "--via pty"
	for name, test := range map[string]struct {
		method, orders string
		want           []string
	}{
		"exits":           {"initialize", "exit 2 unknown option --acp", []string{"exit status 2", "unknown option --acp"}},
		"prints and ends": {"initialize", script("print Usage: tool FILE", "exit 0"), []string{"Usage: tool FILE", remedy}},
		"echoes":          {"initialize", "echo", []string{"does not speak ACP", remedy}},
		"is newer":        {"initialize", `result {"protocolVersion":7}`, []string{"version 7", remedy}},
		"wants a login":   {"session/new", `error {"code":-32000,"message":"No key"}`, []string{"not logged in (No key)", "log in"}},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := startOf(agenttest.Fake(test.method, test.orders))(t.Context(), func(string) {})
			agenttest.WantError(t, err, test.want...)
		})
	}
}

func TestStartGivesUpOnSilence(t *testing.T) {
	a := New(agenttest.Fake("initialize", "hang"))
	a.greetingWait = 50 * time.Millisecond
	_, err := a.Start(t.Context(), func(string) {})
	agenttest.WantError(t, err, "did not answer in ACP", "--via pty")

	a = New(agenttest.Fake("initialize", script("print Open this link", `result {"protocolVersion":1}`), "session/new", "hang"))
	a.sessionWait = 50 * time.Millisecond
	_, err = a.Start(t.Context(), func(string) {})
	agenttest.WantError(t, err, "opened no session", "Open this link")
}

func TestStartEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := startOf(agenttest.Fake("session/new", script(listFiles, "hang")))(ctx, func(string) { cancel() })
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want the cancellation", err)
	}
}

func TestSessionOutlivesTheContextOfItsStart(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	s, err := startOf(agenttest.Fake())(ctx, func(string) {})
	cancel()
	if err != nil {
		t.Fatal(err)
	}
	defer s.Stop()
	agenttest.Say(t, s, "say fine")
}

// cancelTurn cancels a turn while the fake follows orders, and returns how it ended.
func cancelTurn(t *testing.T, s driver.Session, w *chattest.Writer, orders string) error {
	t.Helper()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	result := agenttest.Begin(ctx, s, w, script("say working", orders))
	w.See(t, "working")
	cancel()
	return agenttest.Await(t, result)
}

func TestAnAgentThatHeedsACancelGoesOn(t *testing.T) {
	t.Parallel()
	const end = `result {"stopReason":"cancelled"}`
	for name, orders := range map[string]string{
		"at once":         script("await session/cancel", end),
		"the second time": script("await session/cancel", "await session/cancel", end),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := openFake(t)
			if err := cancelTurn(t, s, new(chattest.Writer), orders); !errors.Is(err, context.Canceled) || !errors.Is(err, chat.ErrStopped) {
				t.Errorf("got %v, want the cancellation and ErrStopped", err)
			}
			equal(t, "next reply", agenttest.Say(t, s, "say fine").Reply(), "fine")
		})
	}
}

func TestAnAgentThatIgnoresACancelIsStopped(t *testing.T) {
	t.Parallel()
	a, w := newAgent(agenttest.Fake()), new(chattest.Writer)
	a.cancelWait = 50 * time.Millisecond
	s, _ := open(t, a.Start)
	if err := cancelTurn(t, s, w, "hang"); !errors.Is(err, context.Canceled) || errors.Is(err, chat.ErrStopped) {
		t.Errorf("got %v, want the cancellation without ErrStopped", err)
	}
	select {
	case <-s.Done():
	default:
		t.Fatal("the agent outlived the turn")
	}
	w.See(t, "did not heed")
}

func TestDeathInMidTurnKeepsTheReplyAndSaysWhy(t *testing.T) {
	t.Parallel()
	for orders, want := range map[string]string{
		"exit 3 out of memory":  "(exit status 3): out of memory",
		script("close", "hang"): "ended",
		script("bloat", "hang"): "over 10 MiB",
	} {
		s, w := openFake(t), new(chattest.Writer)
		err := agenttest.Await(t, agenttest.Begin(t.Context(), s, w, script("say so far", orders)))
		agenttest.WantError(t, err, want)
		agenttest.Await(t, s.Done())
		equal(t, "error", err.Error(), s.Err().Error())
		equal(t, "reply", w.Reply(), "so far")
		agenttest.WantError(t, agenttest.Await(t, agenttest.Begin(t.Context(), s, w, "say more")), want)
	}
}

func TestARestartResumesOnlyASessionThatCanBeLoaded(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		orders        []string
		turn, resumes bool
	}{
		"after a turn":     {nil, true, true},
		"before any":       {nil, false, false},
		"with no loading":  {[]string{"initialize", `result {"protocolVersion":1}`}, true, false},
		"with only resume": {[]string{"initialize", `result {"protocolVersion":1,"agentCapabilities":{"sessionCapabilities":{"resume":{}}}}`, "session/load", "exit 1"}, true, true},
		"of a lost one":    {[]string{"session/load", script("say old words", `error {"code":-32002,"message":"Not found"}`)}, true, false},
	} {
		t.Run(name, func(t *testing.T) {
			start := startOf(agenttest.Fake(test.orders...))
			first, _ := open(t, start)
			if test.turn {
				agenttest.Say(t, first, "say hello")
			}
			first.Stop()

			second, between := open(t, start)
			heard := agenttest.Say(t, second, "heard").Reply()
			same := strings.Contains(heard, `"sessionId":"`+string(first.(*session).sessionID())+`"`) && !strings.Contains(heard, "session/new")
			if first.Resumed() || second.Resumed() != test.resumes || same != test.resumes {
				t.Errorf("resumed: %v, then %v, want %v; the agent heard:\n%s", first.Resumed(), second.Resumed(), test.resumes, heard)
			}
			if strings.Contains(heard+between.Notes(), "old words") {
				t.Error("the replay was shown")
			}
		})
	}
}

func TestFatalLoadIsNotRepeated(t *testing.T) {
	start := startOf(agenttest.Fake("session/load", "exit 1 damaged"))
	first, _ := open(t, start)
	agenttest.Say(t, first, "say hello")
	first.Stop()
	_, err := start(t.Context(), func(string) {})
	agenttest.WantError(t, err, "damaged")
	if third, _ := open(t, start); third.Resumed() {
		t.Error("it resumed")
	}
}

func TestSDKNeverLogs(t *testing.T) {
	logged := new(chattest.Writer)
	defer log.SetOutput(log.Writer())
	log.SetOutput(logged)
	s := openFake(t)
	agenttest.Say(t, s, script(`print {"jsonrpc":"2.0","id":[]}`, `print {"jsonrpc":"2.0","method":"$/cancel_request"}`, "say fine"))
	equal(t, "log", logged.Reply(), "")
}

func TestLoginUsesAnUnattendedMethodOrSaysHowToLogIn(t *testing.T) {
	const (
		terminal = `{"id":"t","name":"T","type":"terminal","args":["login"]}`
		key      = `{"id":"key","name":"K","type":"env_var","vars":[{"name":"FAKE_KEY"}]}`
		noKey    = `{"id":"none","name":"N","type":"env_var","vars":[{"name":"FAKE_NO_KEY"}]}`
		stored   = `{"id":"stored","name":"S"}`
	)
	t.Setenv("FAKE_KEY", "x")
	for methods, want := range map[string]string{
		terminal + "," + noKey + "," + stored: `authenticate {"methodId":"stored"}`,
		stored + "," + key:                    `authenticate {"methodId":"key"}`,
		terminal:                              "run `agent login` to log in",
		`{"id":"oauth-personal"},` + stored:   "run agent by itself",
		"{\"id\":\"c\",\"description\":\"Run `x auth` in the terminal\"}": "run `x auth` to log in",
	} {
		s, err := startOf(agenttest.Fake("initialize", `result {"protocolVersion":1,"authMethods":[`+methods+`]}`,
			"session/new", `error {"code":-32000,"message":"No"}`))(t.Context(), func(string) {})
		got := fmt.Sprint(err)
		if err == nil {
			got = agenttest.Say(t, s, "heard").Reply()
			s.Stop()
		}
		if !strings.Contains(withAgentName(got), want) {
			t.Errorf("with %s got %s, want %s", methods, got, want)
		}
	}
}
