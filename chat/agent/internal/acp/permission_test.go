package acp

import (
	"context"
	"errors"
	"strings"
	"testing"

	"daehwa/chat"
	"daehwa/chat/agent/internal/agenttest"
	"daehwa/chat/internal/chattest"
)

const (
	// The ids contradict the kinds and the order is shuffled, so only the kinds can be relied on.
	options = `[{"optionId":"w","name":"Never","kind":"reject_always"},{"optionId":"no","name":"Always","kind":"allow_always"},` +
		`{"optionId":"allow","name":"Deny","kind":"reject_once"},{"optionId":"x","name":"Novel","kind":"novelty"},{"optionId":"deny","name":"Once","kind":"allow_once"}]`
	removeAll = `"title":"Tidy up","kind":"execute","rawInput":{"command":"rm -r data"}`

	allowed   = `{"outcome":{"optionId":"deny","outcome":"selected"}}`
	refused   = `{"outcome":{"optionId":"allow","outcome":"selected"}}`
	cancelled = `{"outcome":{"outcome":"cancelled"}}`
)

type answerFunc = func(context.Context, chat.Question) (chat.Answer, error)

// ask returns the orders that make the fake ask permission, and reply with the answer.
func ask(toolCall, options string) string {
	return script(`call session/request_permission {"sessionId":"s","toolCall":{"toolCallId":"1",`+toolCall+`},"options":`+options+`}`, "await")
}

func sayAnswering(t *testing.T, r chat.Responder, orders string, with answerFunc) *chattest.Writer {
	t.Helper()
	w := &chattest.Writer{Answer: with}
	if err := agenttest.Await(t, agenttest.Begin(t.Context(), r, w, orders)); err != nil {
		t.Fatal(err)
	}
	return w
}

func TestOnlyAChoiceAllows(t *testing.T) {
	giving := func(a chat.Answer, err error) answerFunc {
		return func(context.Context, chat.Question) (chat.Answer, error) { return a, err }
	}
	s := openFake(t)
	for name, test := range map[string]struct {
		with answerFunc
		want string
	}{
		"its number":      {chattest.Typing("1"), allowed},
		"its name":        {chattest.Typing("once"), allowed},
		"always":          {chattest.Typing("2"), strings.Replace(allowed, "deny", "no", 1)},
		"Enter":           {chattest.Typing(""), refused},
		"a refusal":       {chattest.Typing("no, do not run that"), refused},
		"other text":      {chattest.Typing("yes"), refused},
		"another number":  {chattest.Typing("9"), refused},
		"nobody":          {nil, refused},
		"an assumed one":  {giving(chat.Answer{Choice: 1, Assumed: true}, nil), refused},
		"an error":        {giving(chat.Answer{Choice: 1}, errors.New("gone")), refused},
		"an absurd thing": {giving(chat.Answer{Choice: 99}, nil), refused},
	} {
		w := sayAnswering(t, s, ask(removeAll, options), test.with)
		equal(t, name, w.Reply(), test.want)
		if state := lastTool(t, w).State; (state == chat.Refused) != (test.want == refused) {
			t.Errorf("%s: the call is %v", name, state)
		}
	}
}

func TestRefusalNeedsNoOption(t *testing.T) {
	const allOrNothing = `[{"optionId":"a","name":"Yes","kind":"allow_once"},{"optionId":"b","name":"Never","kind":"reject_always"}]`
	equal(t, "answer", sayAnswering(t, openFake(t), ask(removeAll, allOrNothing), chattest.Typing("")).Reply(), cancelled)
}

func TestQuestionShowsWhatWouldHappen(t *testing.T) {
	s := openFake(t)
	for _, test := range []struct{ name, script, want string }{
		{"a command", ask(removeAll, options), "Tidy up\n$ rm -r data"},
		{
			"its arguments",
			ask(`"kind":"execute","rawInput":{"command":"git","args":["push","--force","a b"],"env":{"A":"1"}}`, options),
			"$ git push --force 'a b'\nargs: [\"push\",\"--force\",\"a b\"]\ncommand: git\nenv: {\"A\":\"1\"}",
		},
		{"one told before", script(listFiles, ask(`"status":"pending"`, options)), "Look around\n$ ls\n-l"},
		{
			"one that hides",
			ask(`"kind":"execute","rawInput":{"command":"rm x\r\u001b[2Kls\u202e\n1. Deny"}`, options),
			`$ rm x\r\x1b[2Kls\u202e` + "\n1. Deny",
		},
		{
			"a change",
			ask(`"title":"Edit","content":[{"type":"diff","path":"a.txt","oldText":"하나\n둘\n","newText":"하나\n셋\n"}]`, options),
			"Edit\na.txt +1 -1\n@@\n 하나\n-둘\n+셋",
		},
		{
			"a new file",
			ask(`"content":[{"type":"diff","path":"a.txt","newText":"a\n"}]`, options),
			"a.txt +1 -0\n@@ -0,0 +1,1 @@\n+a",
		},
		{
			"inputs whose names matter",
			ask(`"kind":"move","locations":[{"path":"a"},{"path":"b"}],"rawInput":{"from":"b","to":"a"}`, options),
			"a\nb\nfrom: b\nto: a",
		},
		{
			"any other input",
			ask(`"title":"Post","rawInput":{"to":["all"],"command":"send","body":"a\nb"}`, options),
			"Post\nbody:\na\nb\ncommand: send\nto: [\"all\"]",
		},
	} {
		questions := sayAnswering(t, s, test.script, nil).Questions()
		if len(questions) != 1 {
			t.Fatalf("%s: got the questions %v, want one", test.name, questions)
		}
		want := "agent asks permission:\n    " + strings.ReplaceAll(test.want, "\n", "\n    ") + "\n1. Once\n2. Always\n3. Deny (default)\n4. Never"
		equal(t, test.name, withAgentName(questions[0].String()), want)
	}
}

func TestCancellingATurnCancelsItsPermissionRequest(t *testing.T) {
	s := openFake(t)
	ctx, cancel := context.WithCancel(t.Context())
	w := &chattest.Writer{Answer: func(ctx context.Context, q chat.Question) (chat.Answer, error) {
		cancel()
		<-ctx.Done()
		return q.Parse("1") // too late
	}}
	if err := agenttest.Await(t, agenttest.Begin(ctx, s, w, ask(removeAll, options))); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want the cancellation", err)
	}
	equal(t, "answer", w.Reply(), cancelled)
}

func TestStopWithdrawsAQuestion(t *testing.T) {
	s := openFake(t)
	withdrawn := make(chan struct{})
	w := &chattest.Writer{Answer: func(ctx context.Context, _ chat.Question) (chat.Answer, error) {
		s.Stop()
		<-ctx.Done()
		close(withdrawn)
		return chat.Answer{}, ctx.Err()
	}}
	agenttest.WantError(t, agenttest.Await(t, agenttest.Begin(t.Context(), s, w, ask(removeAll, options))), "ended")
	agenttest.Await(t, withdrawn)
}

func TestRequestBetweenTurnsIsRefused(t *testing.T) {
	t.Parallel()
	_, between := open(t, startOf(agenttest.Fake("session/new", script(`result {"sessionId":"s"}`, ask(removeAll, options)))))
	between.See(t, "Refused, as nobody answered: rm -r data")
	between.See(t, refused)
}

func TestNoFilesOrTerminalsAreOffered(t *testing.T) {
	s := openFake(t)
	if greeting, _, _ := strings.Cut(agenttest.Say(t, s, "heard").Reply(), "\n"); strings.Contains(greeting, "true") {
		t.Errorf("a capability is offered: %s", greeting)
	}
	for _, method := range []string{"fs/read_text_file", "fs/write_text_file", "terminal/create"} {
		if reply := agenttest.Say(t, s, script("call "+method+" {}", "await")).Reply(); !strings.Contains(reply, "Method not found") {
			t.Errorf("%s got %s", method, reply)
		}
	}
}
