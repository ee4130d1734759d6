//go:build models

package llm_test

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"daehwa/chat"
	"daehwa/chat/llm"
)

// forEachServer runs a test on the real servers that .ci/itest-models starts.
// Their model has random weights, a token for each character, and 512 of context.
func forEachServer(t *testing.T, test func(*testing.T, llm.Config)) {
	ollama, llama := os.Getenv("TEST_OLLAMA_URL"), os.Getenv("TEST_LLAMA_URL")
	if ollama == "" || llama == "" {
		t.Fatal("run these with make itest-models")
	}
	t.Setenv("ANTHROPIC_API_KEY", "unused")
	for name, config := range map[string]llm.Config{
		"ollama":                    {Type: llm.Ollama, BaseURL: ollama, Threads: 1},
		"llamacpp":                  {Type: llm.LlamaCpp, BaseURL: llama},
		"openai on llama-server":    {Type: llm.OpenAI, BaseURL: llama},
		"anthropic on llama-server": {Type: llm.Anthropic, BaseURL: llama},
		"anthropic on Ollama":       {Type: llm.Anthropic, BaseURL: ollama},
	} {
		config.Model, config.MaxTokens = "tiny", 20
		t.Run(name, func(t *testing.T) { test(t, config) })
	}
}

type writerFunc func()

func (writerFunc) Status(string) {}

func (f writerFunc) Write(p []byte) (int, error) {
	f()
	return len(p), nil
}

func TestModelStreamsAndIsCancelled(t *testing.T) {
	forEachServer(t, func(t *testing.T, config llm.Config) {
		p, chunks := provider(t, config), 0
		ctx, cancel := context.WithCancel(t.Context())
		if _, err := p.Chat(ctx, writerFunc(cancel), hello); !errors.Is(err, context.Canceled) {
			t.Errorf("cancelling gave %v", err)
		}
		if finish, err := p.Chat(t.Context(), writerFunc(func() { chunks++ }), hello); err != nil || finish != llm.TokenLimit || chunks < 2 {
			t.Errorf("%d chunks, finish %q, error %v", chunks, finish, err)
		}
	})
}

// The server counts the history's tokens, so its refusal proves that it got them.
func TestModelGetsTheHistoryUntilItOverflows(t *testing.T) {
	forEachServer(t, func(t *testing.T, config llm.Config) {
		if config.Type == llm.Anthropic && config.BaseURL == os.Getenv("TEST_OLLAMA_URL") {
			t.Skip("this endpoint of Ollama's cuts a conversation in silence")
		}
		c, notes := open(t, config), ""
		for range 4 {
			w, err := c.say(strings.Repeat("안녕", 60))
			if err != nil {
				t.Fatal(err)
			}
			notes += w.Notes()
		}
		if !strings.Contains(notes, "no longer sees the oldest") {
			t.Errorf("the notes are %q", notes)
		}
		if _, err := c.say(strings.Repeat("안녕", 600)); !errors.Is(err, llm.ErrTooLong) {
			t.Errorf("a message past the context gave %v", err)
		}
	})
}

func TestModelFillsItsContext(t *testing.T) {
	forEachServer(t, func(t *testing.T, config llm.Config) {
		if config.Type != llm.Ollama && config.Type != llm.LlamaCpp {
			t.Skip("only a local server's own API tells this from the token limit")
		}
		config.MaxTokens = 2000
		if finish, err := provider(t, config).Chat(t.Context(), new(output), hello); err != nil || finish != llm.ContextFull {
			t.Errorf("finish %q, error %v", finish, err)
		}
	})
}

func TestModelObeysASchema(t *testing.T) {
	forEachServer(t, func(t *testing.T, config llm.Config) {
		config.MaxTokens = 300
		r := hello
		r.Schema = json.RawMessage(`{"type":"object","properties":{"gear":{"enum":["P","R"]}},"required":["gear"],"additionalProperties":false}`)
		answer, err := llm.JSON(t.Context(), provider(t, config), r)
		if config.Type == llm.Anthropic { // neither server reads output_config
			if !errors.Is(err, llm.ErrUnfinished) {
				t.Errorf("an answer that is not JSON gave %s, error %v", answer, err)
			}
			return
		}
		var got struct{ Gear string }
		if err != nil || json.Unmarshal(answer, &got) != nil || got.Gear != "P" && got.Gear != "R" {
			t.Errorf("answer %s, error %v", answer, err)
		}
	})
}

func TestModelEmbeds(t *testing.T) {
	for _, config := range []llm.Config{
		{Type: llm.Ollama, Model: "tiny-embed", BaseURL: os.Getenv("TEST_OLLAMA_URL")},
		{Type: llm.LlamaCpp, BaseURL: os.Getenv("TEST_LLAMA_EMBED_URL")},
		{Type: llm.OpenAI, Model: "tiny-embed", BaseURL: os.Getenv("TEST_OLLAMA_URL")},
	} {
		e, err := llm.NewEmbedder(config)
		if err != nil || config.BaseURL == "" {
			t.Fatal("run these with make itest-models", err)
		}
		texts := strings.Fields(strings.Repeat("차량 속도 ", 40))
		if v, err := e.Embed(t.Context(), texts); err != nil || len(v) != 80 || v[0][1] == v[1][1] {
			t.Errorf("%s: %d vectors, error %v", config.Type, len(v), err)
		}
		if _, err := e.Embed(t.Context(), []string{strings.Repeat("차", 9000)}); config.Type != llm.OpenAI && !errors.Is(err, llm.ErrTooLong) {
			t.Errorf("%s: a long text gave %v", config.Type, err)
		}
	}
}

func TestModelErrorsSayWhatToDo(t *testing.T) {
	_, err := provider(t, llm.Config{Type: llm.Ollama, Model: "absent", BaseURL: os.Getenv("TEST_OLLAMA_URL")}).Chat(t.Context(), new(output), hello)
	if err == nil || !strings.Contains(err.Error(), "ollama pull absent") {
		t.Errorf("a missing model gave %v", err)
	}
	e, _ := llm.NewEmbedder(llm.Config{Type: llm.LlamaCpp, BaseURL: os.Getenv("TEST_LLAMA_URL")})
	if _, err := e.Embed(t.Context(), []string{"a"}); err == nil || !strings.Contains(err.Error(), "start it with --embeddings") {
		t.Errorf("a server without embeddings gave %v", err)
	}
}

func TestModelIsListedAndCountsTokens(t *testing.T) {
	forEachServer(t, func(t *testing.T, config llm.Config) {
		models, err := llm.Models(t.Context(), config)
		if err != nil || !slices.ContainsFunc(models, func(m llm.Model) bool { return strings.Contains(m.Name, "tiny") }) {
			t.Errorf("the models are %v, error %v", models, err)
		}
		u := converse(t, llm.Chat{Config: config, Temperature: new(0.5)})
		first := u.say("read", chat.Attachment{Name: "a.txt", Data: []byte(strings.Repeat("x", 100))}).Info.Usage.Used
		if second := u.say("again").Info.Usage.Used; first < 100 || second <= first {
			t.Errorf("%d tokens, and then %d", first, second)
		}
	})
}
