package chat

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"
)

// A Tool is one call of a tool, as far as it has come.
type Tool struct {
	ID      string
	Title   string // the agent's words for it, which a model may have chosen
	Kind    ToolKind
	State   ToolState
	Command string   // what it runs, with its arguments, if it runs something
	Paths   []string // relative, if inside the working directory
	Input   []Field  // every input of the call
	Output  string   // bounded; it says what was cut
	Diffs   []Diff
	Exit    *int // the command's status, if the agent tells

	Began, Ended time.Time // Ended is zero until the State is final
}

// A Field is one input of a Tool. A Value that is no string is JSON.
type Field struct {
	Name, Value string
	InDiff      bool // the Tool's Diffs show all that it says
}

// A ToolKind says what sort of thing a Tool does. The zero one is any other.
type ToolKind string

// The kinds of tool.
const (
	ReadTool    ToolKind = "read"
	EditTool    ToolKind = "edit"
	DeleteTool  ToolKind = "delete"
	MoveTool    ToolKind = "move"
	SearchTool  ToolKind = "search"
	ExecuteTool ToolKind = "execute"
	FetchTool   ToolKind = "fetch"
	ThinkTool   ToolKind = "think"
)

// A ToolState says how far a Tool, or a step of a Plan, has come.
type ToolState uint8

// The states. All after Running are final.
const (
	Waiting ToolState = iota
	Running
	Done
	Failed
	Refused // the user did not permit it
	Stopped // its turn left it unfinished
)

// String returns the state's name in lower case.
func (s ToolState) String() string {
	if names := [...]string{"waiting", "running", "done", "failed", "refused", "stopped"}; int(s) < len(names) {
		return names[s]
	}
	return fmt.Sprintf("ToolState(%d)", uint8(s))
}

// Final reports whether the state is one that a call ends in.
func (s ToolState) Final() bool { return s > Running }

// Key implements Event.
func (t *Tool) Key() string { return "tool:" + t.ID }

// Summary names the call on one line: by its command, else by what it does to
// which files, else by its title.
func (t *Tool) Summary() string {
	onFiles := ""
	if len(t.Paths) > 0 && slices.Contains([]ToolKind{ReadTool, EditTool, DeleteTool, MoveTool}, t.Kind) {
		onFiles = string(t.Kind) + " " + strings.Join(t.Paths, ", ")
	}
	return brief(cmp.Or(t.Command, onFiles, t.Title, string(t.Kind), "unnamed"))
}

// String returns the Summary and, if the call failed, was refused or was stopped, which.
func (t *Tool) String() string {
	switch {
	case t.State <= Done:
		return "Tool: " + t.Summary()
	case t.State == Failed && t.Exit != nil:
		return fmt.Sprintf("Tool failed: %s (exit %d)", t.Summary(), *t.Exit)
	case t.State == Failed && Normalize(t.Output) != "":
		return fmt.Sprintf("Tool failed: %s (%s)", t.Summary(), brief(t.Output))
	}
	return fmt.Sprintf("Tool %v: %s", t.State, t.Summary())
}

// Size implements Event.
func (t *Tool) Size() int {
	n := len(t.ID) + len(t.Title) + len(t.Command) + len(t.Output)
	for _, path := range t.Paths {
		n += itemBytes + len(path)
	}
	for _, field := range t.Input {
		n += itemBytes + len(field.Name) + len(field.Value)
	}
	for _, diff := range t.Diffs {
		n += itemBytes + len(diff.Path)
		for line := range diff.lines {
			n += itemBytes + len(line.Text)
		}
	}
	return n
}
