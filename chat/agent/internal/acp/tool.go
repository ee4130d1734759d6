package acp

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"
	"time"

	sdk "github.com/coder/acp-go-sdk"

	"daehwa/chat"
)

// A tool is all that the agent has said of one tool call. Events share its
// slices, so they are replaced and never changed.
type tool struct {
	chat.Tool
	dir       folder
	status    sdk.ToolCallStatus // as the agent last gave it
	announced bool               // by a tool_call or a request for permission, and not only by an update
	edits     []edit             // as the agent last gave them
	patched   bool               // the Diffs show the agent's patch, and not the edits
}

// statusCancelled is not in the protocol, which has no status for such an end.
const statusCancelled sdk.ToolCallStatus = "cancelled"

// event returns the call as it stands.
func (c *tool) event() *chat.Tool { return new(c.Tool) }

// over reports whether the agent has said that the call has ended.
func (c *tool) over() bool { return isFinal(c.status) }

func isFinal(status sdk.ToolCallStatus) bool {
	return status == sdk.ToolCallStatusCompleted || status == sdk.ToolCallStatusFailed || status == statusCancelled
}

func (c *tool) apply(u toolCall) {
	c.Title = cmp.Or(u.Title, c.Title)
	if u.Kind != "" && u.Kind != sdk.ToolKindOther {
		c.Kind = chat.ToolKind(u.Kind)
	}
	if isFinal(u.Status) || u.Status != "" && !c.over() { // late progress does not reopen a call
		c.status = u.Status
	}
	c.Input = mergeInput(c.Input, u.RawInput)
	for _, location := range u.Locations {
		c.addPath(location.Path)
	}
	if c.Kind == chat.ExecuteTool {
		c.Command, c.Paths = commandOf(c.Input), nil // its location is only where it runs
	}
	c.applyEdits(u.Content, u.RawOutput)
	c.markInDiff()
	if c.State != chat.Refused {
		c.applyOutput(u.Content, u.RawOutput)
		c.applyStatus()
	}
}

func (c *tool) applyStatus() {
	switch {
	case c.status == statusCancelled:
		c.enter(chat.Stopped)
	case c.status == sdk.ToolCallStatusFailed, c.over() && c.Exit != nil && *c.Exit != 0:
		c.enter(chat.Failed)
	case c.over():
		c.enter(chat.Done)
	case c.status == sdk.ToolCallStatusInProgress:
		c.enter(chat.Running)
	}
}

// enter changes the state. Began moves with it, so that a wait for permission is not timed.
func (c *tool) enter(state chat.ToolState) {
	switch {
	case state == c.State:
	case state.Final():
		c.Ended = time.Now()
	default:
		c.Began, c.Ended = time.Now(), time.Time{}
	}
	c.State = state
}

func (c *tool) addPath(path string) {
	if path = c.dir.shorten(path); path != "." && !slices.Contains(c.Paths, path) {
		c.Paths = append(slices.Clip(c.Paths), path)
	}
}

// applyEdits finds each edit in its file when it is first reported, and not again,
// since the call changes the file.
func (c *tool) applyEdits(content content, output json.RawMessage) {
	var edits []edit
	for _, item := range content {
		if item.Type == "diff" {
			e := edit{c.dir.resolve(item.Path), item.OldText, item.NewText}
			edits = append(edits, e)
			c.addPath(e.path)
		}
	}
	if len(edits) > 0 && !slices.Equal(edits, c.edits) {
		c.edits, c.Diffs, c.patched = edits, nil, false
		for _, e := range edits {
			hunks := e.hunks(c.status == sdk.ToolCallStatusCompleted)
			c.Diffs = append(c.Diffs, chat.Diff{Path: c.dir.shorten(e.path), Hunks: hunks})
		}
	}
	// Some agents also send a patch, which knows the place when the file does not tell.
	if c.Kind == chat.EditTool && len(c.Paths) == 1 && !c.numbered() {
		if hunks := parsePatch(patchOf(c.Input, output)); hunks != nil {
			c.Diffs, c.patched = []chat.Diff{{Path: c.Paths[0], Hunks: hunks}}, true
		}
	}
}

// numbered reports whether the Diffs have line numbers.
func (c *tool) numbered() bool {
	for _, diff := range c.Diffs {
		for _, hunk := range diff.Hunks {
			if len(hunk.Lines) > 0 && hunk.Lines[0].Old+hunk.Lines[0].New > 0 {
				return true
			}
		}
	}
	return false
}

// details shows, in full, what the call would do. It leaves out only an input
// that another of its lines repeats.
func (c *tool) details() string {
	var parts []string
	if c.Title != c.Command {
		parts = append(parts, c.Title)
	}
	if c.Command != "" {
		parts = append(parts, "$ "+c.Command)
	}
	for _, path := range c.Paths {
		if !slices.ContainsFunc(c.Diffs, func(d chat.Diff) bool { return d.Path == path }) {
			parts = append(parts, path)
		}
	}
	for _, field := range c.Input {
		switch {
		case field.InDiff, field == chat.Field{Name: "command", Value: c.Command}, field == chat.Field{Name: "description", Value: c.Title}:
		case strings.Contains(field.Value, "\n"):
			parts = append(parts, field.Name+":\n"+strings.Trim(field.Value, "\n"))
		default:
			parts = append(parts, field.Name+": "+field.Value)
		}
	}
	for _, diff := range c.Diffs {
		parts = append(parts, diff.String())
	}
	parts = slices.DeleteFunc(append(parts, c.Output), func(part string) bool { return part == "" })
	if len(parts) == 0 {
		return "(it does not say what)"
	}
	return strings.Join(parts, "\n")
}
