package model

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"sync"

	"daehwa/chat/llm"
	"daehwa/cmd/testgen/internal/assist/store"
)

// cutShort stands in place of an answer that did not come whole. It is not JSON.
const cutShort = "cut short"

var errNotWhole = errors.New("a request did not fit the model, or its answer was not whole JSON: raise context_tokens or max_tokens, or use another model")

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

// ask returns JSON.
func (c *client) ask(ctx context.Context, r llm.Request) (answer string, err error) {
	key, name := c.key(r), store.ModelOf(c.config)
	c.mu.Lock()
	answer, known := c.answers[key]
	c.mu.Unlock()
	if !known {
		answer, known = c.store.Answer(name, key)
	}
	if !known {
		var lasts bool
		if answer, lasts, err = c.send(ctx, r); err != nil {
			return "", err
		}
		if lasts {
			answer = c.store.KeepAnswer(name, key, answer)
		}
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.answers[key] = answer; answer == cutShort {
		return "", errNotWhole
	}
	return answer, nil
}

// key covers the limits too, so that raising one asks again. It leaves out the targets' rules.
func (c *client) key(r llm.Request) store.Request {
	whole := fmt.Appendf(nil, "%d %d %q %q", c.config.MaxTokens, c.config.ContextTokens, instructions, r.Schema)
	for _, m := range r.Messages {
		whole = fmt.Appendf(whole, " %s %q", m.Role, m.Text)
	}
	return sha256.Sum256(whole)
}

// send also reports whether a later run can expect the same: a limit stays, and any other fault may pass.
func (c *client) send(ctx context.Context, r llm.Request) (answer string, lasts bool, err error) {
	if err := c.failed(); err != nil {
		return "", false, err
	}
	var (
		value   []byte
		watched watchedProvider
	)
	if watched.Provider, err = c.provider(); err == nil {
		value, err = llm.JSON(ctx, &watched, r)
	}
	switch {
	case errors.Is(err, llm.ErrTooLong):
		return cutShort, true, nil
	case errors.Is(err, llm.ErrUnfinished):
		return cutShort, watched.finish == llm.TokenLimit || watched.finish == llm.ContextFull, nil
	case err != nil && ctx.Err() == nil:
		c.mu.Lock()
		defer c.mu.Unlock()
		c.failure = err
	}
	return string(value), true, err
}

// A watchedProvider remembers why its last reply ended.
type watchedProvider struct {
	llm.Provider
	finish llm.Finish
}

func (w *watchedProvider) Chat(ctx context.Context, out llm.Output, r llm.Request) (_ llm.Finish, err error) {
	w.finish, err = w.Provider.Chat(ctx, out, r)
	return w.finish, err
}

func (c *client) failed() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.failure
}
