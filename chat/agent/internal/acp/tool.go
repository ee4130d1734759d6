package acp

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	sdk "github.com/coder/acp-go-sdk"
	"github.com/rogpeppe/go-internal/diff"
)

// A tool is all that the agent has said of one tool call.
type tool struct {
	title         string
	kind          sdk.ToolKind
	status        sdk.ToolCallStatus
	content       []sdk.ToolCallContent
	locations     []sdk.ToolCallLocation
	input, output json.RawMessage

	noted, notedFailure bool
}

func (c *tool) apply(u sdk.ToolCallUpdate) {
	patch(&c.title, u.Title)
	patch(&c.kind, u.Kind)
	patch(&c.status, u.Status)
	patch(&c.content, u.Content)
	patch(&c.locations, u.Locations)
	patch(&c.input, u.RawInput)
	patch(&c.output, u.RawOutput)
}

func patch[T any](field *T, p sdk.Patch[T]) {
	if value, ok := p.Value(); ok {
		*field = value
	}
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

// summary names the call on one line. A command says more than a title, which
// the model may have chosen.
func (c *tool) summary() string {
	return brief(cmp.Or(c.command(), c.title, string(c.kind), "unnamed"))
}

// command returns what an executing tool runs, if its input says.
func (c *tool) command() string {
	var input struct{ Command json.RawMessage }
	if c.kind != sdk.ToolKindExecute || json.Unmarshal(c.input, &input) != nil {
		return ""
	}
	return unquote(input.Command)
}

// failure returns the cause in parentheses, or nothing.
func (c *tool) failure() string {
	var texts []string
	for _, item := range c.content {
		if item.Content != nil {
			texts = append(texts, plain(item.Content.Content))
		}
	}
	if why := brief(cmp.Or(strings.Join(texts, " "), gist(c.output))); why != "" {
		return " (" + why + ")"
	}
	return ""
}

// details shows, in full, what the call would do.
func (c *tool) details() string {
	parts := []string{c.title}
	changes := slices.ContainsFunc(c.content, func(item sdk.ToolCallContent) bool { return item.Diff != nil })
	switch command := c.command(); {
	case command != "":
		parts = append(parts, "$ "+command)
	case !changes:
		for _, location := range c.locations {
			parts = append(parts, location.Path)
		}
		parts = append(parts, arguments(c.input)...)
	}
	for _, item := range c.content {
		switch {
		case item.Diff != nil:
			parts = append(parts, unified(item.Diff))
		case item.Content != nil:
			parts = append(parts, plain(item.Content.Content))
		}
	}
	parts = slices.DeleteFunc(parts, func(part string) bool { return part == "" })
	return cmp.Or(strings.Join(parts, "\n"), "(it does not say what)")
}

// arguments lists a tool's input by name.
func arguments(input json.RawMessage) (lines []string) {
	var fields map[string]json.RawMessage
	if json.Unmarshal(input, &fields) != nil {
		return []string{unquote(input)}
	}
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		value, gap := unquote(fields[name]), " "
		if strings.Contains(value, "\n") {
			value, gap = strings.Trim(value, "\n"), "\n"
		}
		lines = append(lines, name+":"+gap+value)
	}
	return lines
}

func unified(change *sdk.ToolCallContentDiff) string {
	oldName, oldText := "/dev/null", ""
	if change.OldText != nil {
		oldName, oldText = change.Path, *change.OldText
	}
	text := string(diff.Diff(oldName, []byte(oldText), change.Path, []byte(change.NewText)))
	if _, text, ok := strings.Cut(text, "\n"); ok { // the first line repeats the next two
		return strings.TrimSuffix(text, "\n")
	}
	return change.Path
}

// unquote returns a JSON string's text, and any other value as it is.
func unquote(value json.RawMessage) (text string) {
	if json.Unmarshal(value, &text) != nil {
		return string(value)
	}
	return text
}
