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
	chatCall(Request, fallback) (call, error)
	// readChat returns errCut for a stream that ends without its finish marker.
	readChat(body io.Reader, out *sink) (Finish, error)
	modelsCall() call
	readModels(body []byte) ([]Model, error)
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
	fallback atomic.Uint32 // those with which a request has succeeded
}

func (m *model) Chat(ctx context.Context, out Output, r Request) (Finish, error) {
	if len(r.Messages) == 0 {
		return "", errors.New("the request has no message")
	}
	if r.Schema != nil && !json.Valid(r.Schema) {
		return "", errors.New("the schema is not JSON")
	}
	if err := CheckTemperature(r.Temperature); err != nil {
		return "", err
	}
	if last := m.lastUsed.Load(); m.loadsModels() && (last == nil || time.Since(*last) > keepAlive) {
		out.Status(statusLoading)
	}
	f := fallback(m.fallback.Load())
	if _, wanted := out.(usageOutput); !wanted {
		f |= noUsage
	}
	for {
		finish, err := m.ask(ctx, out, r, f)
		if err == nil {
			m.fallback.Or(uint32(f))
			m.lastUsed.Store(new(time.Now()))
			return finish, nil
		}
		plainer, ok := errors.AsType[fallbackError](err)
		if !ok {
			return "", err
		}
		f |= plainer.fallback
	}
}

// A fallbackError is a refusal that a fallback may get past.
type fallbackError struct {
	error
	fallback fallback
}

// ask makes the request with the fallbacks f. It returns a fallbackError if others may help.
func (m *model) ask(ctx context.Context, out Output, r Request, f fallback) (finish Finish, err error) {
	call, err := m.dialect.chatCall(f.apply(r), f)
	if err != nil {
		return "", err
	}
	s := new(sink)
	err = m.do(ctx, call, out.Status, func(body io.Reader) error {
		s = &sink{out: out}
		if finish, err = m.dialect.readChat(body, s); err == nil {
			err = s.flush()
		}
		if err != nil && s.written {
			return finalError{err}
		}
		return err
	})
	if next := m.fallbackFor(r, f, err); !f.has(next) && !s.written {
		return "", fallbackError{err, next}
	}
	if meter, ok := out.(usageOutput); ok {
		meter.used(s.usage)
	}
	return finish, cmp.Or(s.err, err)
}

// loadsModels reports a server that loads a model when it is asked for it.
func (m *model) loadsModels() bool { return m.Type == Ollama && m.local }

// preload has a local server load the model, and returns why if it cannot.
func (m *model) preload(ctx context.Context) error {
	probe := call{path: "models"} // a proxy may pass on nothing outside the API
	if o, ok := m.dialect.(ollama); ok && m.loadsModels() {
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

// lengthFinish says what a local server means by "length": our limit of tokens if the
// reply has reached that, and else a full context.
func (c Config) lengthFinish(generated int) Finish {
	if c.MaxTokens > 0 && (generated == 0 || generated >= c.MaxTokens) {
		return TokenLimit
	}
	return ContextFull
}
