package acp

import (
	"encoding/json"
	"path/filepath"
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
	dir    folder
	status sdk.ToolCallStatus // as the agent last gave it
	edits  []edit             // that the Diffs show
}

// event returns the call as it stands.
func (c *tool) event() *chat.Tool { return new(c.Tool) }

// over reports whether the agent has said that the call is.
func (c *tool) over() bool {
	return c.status == sdk.ToolCallStatusCompleted || c.status == sdk.ToolCallStatusFailed
}

func (c *tool) apply(u sdk.ToolCallUpdate) {
	if title, _ := u.Title.Value(); title != "" {
		c.Title = title
	}
	if kind, _ := u.Kind.Value(); kind != "" && kind != sdk.ToolKindOther {
		c.Kind = chat.ToolKind(kind)
	}
	if status, _ := u.Status.Value(); status != "" {
		c.status = status
	}
	input, _ := u.RawInput.Value()
	c.Input = mergeInput(c.Input, input)
	locations, _ := u.Locations.Value()
	for _, location := range locations {
		c.addPath(location.Path)
	}
	if c.Kind == chat.ExecuteTool {
		c.Command, c.Paths = commandOf(c.Input), nil // its location is only where it runs
	}
	content, _ := u.Content.Value()
	output, _ := u.RawOutput.Value()
	c.applyEdits(content, output)
	if c.State != chat.Refused {
		c.applyOutput(content, output)
		c.applyStatus()
	}
}

func (c *tool) applyStatus() {
	switch {
	case c.status == sdk.ToolCallStatusFailed, c.over() && c.Exit != nil && *c.Exit != 0:
		c.enter(chat.Failed)
	case c.over():
		c.enter(chat.Done)
	case c.status == sdk.ToolCallStatusInProgress:
		c.enter(chat.Running)
	}
}

// enter changes the state. The time spent waiting is not the call's.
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

// applyEdits places each edit when it is first told of, and keeps that place:
// the file changes under the call.
func (c *tool) applyEdits(content []sdk.ToolCallContent, output json.RawMessage) {
	var edits []edit
	for _, item := range content {
		if change := item.Diff; change != nil {
			e := edit{path: c.dir.resolve(change.Path), after: change.NewText}
			if change.OldText != nil {
				e.before = *change.OldText
			}
			edits = append(edits, e)
			c.addPath(e.path)
		}
	}
	if len(edits) > 0 && !slices.Equal(edits, c.edits) {
		c.edits, c.Diffs = edits, nil
		for _, e := range edits {
			hunks := e.hunks(c.status == sdk.ToolCallStatusCompleted)
			c.Diffs = append(c.Diffs, chat.Diff{Path: c.dir.shorten(e.path), Hunks: hunks})
		}
	}
	// Some agents also send a patch, which knows the place when the file does not tell.
	if c.Kind == chat.EditTool && len(c.Paths) == 1 && !c.numbered() {
		if hunks := parsePatch(patchOf(c.Input, output)); hunks != nil {
			c.Diffs = []chat.Diff{{Path: c.Paths[0], Hunks: hunks}}
		}
	}
}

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
	shown := []string{c.Title, c.Command}
	if c.Title != c.Command {
		parts = append(parts, c.Title)
	}
	if c.Command != "" {
		parts = append(parts, "$ "+c.Command)
	}
	for _, path := range c.Paths {
		shown = append(shown, path, c.dir.resolve(path))
		if !slices.ContainsFunc(c.Diffs, func(d chat.Diff) bool { return d.Path == path }) {
			parts = append(parts, path)
		}
	}
	for _, e := range c.edits {
		shown = append(shown, e.before, e.after)
	}
	if patch := valueOf(c.Input, "diff"); len(c.Diffs) == 1 && sameChanges(parsePatch(patch), c.Diffs[0].Hunks) {
		shown = append(shown, patch)
	}
	for _, field := range c.Input {
		switch {
		case field.Value != "" && slices.Contains(shown, field.Value):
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

// A folder is the agent's working directory.
type folder string

func (f folder) resolve(path string) string {
	if filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(string(f), path)
}

// shorten makes a path relative, if it is inside f.
func (f folder) shorten(path string) string {
	path = f.resolve(path)
	if inside, err := filepath.Rel(string(f), path); err == nil && filepath.IsLocal(inside) {
		return inside
	}
	return path
}

// The SDK has three types for the same fields: these make one of the other two.

func callAsUpdate(u *sdk.SessionUpdateToolCall) sdk.ToolCallUpdate {
	return sdk.ToolCallUpdate{
		ToolCallId: u.ToolCallId, Title: sdk.PatchSet(u.Title), Kind: sdk.PatchSet(u.Kind), Status: sdk.PatchSet(u.Status),
		Content: sdk.PatchSet(u.Content), Locations: sdk.PatchSet(u.Locations),
		RawInput: sdk.PatchSet(u.RawInput), RawOutput: sdk.PatchSet(u.RawOutput),
	}
}

func progressAsUpdate(u *sdk.SessionToolCallUpdate) sdk.ToolCallUpdate {
	return sdk.ToolCallUpdate{
		ToolCallId: u.ToolCallId, Title: u.Title, Kind: u.Kind, Status: u.Status,
		Content: u.Content, Locations: u.Locations, RawInput: u.RawInput, RawOutput: u.RawOutput,
	}
}
