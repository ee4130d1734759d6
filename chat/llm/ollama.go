package llm

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"io"
	"strings"
)

// ollama speaks the native API: the compatible one ignores the context size,
// and just ends when the runner dies.
type ollama struct{ Config }

type ollamaOptions struct {
	NumCtx      int      `json:"num_ctx,omitempty"`
	NumThread   int      `json:"num_thread,omitempty"`
	NumPredict  int      `json:"num_predict,omitempty"`
	Temperature *float64 `json:"temperature,omitempty"`
}

type ollamaMessage struct {
	Role    string   `json:"role"`
	Content string   `json:"content"`
	Images  [][]byte `json:"images,omitempty"`
}

func ollamaMessages(r Request) (list []ollamaMessage) {
	if r.System != "" {
		list = append(list, ollamaMessage{Role: "system", Content: r.System})
	}
	for i, m := range r.Messages {
		message := ollamaMessage{Role: roleOf(m), Content: m.Text}
		for _, image := range r.Images[i] {
			message.Images = append(message.Images, image.Data)
		}
		list = append(list, message)
	}
	return list
}

type ollamaChat struct {
	Model    string          `json:"model"`
	Messages []ollamaMessage `json:"messages"`
	Format   json.RawMessage `json:"format,omitempty"`
	Think    *bool           `json:"think,omitempty"`
	Options  ollamaOptions   `json:"options"`
	// Both default to true, which cuts a long conversation in silence.
	Truncate bool `json:"truncate"`
	Shift    bool `json:"shift"`
}

func (o ollama) options() ollamaOptions {
	return ollamaOptions{NumCtx: o.ContextTokens, NumThread: o.Threads, NumPredict: o.MaxTokens}
}

func (o ollama) chatCall(r Request, _ fallback) (call, error) {
	body := ollamaChat{Model: o.Model, Messages: ollamaMessages(r), Format: r.Schema, Options: o.options()}
	body.Options.Temperature = r.Temperature
	if r.Schema != nil { // a thought would take minutes on a CPU, and use up the answer's tokens
		body.Think = new(false)
	}
	return post("chat", body), nil
}

// preloadCall has the options of every later call, since a change reloads the model.
func (o ollama) preloadCall() call {
	return post("chat", ollamaChat{Model: o.Model, Messages: []ollamaMessage{}, Options: o.options()})
}

func (o ollama) readChat(body io.Reader, out *sink) (Finish, error) {
	type chunk struct {
		Message         struct{ Content, Thinking string }
		Done            bool
		DoneReason      string `json:"done_reason"`
		EvalCount       int    `json:"eval_count"`
		PromptEvalCount int    `json:"prompt_eval_count"`
	}
	lines := bufio.NewScanner(body)
	lines.Buffer(nil, maxEventBytes)
	for lines.Scan() {
		if len(bytes.TrimSpace(lines.Bytes())) == 0 {
			continue
		}
		c, err := decode[chunk](lines.Bytes())
		if err != nil {
			return "", err
		}
		out.usage.update(float64(c.PromptEvalCount), float64(c.EvalCount))
		out.think(c.Message.Thinking)
		switch err := out.write(c.Message.Content); {
		case err != nil:
			return "", err
		case !c.Done:
		case c.DoneReason == "length":
			return o.lengthFinish(c.EvalCount), nil
		case c.DoneReason == "stop" || c.DoneReason == "":
			return Complete, nil
		default:
			return Finish(c.DoneReason), nil
		}
	}
	return "", cmp.Or(lines.Err(), errCut)
}

func (ollama) modelsCall() call { return call{path: "tags"} }

func (o ollama) readModels(body []byte) (models []Model, err error) {
	type item struct {
		Name    string
		Details struct {
			Size         string `json:"parameter_size"`
			Quantization string `json:"quantization_level"`
		}
	}
	response, err := decode[struct{ Models []item }](body)
	for _, item := range response.Models {
		if item.Name != o.Model {
			item.Name = strings.TrimSuffix(item.Name, ":latest")
		}
		models = append(models, Model{item.Name, strings.TrimSpace(item.Details.Size + " " + item.Details.Quantization)})
	}
	return models, err
}

func (ollama) batchSize() int { return localBatch }

func (o ollama) embedCall(texts []string) call {
	return post("embed", struct {
		Model    string        `json:"model"`
		Input    []string      `json:"input"`
		Options  ollamaOptions `json:"options"`
		Truncate bool          `json:"truncate"`
	}{Model: o.Model, Input: texts, Options: o.options()})
}

func (ollama) vectors(body []byte) ([][]float32, error) {
	response, err := decode[struct{ Embeddings [][]float32 }](body)
	return response.Embeddings, err
}
