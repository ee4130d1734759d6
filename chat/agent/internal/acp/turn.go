package acp

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	sdk "github.com/coder/acp-go-sdk"

	"daehwa/chat"
)

// A turn shows the agent's updates. Its session's lock guards all but ctx and w.
type turn struct {
	ctx context.Context // ends its questions
	w   chat.ReplyWriter

	spoke    bool          // the reply is not blank
	newlines int           // at the reply's end
	message  sdk.MessageId // of the last text
	apart    bool          // the next text begins a paragraph
	thought  string        // its last line so far
	steps    []string      // of the plan that was shown
	tools    map[sdk.ToolCallId]*tool
}

func newTurn(ctx context.Context, w chat.ReplyWriter) *turn {
	return &turn{ctx: ctx, w: w, tools: map[sdk.ToolCallId]*tool{}}
}

func (t *turn) show(u sdk.SessionUpdate) {
	switch {
	case u.AgentMessageChunk != nil:
		if id := u.AgentMessageChunk.MessageId; id != nil && *id != t.message {
			t.message, t.apart = *id, true
		}
		t.say(plain(u.AgentMessageChunk.Content))
	case u.AgentThoughtChunk != nil:
		t.think(plain(u.AgentThoughtChunk.Content))
	case u.ToolCall != nil:
		delete(t.tools, u.ToolCall.ToolCallId) // an id may be used again
		t.report(t.tool(callAsUpdate(u.ToolCall)))
	case u.ToolCallUpdate != nil:
		t.report(t.tool(progressAsUpdate(u.ToolCallUpdate)))
	case u.Plan != nil:
		t.plan(u.Plan.Entries)
	case u.Notice != nil && u.Notice.Description != nil:
		t.w.Note(u.Notice.Title + ": " + *u.Notice.Description)
	case u.Notice != nil:
		t.w.Note(u.Notice.Title)
	}
}

func (t *turn) say(text string) {
	if text == "" {
		return
	}
	if t.apart && t.spoke {
		leading := len(text) - len(strings.TrimLeft(text, "\n"))
		text = strings.Repeat("\n", max(2-t.newlines-leading, 0)) + text
	}
	_, _ = io.WriteString(t.w, text) // a writer that fails ends the turn's context

	body := strings.TrimRight(text, "\n")
	if body != "" {
		t.newlines = 0
	}
	t.newlines += len(text) - len(body)
	t.spoke = t.spoke || strings.TrimSpace(body) != ""
	t.apart, t.thought = false, ""
}

func (t *turn) think(text string) {
	text = t.thought + text
	t.thought = text[strings.LastIndexByte(strings.TrimRight(text, "\n"), '\n')+1:]
	t.w.Status("thinking: " + brief(t.thought))
	if len(t.thought) > briefBytes {
		t.thought = ""
	}
}

// tool returns the call that u is about, brought up to date.
func (t *turn) tool(u sdk.ToolCallUpdate) *tool {
	c := t.tools[u.ToolCallId]
	if c == nil {
		c = new(tool)
		t.tools[u.ToolCallId] = c
		t.apart, t.thought = true, ""
	}
	c.apply(u)
	return c
}

// report notes a call when it begins, and again if it fails.
func (t *turn) report(c *tool) {
	if !c.noted {
		c.noted = true
		t.w.Note("Tool: " + c.summary())
	}
	if c.status == sdk.ToolCallStatusFailed && !c.notedFailure {
		c.notedFailure = true
		t.w.Note("Tool failed: " + c.summary() + c.failure())
	}
}

// plan notes the steps when they change, and keeps the present one in the status.
func (t *turn) plan(entries []sdk.PlanEntry) {
	var steps []string
	for i, entry := range entries {
		steps = append(steps, fmt.Sprintf("%d. %s", i+1, brief(entry.Content)))
	}
	if len(steps) > 0 && !slices.Equal(steps, t.steps) {
		t.w.Note("Plan:\n" + strings.Join(steps, "\n"))
	}
	t.steps = steps
	for i, entry := range entries {
		if entry.Status == sdk.PlanEntryStatusInProgress {
			t.w.Status(fmt.Sprintf("step %d of %d: %s", i+1, len(entries), brief(entry.Content)))
			break
		}
	}
}

// end tells of any reason but the normal one: in a note or, with no reply, in an error.
func (t *turn) end(agent string, reason sdk.StopReason) error {
	var why string
	switch reason {
	case sdk.StopReasonEndTurn:
		return nil
	case sdk.StopReasonMaxTokens:
		why = "it reached its limit of tokens; ask it to go on"
	case sdk.StopReasonMaxTurnRequests:
		why = "it reached its limit of model requests for one turn; ask it to go on"
	case sdk.StopReasonRefusal:
		why = "it refused to go on"
	case sdk.StopReasonCancelled:
		why = "it cancelled the turn"
	default:
		why = "it ended the turn early"
	}
	why = fmt.Sprintf("%s stopped (%s): %s", agent, cmp.Or(brief(string(reason)), "no reason given"), why)
	if !t.spoke {
		return errors.New(why)
	}
	t.w.Note(why + ".")
	return nil
}
