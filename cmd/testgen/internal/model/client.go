package model

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"sync"

	"daehwa/chat/llm"
	"daehwa/cmd/testgen/internal/store"
)

// cutShort is kept in place of an answer that did not come whole. It is not JSON.
const cutShort = "cut short"

var errNoRoom = errors.New("a request did not fit the model, or its answer was not whole JSON: raise context_tokens or max_tokens, or use another model")

// A client sends no request twice. It is safe for concurrent use.
type client struct {
	config   llm.Config
	store    *store.Store
	provider func() (llm.Provider, error) // made late: kept answers need no key

	mu      sync.Mutex
	answers map[store.Request]string
	failure error // after which the provider is not called again
}

func newClient(config llm.Config, kept *store.Store) *client {
	return &client{
		config: config, store: kept, answers: map[store.Request]string{},
		provider: sync.OnceValues(func() (llm.Provider, error) { return llm.New(config) }),
	}
}

// ask returns JSON. The answer is kept as if subject were r's first message.
func (c *client) ask(ctx context.Context, subject string, r llm.Request) (answer string, err error) {
	key, name := c.key(subject, r), store.ModelOf(c.config)
	c.mu.Lock()
	answer, known := c.answers[key]
	c.mu.Unlock()
	if !known {
		answer, known = c.store.Answer(name, key)
	}
	if !known {
		if answer, err = c.send(ctx, r); err != nil {
			return "", err
		}
		answer = c.store.KeepAnswer(name, key, answer)
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.answers[key] = answer; answer == cutShort {
		return "", errNoRoom
	}
	return answer, nil
}

// key covers the limits too, so that raising one asks again.
func (c *client) key(subject string, r llm.Request) store.Request {
	whole := fmt.Appendf(nil, "%d %d %q %q %q", c.config.MaxTokens, c.config.ContextTokens, r.System, r.Schema, subject)
	for _, m := range r.Messages[1:] {
		whole = fmt.Appendf(whole, " %s %q", m.Role, m.Text)
	}
	return sha256.Sum256(whole)
}

func (c *client) send(ctx context.Context, r llm.Request) (string, error) {
	if err := c.failed(); err != nil {
		return "", err
	}
	var answer []byte
	provider, err := c.provider()
	if err == nil {
		answer, err = llm.JSON(ctx, provider, r)
	}
	switch {
	case errors.Is(err, llm.ErrTooLong), errors.Is(err, llm.ErrUnfinished):
		return cutShort, nil
	case err != nil && ctx.Err() == nil:
		c.mu.Lock()
		defer c.mu.Unlock()
		c.failure = err
	}
	return string(answer), err
}

func (c *client) failed() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.failure
}
