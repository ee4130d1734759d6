package acp

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	sdk "github.com/coder/acp-go-sdk"

	"daehwa/chat"
)

// A turn shows the agent's updates. Its session's lock guards all but ctx and w.
type turn struct {
	ctx  context.Context // ends its questions
	w    chat.ReplyWriter
	emit func(chat.Event)

	spoke        bool            // the reply is not blank
	newlines     int             // at the reply's end
	message      string          // the ID of the last text's message
	newParagraph bool            // the next text begins a paragraph
	lastText     time.Time       // when the last text came
	thought      strings.Builder // the one in progress
	thoughts     int             // counts those that are over
	planned      bool            // a plan is shown
	refused      bool            // the user has refused a call

	dir     folder
	calls   int // counts the tools, whose ids may be used again
	tools   map[string]*tool
	earlier map[string]*tool // of the last turn, whose calls may end in this one
}

func newTurn(ctx context.Context, w chat.ReplyWriter, dir folder, earlier map[string]*tool) *turn {
	return &turn{ctx: ctx, w: w, emit: chat.Emitter(w), dir: dir, tools: map[string]*tool{}, earlier: earlier}
}

func (t *turn) show(u update) {
	switch u.SessionUpdate {
	case "agent_message_chunk":
		if u.MessageID != "" && u.MessageID != t.message {
			t.message, t.newParagraph = u.MessageID, true
		}
		t.say(u.Content.text())
	case "agent_thought_chunk":
		t.think(u.Content.text())
	case "tool_call":
		t.announce(u.toolCall)
	case "tool_call_update":
		t.progress(u.toolCall)
	case "plan":
		t.plan(u.Entries)
	case "notice":
		if text := strings.Trim(u.Title+": "+u.Description, ": "); text != "" {
			t.w.Note(text)
		}
	}
}

func (t *turn) say(text string) {
	if text == "" {
		return
	}
	if t.newParagraph && t.spoke {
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
	t.newParagraph, t.lastText = false, time.Now()
	t.endThought()
}

func (t *turn) think(text string) {
	if t.thought.Len() < chat.MaxReplyBytes {
		t.thought.WriteString(text)
	}
	if strings.TrimSpace(t.thought.String()) != "" {
		t.newParagraph = true
		t.emit(&chat.Thought{ID: strconv.Itoa(t.thoughts), Text: t.thought.String()})
	}
}

func (t *turn) endThought() {
	if t.thought.Len() > 0 {
		t.thought.Reset()
		t.thoughts++
	}
}

// tool returns the call that u is about, brought up to date. If u announces a
// call with the id of one that has ended, that is a new call.
func (t *turn) tool(u toolCall, announces bool) *tool {
	c, id := t.tools[u.id()], u.id()
	if c != nil && announces && c.isFollowedBy(u) {
		c, id = nil, fmt.Sprintf("%s#%d", id, t.calls)
	}
	if c == nil {
		c = &tool{Tool: chat.Tool{ID: id, Began: time.Now()}, dir: t.dir}
		if earlier := t.earlier[u.id()]; earlier != nil && !announces {
			c = new(*earlier)
		}
		t.tools[u.id()] = c
		t.calls++
		t.newParagraph = true
		t.endThought()
	}
	c.announced = c.announced || announces
	c.apply(u)
	return c
}

// isFollowedBy reports whether an announcement with c's ID is about a new call. It is
// not if it only reports the failure of a call that the user refused.
func (c *tool) isFollowedBy(u toolCall) bool {
	return c.State.Final() && (c.over() || u.Status != sdk.ToolCallStatusFailed)
}

// announce takes a tool_call, which its own updates may have overtaken.
func (t *turn) announce(u toolCall) {
	known := t.tools[u.id()]
	c := t.tool(u, known == nil || known.announced)
	c.announced = true
	t.emit(c.event())
}

func (t *turn) progress(u toolCall) {
	c := t.tool(u, false)
	if u.Status == "" && c.State == chat.Waiting && c.Output != "" {
		c.enter(chat.Running) // Copilot never says so
	}
	// Text that came during an edit was the agent's own, such as Copilot's "Info: path",
	// so the model's begins a paragraph. A command's end may come in mid-sentence.
	t.newParagraph = t.newParagraph || c.Kind == chat.EditTool && isFinal(u.Status)
	t.emit(c.event())
}

func (t *turn) plan(entries []planEntry) {
	states := map[sdk.PlanEntryStatus]chat.ToolState{sdk.PlanEntryStatusInProgress: chat.Running, sdk.PlanEntryStatusCompleted: chat.Done}
	plan := new(chat.Plan)
	for _, entry := range entries {
		plan.Items = append(plan.Items, chat.PlanItem{Text: entry.Content, State: states[entry.Status]})
	}
	t.planned = t.planned || len(entries) > 0
	if t.planned {
		t.endThought()
		t.emit(plan)
	}
}

// end reports any reason but the normal one: as a note or, if there was no reply, as an error.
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
		if t.refused { // which is how Codex takes a refusal
			return nil
		}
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
