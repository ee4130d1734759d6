package llm

import (
	"cmp"
	"encoding/json"
	"io"
)

const (
	anthropicVersion = "2023-06-01"
	// anthropicMaxTokens stands in for a limit, which this API requires.
	anthropicMaxTokens = 8192
)

// anthropic speaks Messages: its compatible endpoint ignores a schema.
type anthropic struct{ Config }

type anthropicChat struct {
	Model        string    `json:"model"`
	System       string    `json:"system,omitempty"`
	Messages     []message `json:"messages"`
	MaxTokens    int       `json:"max_tokens"`
	Stream       bool      `json:"stream"`
	OutputConfig struct {
		Format struct {
			Type   string          `json:"type"`
			Schema json.RawMessage `json:"schema"`
		} `json:"format"`
	} `json:"output_config,omitzero"`
}

func (a anthropic) chatCall(r Request, _ fallback) (c call, err error) {
	body := anthropicChat{
		Model: a.Model, System: r.System, Messages: messages("", r.Messages),
		MaxTokens: cmp.Or(a.MaxTokens, anthropicMaxTokens), Stream: true,
	}
	if format := &body.OutputConfig.Format; r.Schema != nil {
		format.Type = "json_schema"
		if format.Schema, err = forAnthropic(r.Schema); err != nil {
			return call{}, err
		}
	}
	return post("messages", body), nil
}

func (anthropic) readChat(body io.Reader, out *sink) (Finish, error) {
	type event struct {
		Type  string
		Delta struct {
			Text, Thinking string
			StopReason     string `json:"stop_reason"`
		}
	}
	var reason string
	err := readEvents(body, func(data []byte) error {
		e, err := decode[event](data)
		if err != nil {
			return err
		}
		if e.Type == "message_stop" {
			return errDone
		}
		reason = cmp.Or(e.Delta.StopReason, reason)
		out.think(e.Delta.Thinking)
		return out.write(e.Delta.Text)
	})
	switch reason {
	case "end_turn", "stop_sequence", "":
		return Complete, err
	case "max_tokens":
		return TokenLimit, err
	case "model_context_window_exceeded":
		return ContextFull, err
	case "refusal":
		return Filtered, err
	}
	return Finish(reason), err
}
