package acp

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"daehwa/chat"
	"daehwa/chat/agent/internal/agenttest"
	"daehwa/chat/internal/chattest"
)

const (
	listFiles = `update "sessionUpdate":"tool_call","toolCallId":"1","title":"Look around","kind":"execute","rawInput":{"command":"ls\n-l"}`
	planOfTwo = `update "sessionUpdate":"plan","entries":[{"content":"read","priority":"low","status":%q},{"content":"write","priority":"low","status":%q}]`
)

func TestUpdatesBecomeTheReplyAndItsEvents(t *testing.T) {
	progress := func(fields string) string {
		return `update "sessionUpdate":"tool_call_update","toolCallId":"1",` + fields
	}
	chunk := func(fields string) string { return `update "sessionUpdate":"agent_message_chunk",` + fields }
	s := openFake(t)
	for _, test := range []struct{ name, script, reply, notes string }{
		{"chunks join", script("say 안녕", "say 하세요"), "안녕하세요", ""},
		{"a tool parts messages", script("say Looking.", listFiles, "say Found", "say  it."), "Looking.\n\nFound it.", "Tool: ls -l"},
		{"messages are parted by one empty line", script(`say a\n`, listFiles, `say \nb`), "a\n\nb", "Tool: ls -l"},
		{"the end of a command parts none", script(listFiles, "say a", progress(`"status":"completed"`), "say b"), "ab", "Tool: ls -l"},
		{"the end of an edit parts messages", script(`update "sessionUpdate":"tool_call","toolCallId":"1","kind":"edit"`, "say Info: a", progress(`"status":"completed"`), "say Done."), "Info: a\n\nDone.", "Tool: edit"},
		{
			"a new id parts messages",
			script(chunk(`"messageId":"1","content":{"type":"text","text":"a"}`), chunk(`"messageId":"2","content":{"type":"text","text":"b"}`)),
			"a\n\nb", "",
		},
		{
			"a failure replaces its call",
			script(listFiles, progress(`"status":"failed","rawOutput":{"message":"no such folder"}`), progress(`"status":"failed"`)),
			"", "Tool failed: ls -l (no such folder)",
		},
		{
			"a plan is replaced",
			script(fmt.Sprintf(planOfTwo, "in_progress", "pending"), fmt.Sprintf(planOfTwo, "completed", "in_progress")),
			"", "Plan: 1 of 2 done; now: write",
		},
		{"an id is used again", script(listFiles, progress(`"status":"failed"`), listFiles), "", "Tool failed: ls -l\nTool: ls -l"},
		{"a call ends in the next turn", progress(`"status":"failed"`), "", "Tool failed: ls -l"},
		{"stray text swallows nothing", script("say Do", `mumble loading {"a": {"b`, "say  NOT", `mumble {} {x}`, "say  delete it"), "Do NOT delete it", ""},
		{
			"another session is ignored",
			script(`print {"jsonrpc":"2.0","method":"session/update","params":{"sessionId":"other","update":{"sessionUpdate":"agent_message_chunk","content":{"type":"text","text":"b"}}}}`, "say a"),
			"a", "",
		},
		{"content of any shape", script(chunk(`"content":{"text":"a"}`), chunk(`"content":[{"type":"text","text":"b"}]`), chunk(`"messageId":7,"content":"c"`)), "abc", ""},
		{"no session named", `print {"jsonrpc":"2.0","method":"session/update","params":{"update":{"sessionUpdate":"agent_message_chunk","content":"a"}}}`, "a", ""},
		{"a plan without priorities", `update "sessionUpdate":"plan","entries":[{"content":"read","status":"in_progress"},{"content":"write"}]`, "", "Plan: 0 of 2 done; now: read"},
		{"a call with a number for its id", `update "sessionUpdate":"tool_call","toolCallId":2,"kind":"execute","locations":3,"rawInput":{"cmd":"ls"}`, "", "Tool: ls"},
		{"a bare block of output", script(listFiles, progress(`"status":"failed","content":[{"type":"text","text":"no"}]`)), "", "Tool failed: ls -l (no)"},
		{"two streams of output", script(listFiles, progress(`"status":"failed","rawOutput":{"stdout":"a","stderr":"b"}`)), "", "Tool failed: ls -l (a b)"},
		{"late progress", script(listFiles, progress(`"status":"failed"`), progress(`"status":"in_progress"`)), "", "Tool failed: ls -l"},
		{"a cancelled call", script(listFiles, progress(`"status":"cancelled"`)), "", "Tool stopped: ls -l"},
		{
			"an end before its call",
			script(`update "sessionUpdate":"tool_call_update","toolCallId":"3","status":"failed"`, `update "sessionUpdate":"tool_call","toolCallId":"3","title":"Look","status":"pending"`),
			"", "Tool failed: Look",
		},
		{"an image is named", chunk(`"content":{"type":"image","data":"","mimeType":"image/png"}`), "[image]", ""},
		{"a notice", `update "sessionUpdate":"notice","severity":"warning","title":"Low quota"`, "", "Low quota"},
		{"the unknown is skipped", script(`update "sessionUpdate":"novelty"`, "print a banner", "print {}", "say a"), "a", ""},
		{
			"an early end", script("say a", `result {"stopReason":"max_tokens"}`),
			"a", "agent stopped (max_tokens): it reached its limit of tokens; ask it to go on.",
		},
	} {
		t.Run(test.name, func(t *testing.T) {
			w := agenttest.Say(t, s, test.script)
			equal(t, "reply", w.Reply(), test.reply)
			equal(t, "notes", withAgentName(eventLines(w)), test.notes)
		})
	}
}

func TestUpdatesAreShownBeforeTheTurnEnds(t *testing.T) {
	t.Parallel()
	thought := `update "sessionUpdate":"agent_thought_chunk","content":{"type":"text","text":%q}`
	for want, orders := range map[string]string{
		"early":                       "say early",
		"Tool: ls -l":                 listFiles,
		"now: write":                  fmt.Sprintf(planOfTwo, "completed", "in_progress"),
		"Thought: first second thing": script(fmt.Sprintf(thought, "first\nsecond"), fmt.Sprintf(thought, " thing\n")),
	} {
		w := new(chattest.Writer)
		agenttest.Begin(t.Context(), openFake(t), w, script(orders, "hang"))
		w.See(t, want)
	}
}

func TestFailedTurnSaysWhy(t *testing.T) {
	s := openFake(t)
	for orders, want := range map[string]string{
		`result {"stopReason":"max_turn_requests"}`:                                    "limit of model requests",
		`result {"stopReason":"refusal"}`:                                              "refused",
		`result {"stopReason":"novelty"}`:                                              "(novelty)",
		`error {"code":400,"message":"{\"error\":{\"message\":\"bad\\nkey\"}}"}`:       "failed: bad key",
		`error {"code":-32603,"message":"Internal error","data":{"details":"no net"}}`: "failed: Internal error: no net",
		`error {"code":-32000,"message":"Token expired"}`:                              "not logged in (Token expired)",
	} {
		agenttest.WantError(t, agenttest.Await(t, agenttest.Begin(t.Context(), s, new(chattest.Writer), orders)), want)
	}
	equal(t, "next reply", agenttest.Say(t, s, "say fine").Reply(), "fine")
}

func TestFloodLosesNothing(t *testing.T) {
	t.Parallel()
	const chunks = 100_000
	var want strings.Builder
	for i := range chunks {
		fmt.Fprintln(&want, i)
	}
	s := openFake(t)
	equal(t, "reply", agenttest.Say(t, s, fmt.Sprint("count ", chunks)).Reply(), want.String())
	equal(t, "next reply", agenttest.Say(t, s, "say fine").Reply(), "fine")
}

func TestUpdatesBetweenTurnsAreNotes(t *testing.T) {
	s, between := open(t, startOf(agenttest.Fake("session/new", script(`result {"sessionId":"s"}`, "say Wel", "say come", listFiles))))
	between.See(t, "Tool: ls -l")
	if notes := between.Notes(); !strings.HasSuffix(notes, "come\nTool: ls -l") {
		t.Errorf("got the notes %q, want the text before the tool", notes)
	}
	equal(t, "reply", agenttest.Say(t, s, "say fine").Reply(), "fine")
}

func TestALateChunkBelongsToItsTurn(t *testing.T) {
	a := New(agenttest.Fake())
	a.lateWait = chattest.Patience // the fake's exit ends the wait
	s, _ := open(t, a.Start)
	w := agenttest.Say(t, s, script("say Almost", `result {"stopReason":"end_turn"}`, "pause", "say  all.", "exit 0"))
	equal(t, "reply", w.Reply(), "Almost all.")
}

// A lingerCanceller cancels the turn once it lingers.
type lingerCanceller struct {
	chattest.Writer
	cancel context.CancelFunc
}

func (w *lingerCanceller) Linger() { w.cancel() }

func TestATurnSaysThatItLingers(t *testing.T) {
	a := New(agenttest.Fake())
	a.lateWait = chattest.Patience
	s, _ := open(t, a.Start)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	w := &lingerCanceller{cancel: cancel}
	agenttest.WantError(t, s.Respond(ctx, w, chat.Request{Text: "say all"}), chat.ErrStopped.Error())
	equal(t, "reply", w.Reply(), "all")
}

type panicky struct{ chattest.Writer }

func (*panicky) WriteEvent(chat.Event) { panic("oops") }

func TestAPanicEndsOnlyTheAgent(t *testing.T) {
	for _, orders := range []string{listFiles, ask(removeAll, options)} {
		s := openFake(t)
		err := s.Respond(t.Context(), new(panicky), chat.Request{Text: script(orders, "hang")})
		agenttest.WantError(t, err, "was stopped: internal error: oops")
		agenttest.Await(t, s.Done())
	}
}

func TestAttachmentsTakeTheFormThatTheAgentAccepts(t *testing.T) {
	request := chat.Request{Text: "heard", Attachments: []chat.Attachment{
		{Name: "/a b.go", Data: []byte("가")}, {Name: "/b.png", MIME: "image/png", Data: []byte{0}}, {Name: "/big"},
	}}
	for capabilities, want := range map[string][]string{
		`"image":true,"embeddedContext":true`: {`"text":"가","uri":"file:///a%20b.go"`, `"data":"AA==","mimeType":"image/png"`, `"resource_link","uri":"file:///big"`},
		"":                                    {`"resource_link","uri":"file:///a%20b.go"`, `"resource_link","uri":"file:///b.png"`},
	} {
		s, _ := open(t, startOf(agenttest.Fake("initialize", `result {"protocolVersion":1,"agentCapabilities":{"promptCapabilities":{`+capabilities+`}}}`)))
		w := new(chattest.Writer)
		if err := s.Respond(t.Context(), w, request); err != nil {
			t.Fatal(err)
		}
		for _, part := range append(want, `"clientInfo":{"name":"daehwa"`) {
			if !strings.Contains(w.Reply(), part) {
				t.Errorf("%s is not in %s", part, w.Reply())
			}
		}
	}
}
