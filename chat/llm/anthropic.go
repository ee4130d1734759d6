package llm

import (
	"cmp"
	"encoding/json"
	"io"

	"daehwa/chat"
)

const (
	anthropicVersion = "2023-06-01"
	// anthropicMaxTokens stands in for a limit, which this API requires.
	anthropicMaxTokens = 8192
)

// anthropic speaks Messages: its compatible endpoint ignores a schema.
type anthropic struct{ Config }

type anthropicImage struct {
	Type   string `json:"type"`
	Source struct {
		Type      string `json:"type"`
		MediaType string `json:"media_type"`
		Data      []byte `json:"data"`
	} `json:"source"`
}

func newAnthropicImage(a chat.Attachment) anthropicImage {
	image := anthropicImage{Type: "image"}
	image.Source.Type, image.Source.MediaType, image.Source.Data = "base64", a.MIME, a.Data
	return image
}

type anthropicChat struct {
	Model        string                         `json:"model"`
	System       string                         `json:"system,omitempty"`
	Messages     []blockMessage[anthropicImage] `json:"messages"`
	MaxTokens    int                            `json:"max_tokens"`
	Stream       bool                           `json:"stream"`
	Temperature  *float64                       `json:"temperature,omitempty"`
	OutputConfig struct {
		Format struct {
			Type   string          `json:"type"`
			Schema json.RawMessage `json:"schema"`
		} `json:"format"`
	} `json:"output_config,omitzero"`
}

func (a anthropic) chatCall(r Request, _ fallback) (c call, err error) {
	body := anthropicChat{
		Model: a.Model, System: r.System, Messages: blockMessages("", r, newAnthropicImage),
		MaxTokens: cmp.Or(a.MaxTokens, anthropicMaxTokens), Stream: true, Temperature: r.Temperature,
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
	type counts struct {
		Input   float64 `json:"input_tokens"`
		Cached  float64 `json:"cache_read_input_tokens"`
		Caching float64 `json:"cache_creation_input_tokens"`
		Output  float64 `json:"output_tokens"`
	}
	type event struct {
		Type    string
		Message struct{ Usage counts }
		Usage   counts
		Delta   struct {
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
		n := cmp.Or(e.Usage, e.Message.Usage)
		out.usage.update(n.Input+n.Cached+n.Caching, n.Output)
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

func (anthropic) modelsCall() call { return call{path: "models", query: "limit=1000"} }

func (anthropic) readModels(body []byte) (models []Model, err error) {
	type item struct {
		ID          string
		DisplayName string `json:"display_name"`
	}
	response, err := decode[struct{ Data []item }](body)
	for _, item := range response.Data {
		models = append(models, Model{item.ID, item.DisplayName})
	}
	return models, err
}
