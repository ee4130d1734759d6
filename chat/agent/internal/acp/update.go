package acp

import (
	"encoding/json"
	"strings"

	sdk "github.com/coder/acp-go-sdk"
)

// An update is a session/update of any kind. The SDK's types drop all of an
// update, a plan's step or a command for one field that is missing or of another
// type. These lose only that field.
type update struct {
	SessionUpdate string
	toolCall      // a chunk has its Content too, and a notice its Title

	MessageID         string
	Entries           []planEntry
	Description       string
	AvailableCommands []command
	Used, Size        float64
	CurrentModeID     string
	ConfigOptions     []configOption
}

// A toolCall is what one message says of a call. Any field may be left out.
type toolCall struct {
	ToolCallID          json.RawMessage // a string or a number
	Title               string
	Kind                sdk.ToolKind
	Status              sdk.ToolCallStatus
	Content             content
	Locations           []struct{ Path string }
	RawInput, RawOutput json.RawMessage
}

func (u toolCall) id() string { return unquote(u.ToolCallID) }

type planEntry struct {
	Content string
	Status  sdk.PlanEntryStatus
}

type command struct {
	Name, Description string
	Input             struct{ Hint string }
}

// Content comes as a list of blocks, as one block, or as a bare string.
type content []block

// A block is a piece of a message, or of a call's content.
type block struct {
	Type, Text             string
	Name, URI              string                // of a link
	Resource               struct{ Text string } // embedded
	Content                content               // that a call's block wraps
	Path, OldText, NewText string                // of a diff
}

// UnmarshalJSON never fails, as that would end the decoding of the whole update.
func (c *content) UnmarshalJSON(data []byte) error {
	var one block
	switch data[0] {
	case '[':
		_ = json.Unmarshal(data, (*[]block)(c))
		return nil
	case '{':
		_ = json.Unmarshal(data, &one)
	case '"':
		one.Text = unquote(data)
	default:
		return nil
	}
	*c = content{one}
	return nil
}

// text returns the texts of the blocks, each on a new line.
func (c content) text() string {
	var texts []string
	for _, b := range c {
		if text := b.text(); text != "" {
			texts = append(texts, text)
		}
	}
	return strings.Join(texts, "\n")
}

// text returns the block's text, or a placeholder for what a terminal cannot show.
func (b block) text() string {
	switch b.Type {
	case "", "text", "content":
		return b.Text + b.Content.text()
	case "diff", "terminal":
		return ""
	case "resource_link":
		return "[" + b.Name + "](" + b.URI + ")"
	case "image", "audio":
		return "[" + b.Type + "]"
	}
	if b.Resource.Text != "" {
		return b.Resource.Text
	}
	return "[attachment]"
}
