package llm

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strings"

	"daehwa/chat"
)

// openAI speaks Chat Completions, as llama-server and many others do too.
type openAI struct{ Config }

type openAIImage struct {
	Type     string `json:"type"`
	ImageURL struct {
		URL string `json:"url"`
	} `json:"image_url"`
}

func newOpenAIImage(a chat.Attachment) openAIImage {
	image := openAIImage{Type: "image_url"}
	image.ImageURL.URL = "data:" + a.MIME + ";base64," + base64.StdEncoding.EncodeToString(a.Data)
	return image
}

type openAIChat struct {
	Model               string                      `json:"model,omitempty"`
	Messages            []blockMessage[openAIImage] `json:"messages"`
	Stream              bool                        `json:"stream"`
	MaxCompletionTokens int                         `json:"max_completion_tokens,omitempty"`
	MaxTokens           int                         `json:"max_tokens,omitempty"`
	Temperature         *float64                    `json:"temperature,omitempty"`
	StreamOptions       struct {
		IncludeUsage bool `json:"include_usage"`
	} `json:"stream_options,omitzero"`
	ResponseFormat struct {
		Type       string `json:"type"`
		JSONSchema struct {
			Name   string          `json:"name"`
			Schema json.RawMessage `json:"schema"`
			Strict bool            `json:"strict"`
		} `json:"json_schema"`
	} `json:"response_format,omitzero"`
}

func (o openAI) chatCall(r Request, f fallback) (call, error) {
	body := openAIChat{Model: o.Model, Messages: blockMessages(r.System, r, newOpenAIImage), Stream: true, Temperature: r.Temperature}
	body.StreamOptions.IncludeUsage = !f.has(noUsage)
	if o.Type == LlamaCpp || f.has(oldTokenLimit) {
		body.MaxTokens = o.MaxTokens
	} else {
		body.MaxCompletionTokens = o.MaxTokens
	}
	if format := &body.ResponseFormat; r.Schema != nil {
		format.Type, format.JSONSchema.Name = "json_schema", "answer"
		format.JSONSchema.Schema, format.JSONSchema.Strict = r.Schema, isStrict(r.Schema)
	}
	return post("chat/completions", body), nil
}

func (o openAI) readChat(body io.Reader, out *sink) (Finish, error) {
	type chunk struct {
		Choices []struct {
			Delta struct {
				Content            deltaContent
				Refusal, Reasoning string
				ReasoningContent   string `json:"reasoning_content"`
			}
			FinishReason string `json:"finish_reason"`
		}
		Usage struct {
			Prompt float64 `json:"prompt_tokens"`
			Reply  float64 `json:"completion_tokens"`
		}
		Timings struct { // llama-server's
			Predicted int `json:"predicted_n"`
		}
	}
	var reason string
	var generated int
	err := readEvents(body, func(data []byte) error {
		if string(data) == "[DONE]" {
			return errDone
		}
		c, err := decode[chunk](data)
		out.usage.update(c.Usage.Prompt, c.Usage.Reply)
		if err != nil || len(c.Choices) == 0 {
			return err
		}
		choice := c.Choices[0]
		reason, generated = cmp.Or(choice.FinishReason, reason), cmp.Or(c.Timings.Predicted, generated)
		delta := choice.Delta
		out.think(cmp.Or(delta.ReasoningContent, delta.Reasoning) + delta.Content.thought) // some send it under both names
		return out.write(delta.Content.text + delta.Refusal)
	})
	if err != nil && (reason == "" || !errors.Is(err, errCut)) { // some servers send no [DONE]
		return "", err
	}
	switch strings.ToLower(reason) {
	case "", "stop", "eos", "eos_token", "end", "end_turn", "stop_sequence", "complete":
		return Complete, nil
	case "length", "max_tokens":
		if o.Type == LlamaCpp {
			return o.lengthFinish(generated), nil
		}
		return TokenLimit, nil
	case "model_length", "model_context_window_exceeded":
		return ContextFull, nil
	case "content_filter":
		return Filtered, nil
	}
	return Finish(reason), nil
}

// deltaContent is a delta's content, in either form:
//
//	"text"
//	[{"type": "thinking", "thinking": parts}, {"type": "text", "text": "text"}]
type deltaContent struct{ text, thought string }

func (p *deltaContent) UnmarshalJSON(data []byte) error {
	if data[0] != '[' {
		return json.Unmarshal(data, &p.text)
	}
	var list []struct {
		Type, Text string
		Thinking   deltaContent
	}
	err := json.Unmarshal(data, &list)
	for _, part := range list {
		if part.Type == "thinking" || part.Type == "reasoning" {
			p.thought += part.Thinking.text + part.Text
		} else {
			p.text += part.Text
		}
	}
	return err
}

func (openAI) modelsCall() call { return call{path: "models"} }

func (openAI) readModels(body []byte) (models []Model, err error) {
	type item struct{ ID string }
	items, err := decode[[]item](body) // Together's form
	if err != nil {
		var response struct{ Data []item }
		response, err = decode[struct{ Data []item }](body)
		items = response.Data
	}
	for _, item := range items {
		models = append(models, Model{Name: item.ID})
	}
	return models, err
}

func (o openAI) batchSize() int {
	if o.Type == LlamaCpp {
		return localBatch
	}
	return 2048
}

func (o openAI) embedCall(texts []string) call {
	return post("embeddings", struct {
		Model string   `json:"model,omitempty"`
		Input []string `json:"input"`
	}{o.Model, texts})
}

func (openAI) vectors(body []byte) (vectors [][]float32, err error) {
	type item struct {
		Index     int
		Embedding []float32
	}
	response, err := decode[struct{ Data []item }](body)
	slices.SortStableFunc(response.Data, func(a, b item) int { return a.Index - b.Index })
	for _, item := range response.Data {
		vectors = append(vectors, item.Embedding)
	}
	return vectors, err
}
