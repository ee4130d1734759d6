package line_test

import (
	"context"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"daehwa/chat"
	"daehwa/chat/live"
	"daehwa/ui/line"
)

// work emits each event a second after the last, and says nothing.
func work(_ context.Context, w chat.ReplyWriter, _ chat.Request) error {
	plan := func(first, second chat.ToolState) *chat.Plan {
		return &chat.Plan{Items: []chat.PlanItem{{Text: "build", State: first}, {Text: "fix", State: second}}}
	}
	change := chat.Diff{Path: "a.go", Hunks: []chat.Hunk{{Lines: []chat.DiffLine{{Op: chat.Removed, Old: 9, Text: "x"}, {Op: chat.Added, New: 9, Text: "y"}}}}}
	for _, e := range []chat.Event{
		&chat.Thought{Text: "Let"},
		&chat.Thought{Text: "Let me\nsee"},
		plan(chat.Running, chat.Waiting),
		&chat.Tool{ID: "1", Title: "bash"},
		&chat.Tool{ID: "1", Command: "make", State: chat.Running},
		&chat.Tool{ID: "1", Command: "make", State: chat.Running, Output: "1. Allow\n"},
		&chat.Tool{ID: "1", Command: "make", State: chat.Failed, Output: "1. Allow\n\x1b[2J", Exit: new(2)},
		plan(chat.Done, chat.Running),
		&chat.Tool{ID: "2", Kind: chat.EditTool, Paths: []string{"a.go"}, State: chat.Done, Diffs: []chat.Diff{change}},
		&chat.Tool{ID: "3", Title: "left"},
	} {
		chat.Emit(w, e)
		time.Sleep(time.Second)
	}
	return nil
}

func printWork(t *testing.T, json bool) (stdout, stderr string) {
	var out, errs strings.Builder
	synctest.Test(t, func(t *testing.T) {
		conv, err := live.Start(t.Context(), live.Backend{Responder: chat.ResponderFunc(work)}.Open)
		if err != nil {
			t.Fatal(err)
		}
		defer conv.Close()
		if err := line.Prompt(t.Context(), conv, "go", line.Options{In: strings.NewReader(""), Out: &out, Err: &errs, JSON: json}); err != nil {
			t.Fatal(err)
		}
	})
	return out.String(), errs.String()
}

func TestEventsArePrintedOnceAStage(t *testing.T) {
	const want = `note: Thought: Let me see
note: Plan: 0 of 2 done; now: build
  │ [ ] build
  │ [ ] fix
note: Tool: make
note: Tool failed: make (exit 2)
  │ 1. Allow
  │ ␛[2J
note: Plan: 1 of 2 done; now: fix
note: Tool: edit a.go
note: Changed a.go +1 -1
  │ @@ -9,1 +9,1 @@
  │ -x
  │ +y
note: Tool: left
note: Tool stopped: left
`
	if stdout, stderr := printWork(t, false); stdout != "" || stderr != want {
		t.Errorf("printed %q, and:\n%s", stdout, stderr)
	}
}

func TestEventsAsJSON(t *testing.T) {
	const want = `{"type":"thought","text":"Let me\nsee"}
{"type":"plan","text":"Plan: 0 of 2 done; now: build","steps":[{"text":"build","state":"running"},{"text":"fix","state":"waiting"}]}
{"type":"note","text":"Tool: make","tool":{"id":"1","state":"running","command":"make"}}
{"type":"note","text":"Tool failed: make (exit 2)","tool":{"id":"1","state":"failed","command":"make","output":"1. Allow\n\u001b[2J","exit":2}}
{"type":"plan","text":"Plan: 1 of 2 done; now: fix","steps":[{"text":"build","state":"done"},{"text":"fix","state":"running"}]}
{"type":"note","text":"Tool: edit a.go","tool":{"id":"2","state":"running","kind":"edit","paths":["a.go"]}}
{"type":"note","text":"Tool done: edit a.go","tool":{"id":"2","state":"done","kind":"edit","paths":["a.go"],"diffs":[{"path":"a.go","added":1,"removed":1,"hunks":"@@ -9,1 +9,1 @@\n-x\n+y\n"}]}}
{"type":"note","text":"Tool: left","tool":{"id":"3","state":"running","title":"left"}}
{"type":"note","text":"Tool stopped: left","tool":{"id":"3","state":"stopped","title":"left"}}
{"type":"message","role":"user","text":"go"}
{"type":"message","role":"agent","text":""}
`
	if stdout, stderr := printWork(t, true); stdout != want || stderr != "" {
		t.Errorf("printed %q, and:\n%s", stderr, stdout)
	}
}
