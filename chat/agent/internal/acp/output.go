package acp

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	sdk "github.com/coder/acp-go-sdk"

	"daehwa/chat"
	"daehwa/chat/agent/internal/proc"
	"daehwa/chat/internal/lazy"
)

// maxOutputBytes is how much of the end of a tool's output is kept.
const maxOutputBytes = 256 << 10

// A result is a call's rawOutput, which the protocol leaves to each agent.
type result struct {
	ExitCode      *int
	SnakeExitCode *int                      `json:"exit_code"` // Codex
	Contents      []struct{ ExitCode *int } // Copilot
	Metadata      struct {                  // opencode
		Exit *int
		Diff string
	}
	Content, Output string
	Stdout, Stderr  string
	Aggregated      string `json:"aggregated_output"` // Codex
}

func parseResult(raw json.RawMessage) (r result) {
	if json.Unmarshal(raw, &r.Output) != nil {
		_ = json.Unmarshal(raw, &r) // a field of another type is skipped
	}
	return r
}

func (r result) exit() *int {
	exit := cmp.Or(r.ExitCode, r.SnakeExitCode, r.Metadata.Exit)
	for _, item := range r.Contents {
		exit = cmp.Or(exit, item.ExitCode)
	}
	return exit
}

func (r result) streams() string {
	if r.Stderr == "" {
		return r.Stdout
	}
	return withLineEnd(r.Stdout) + r.Stderr
}

// patchOf returns the unified diff that Copilot or opencode sends with an edit.
func patchOf(input []chat.Field, output json.RawMessage) string {
	return cmp.Or(valueOf(input, "diff"), parseResult(output).Metadata.Diff)
}

// What agents wrap a command's output in.
var (
	fence          = lazy.Regexp("(?s)^```+\\w*\n(.*?)\n?```+\n?$")
	copilotTrailer = lazy.Regexp(`<shellId: \w+ completed with exit code -?\d+>$`)
	qwenReport     = lazy.Regexp(`(?s)^Command: .*?\nOutput: (.*)\nError: \(none\)\nExit Code: (\d+)\nSignal: [^\n]*\n[^\n]*$`)
	claudeHeader   = lazy.Regexp(`^Exit code (\d+)\n?`)
)

func (c *tool) applyOutput(content content, raw json.RawMessage) {
	r := parseResult(raw)
	c.Exit = cmp.Or(r.exit(), c.Exit)
	text := cmp.Or(content.text(), r.Aggregated, r.Content, r.Output, r.streams())
	if text == "" && c.Exit == nil && c.status == sdk.ToolCallStatusFailed {
		text = errorMessage(raw)
	}
	if text == "" {
		return
	}
	text = lastBytes(text)
	if commandBegan := c.Kind == chat.ExecuteTool && c.status != sdk.ToolCallStatusPending; commandBegan || c.over() {
		text = c.unwrap(text)
	}
	c.Output = string(new(proc.Stripper).Append(nil, []byte(text)))
}

// unwrap returns what the tool itself printed, and takes an exit status from the rest.
func (c *tool) unwrap(text string) string {
	setExit := func(digits string) {
		if n, err := strconv.Atoi(digits); err == nil {
			c.Exit = &n
		}
	}
	if strings.HasPrefix(text, "```") && strings.Count(text, "\n```") == 1 {
		text = fence().ReplaceAllString(text, "$1")
	}
	if !c.over() || c.Kind != chat.ExecuteTool {
		return text
	}
	if m := qwenReport().FindStringSubmatch(text); m != nil {
		setExit(m[2])
		return m[1]
	}
	if m := claudeHeader().FindStringSubmatch(text); m != nil && c.status == sdk.ToolCallStatusFailed {
		setExit(m[1])
		return text[len(m[0]):]
	}
	return copilotTrailer().ReplaceAllString(text, "")
}

// lastBytes returns the end of a text that is over maxOutputBytes, and says what it left out.
func lastBytes(text string) string {
	if len(text) <= maxOutputBytes {
		return text
	}
	kept := text[len(text)-maxOutputBytes:]
	const longestCutLine = 300 // a line that the cut went through is dropped, up to this many bytes
	kept = kept[strings.IndexByte(kept[:longestCutLine], '\n')+1:]
	return fmt.Sprintf("(the first %d bytes are left out)\n%s", len(text)-len(kept), strings.ToValidUTF8(kept, ""))
}
