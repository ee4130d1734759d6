package llm

import (
	"context"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"daehwa/chat"
)

func TestMain(m *testing.M) {
	firstBackOff = time.Millisecond
	m.Run()
}

func testModel(t *testing.T, c Config) *model {
	t.Helper()
	m, err := newModel(c)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// The cloud services speak HTTP/2, where a dropped request is not an EOF.
func TestAResetStreamIsRetriedUntilTheReplyBegins(t *testing.T) {
	var requests atomic.Int32
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		switch requests.Add(1) {
		case 2:
			w.(http.Flusher).Flush()
		case 3:
			_, _ = io.WriteString(w, `data: {"choices":[{"delta":{"content":"a"}}]}`+"\n\n")
			w.(http.Flusher).Flush()
		}
		panic(http.ErrAbortHandler)
	}))
	server.EnableHTTP2 = true
	server.StartTLS()
	defer server.Close()
	t.Setenv("OPENAI_API_KEY", "")
	m := testModel(t, Config{Type: OpenAI, Model: "m", BaseURL: server.URL})
	m.http.Transport = server.Client().Transport
	_, err := m.Chat(t.Context(), new(replyBuffer), Request{Messages: []chat.Message{{Role: chat.User, Text: "hi"}}})
	if err == nil || !strings.Contains(err.Error(), "broke off") || requests.Load() != 3 {
		t.Errorf("%d requests, then %v", requests.Load(), err)
	}
}

func TestAConnectionThatTheServerHasGivenUpIsReplaced(t *testing.T) {
	var requests atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		if requests.Add(1) == 2 {
			panic(http.ErrAbortHandler)
		}
		_, _ = io.WriteString(w, `data: {"choices":[{"delta":{"content":"a"},"finish_reason":"stop"}]}`+"\n\n")
	}))
	defer server.Close()
	m := testModel(t, Config{Type: LlamaCpp, Model: "m", BaseURL: server.URL})
	for turn := range 2 {
		if _, err := m.Chat(t.Context(), new(replyBuffer), Request{Messages: []chat.Message{{Role: chat.User, Text: "hi"}}}); err != nil {
			t.Errorf("turn %d: %v", turn, err)
		}
	}
}

type transport func(*http.Request) (*http.Response, error)

func (f transport) RoundTrip(r *http.Request) (*http.Response, error) { return f(r) }

func TestASlowReaderIsNoStall(t *testing.T) {
	m := testModel(t, Config{Type: Ollama, Model: "m", BaseURL: "127.0.0.1:1"})
	synctest.Test(t, func(t *testing.T) {
		var request context.Context
		m.http.Transport = transport(func(r *http.Request) (*http.Response, error) {
			request = r.Context()
			return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(strings.NewReader("a"))}, nil
		})
		if err := m.attempt(t.Context(), call{}, func(body io.Reader) error {
			_, _ = body.Read(make([]byte, 1))
			<-time.After(time.Hour) // on synctest's clock
			return request.Err()
		}); err != nil {
			t.Error(err)
		}
	})
}

func TestAnUnknownHostIsNotAStoppedServer(t *testing.T) {
	m := testModel(t, Config{Type: Ollama, Model: "m", BaseURL: "127.0.0.1:1"})
	if err := m.explain(&net.OpError{Op: "dial", Err: &net.DNSError{Err: "no such host"}}); !strings.Contains(err.Error(), "no such host") {
		t.Error(err)
	}
}

func TestAShortKeyIsMaskedOnlyAsAWord(t *testing.T) {
	c := client{credentials: credentials{keys: []string{"x"}}}
	if got := c.quote("context: bad key 'x'"); got != "context: bad key '[key]'" {
		t.Error(got)
	}
}
