package llm_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"daehwa/chat"
	"daehwa/chat/internal/chattest"
	"daehwa/chat/llm"
)

// A talk is a Session with a model. aside gets the notes between turns.
type talk struct {
	chat.Session
	t     *testing.T
	aside chattest.Writer
}

func open(t *testing.T, config llm.Config) *talk {
	t.Helper()
	c := &talk{t: t}
	backend, err := llm.Chat{Config: config, System: "간단히"}.Open(t.Context(), c.aside.Note)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = backend.Close() })
	c.Responder = backend
	return c
}

func (c *talk) say(text string) (*chattest.Writer, error) {
	w := new(chattest.Writer)
	_, err := c.Submit(c.t.Context(), w, text)
	return w, err
}

func TestOldestExchangesMakeRoomAndTheUserIsTold(t *testing.T) {
	forEachVendor(t, func(t *testing.T, s *standIn) {
		s.serve(func(w http.ResponseWriter, r *http.Request) {
			if body, _ := io.ReadAll(r.Body); strings.Count(string(body), "말") > 3 {
				refuse(400, s.tooLong)(w, r)
			} else {
				stream(s.says("네"), s.stop)(w, r)
			}
		})
		c := open(t, s.config)
		for i, want := range []string{"", "", "", "oldest 1 of 3", "oldest 2 of 4"} {
			w, err := c.say("말" + string(rune('A'+i)))
			if err != nil || !strings.Contains(w.Notes(), want) || want == "" && w.Notes() != "" {
				t.Fatalf("turn %d: notes %q, error %v", i, w.Notes(), err)
			}
		}
		if _, err := c.say("말말말말"); err == nil || !strings.Contains(err.Error(), "shorten the message") {
			t.Errorf("a message that can never fit gave %v", err)
		}
		w, err := c.say("끝")
		last := s.requests()[len(s.requests())-1]
		if err != nil || w.Notes() != "" || strings.Contains(last, "말B") || !strings.Contains(last, "말C") || !strings.Contains(last, "간단히") {
			t.Errorf("notes %q, error %v; sent %s", w.Notes(), err, last)
		}
	})
}

func TestAKnownContextSizeTrimsTheHistoryBeforeSending(t *testing.T) {
	forEachVendor(t, func(t *testing.T, s *standIn) {
		s.serve(stream(s.says("네"), s.stop))
		s.config.ContextTokens = 400
		c := open(t, s.config)
		_, _ = c.say(strings.Repeat("가", 200))
		w, err := c.say(strings.Repeat("나", 200))
		if err != nil || !strings.Contains(w.Notes(), "oldest 1 of 1") || strings.Contains(s.requests()[1], "가") {
			t.Errorf("notes %q, error %v", w.Notes(), err)
		}
	})
}

func TestACutReplyIsKeptAndAnEmptyOneIsNot(t *testing.T) {
	forEachVendor(t, func(t *testing.T, s *standIn) {
		s.serve(stream(s.says("절반"), s.length), stream(s.thought, s.length))
		s.config.MaxTokens = 7
		c := open(t, s.config)
		if w, err := c.say("a"); err != nil || w.Reply() != "절반" || !strings.Contains(w.Notes(), "token limit") {
			t.Errorf("reply %q, notes %q, error %v", w.Reply(), w.Notes(), err)
		}
		if _, err := c.say("b"); err == nil || !strings.Contains(err.Error(), "token limit") {
			t.Errorf("got %v", err)
		}
	})
}

func TestOllamaIsPreloadedAndItsFaultToldAtOnce(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if body, _ := io.ReadAll(r.Body); !strings.Contains(string(body), `"messages":[],"options":{"num_ctx":900,"num_thread":2}`) {
			t.Errorf("the preload is %s", body)
		}
		refuse(404, `{"error":"model 'qwen3:8b' not found"}`)(w, r)
	}))
	defer server.Close()
	t.Setenv("OLLAMA_HOST", strings.TrimPrefix(server.URL, "http://"))
	open(t, llm.Config{Type: llm.Ollama, Model: "qwen3:8b", ContextTokens: 900, Threads: 2}).aside.See(t, "ollama pull qwen3:8b")
}

// A local server says "length" for its own limit on a reply too, so only its
// refusal proves that the context is full.
func TestACutReplyCostsNoHistory(t *testing.T) {
	forEachVendor(t, func(t *testing.T, s *standIn) {
		s.serve(stream(s.says("절반"), s.length))
		c := open(t, s.config)
		for _, text := range []string{"첫째", "둘째", "셋째"} {
			if w, err := c.say(text); err != nil || strings.Contains(w.Notes(), "oldest") {
				t.Errorf("notes %q, error %v", w.Notes(), err)
			}
		}
		if last := s.requests()[2]; !strings.Contains(last, "첫째") {
			t.Errorf("sent %s", last)
		}
	})
}
