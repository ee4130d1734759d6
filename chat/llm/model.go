package llm

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"sync/atomic"
	"time"
)

// keepAlive is how long Ollama keeps an unused model in memory.
const keepAlive = 5 * time.Minute

const statusLoading, statusThinking = "loading model", "thinking"

// A dialect is one vendor's wire format.
type dialect interface {
	chatCall(Request) (call, error)
	// readChat returns errCut for a stream that ends without its finish marker.
	readChat(body io.Reader, out *sink) (Finish, error)
}

func dialectOf(c Config) dialect {
	switch c.Type {
	case Ollama:
		return ollama{c}
	case Gemini:
		return gemini{c}
	case Anthropic:
		return anthropic{c}
	}
	return openAI{c}
}

// A model is the Provider of every Type.
type model struct {
	*client
	dialect  dialect
	lastUsed atomic.Pointer[time.Time]
}

func (m *model) Chat(ctx context.Context, out Output, r Request) (finish Finish, err error) {
	if len(r.Messages) == 0 {
		return "", errors.New("the request has no message")
	}
	if r.Schema != nil && !json.Valid(r.Schema) {
		return "", errors.New("the schema is not JSON")
	}
	call, err := m.dialect.chatCall(r)
	if err != nil {
		return "", err
	}
	if last := m.lastUsed.Load(); m.Type == Ollama && (last == nil || time.Since(*last) > keepAlive) {
		out.Status(statusLoading)
	}
	s := &sink{out: out}
	err = m.do(ctx, call, out.Status, func(body io.Reader) error {
		finish, err = m.dialect.readChat(body, s)
		if err != nil && s.written {
			return final{err}
		}
		return err
	})
	if err != nil {
		return "", cmp.Or(s.err, err)
	}
	m.lastUsed.Store(new(time.Now()))
	return finish, nil
}

// preload has a local server load the model, or finds why it cannot.
func (m *model) preload(ctx context.Context) error {
	probe := call{path: "models"} // a proxy may pass on nothing outside the API
	if o, ok := m.dialect.(ollama); ok {
		probe = o.preloadCall()
	} else if m.Type != LlamaCpp {
		return nil
	}
	err := m.do(ctx, probe, func(string) {}, func(body io.Reader) error {
		_, err := io.Copy(io.Discard, io.LimitReader(body, maxErrorBytes))
		return err
	})
	if err == nil {
		m.lastUsed.Store(new(time.Now()))
	}
	return err
}

// A sink is where a dialect puts what it reads.
type sink struct {
	out               Output
	written, thinking bool
	err               error // out's own
}

func (s *sink) write(text string) error {
	if text == "" {
		return nil
	}
	s.written, s.thinking = true, false
	_, s.err = io.WriteString(s.out, text)
	return s.err
}

// think shows that the model reasons. Its thoughts are no part of the reply.
func (s *sink) think(isThinking bool) {
	if isThinking && !s.thinking {
		s.thinking = true
		s.out.Status(statusThinking)
	}
}

// lengthFinish tells our own limit from the rest of what a local server calls "length".
func (c Config) lengthFinish(generated int) Finish {
	if c.MaxTokens > 0 && (generated == 0 || generated >= c.MaxTokens) {
		return TokenLimit
	}
	return ContextFull
}
