package llm

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"io"
)

// ollama speaks the native API: the compatible one ignores the context size,
// and just ends when the runner dies.
type ollama struct{ Config }

type ollamaOptions struct {
	NumCtx     int `json:"num_ctx,omitempty"`
	NumThread  int `json:"num_thread,omitempty"`
	NumPredict int `json:"num_predict,omitempty"`
}

type ollamaChat struct {
	Model    string          `json:"model"`
	Messages []message       `json:"messages"`
	Format   json.RawMessage `json:"format,omitempty"`
	Think    *bool           `json:"think,omitempty"`
	Options  ollamaOptions   `json:"options"`
	// Both are true unless sent, and then a long conversation is cut in silence.
	Truncate bool `json:"truncate"`
	Shift    bool `json:"shift"`
}

func (o ollama) options() ollamaOptions {
	return ollamaOptions{NumCtx: o.ContextTokens, NumThread: o.Threads, NumPredict: o.MaxTokens}
}

func (o ollama) chatCall(r Request, _ fallback) (call, error) {
	body := ollamaChat{Model: o.Model, Messages: messages(r.System, r.Messages), Format: r.Schema, Options: o.options()}
	if r.Schema != nil { // a thought would take minutes on a CPU, and the tokens of the answer
		body.Think = new(false)
	}
	return post("chat", body), nil
}

// preloadCall has the options of every later call, since a change reloads the model.
func (o ollama) preloadCall() call {
	return post("chat", ollamaChat{Model: o.Model, Messages: []message{}, Options: o.options()})
}

func (o ollama) readChat(body io.Reader, out *sink) (Finish, error) {
	type chunk struct {
		Message    struct{ Content, Thinking string }
		Done       bool
		DoneReason string `json:"done_reason"`
		EvalCount  int    `json:"eval_count"`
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
