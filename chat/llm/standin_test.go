package llm_test

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"

	"daehwa/chat/llm"
)

const key = "sk-secret-0123456789"

// A wire is how one vendor talks.
type wire struct {
	kind                llm.Type
	chatPath, embedPath string
	keyHeader           string
	text                func(quoted string) string
	thought             string
	stop, length        string
	filtered            string // or none
	failure             func(quoted string) string
	failsMidStream      []string
	tooLong             string
	// request is the body for system "S", the messages "u1", "a1" and "u2", and
	// limits of 7 tokens, 900 of context and 3 threads; schema is what a schema adds.
	request, schema string
}

// data returns a maker of server-sent events whose data has the given format.
func data(format string) func(string) string {
	return func(s string) string { return "data: " + fmt.Sprintf(format, s) + "\n\n" }
}

func wires() []wire {
	const conversation = `{"role":"user","content":"u1"},{"role":"assistant","content":"a1"},{"role":"user","content":"u2"}]`
	const withSystem = `"messages":[{"role":"system","content":"S"},` + conversation
	finish := func(reason string) string {
		return data(`{"choices":[{"index":0,"delta":{"content":null},"finish_reason":"%s"}]}`)(reason) +
			`data: {"choices":[],"usage":{"completion_tokens":7}}` + "\n\ndata: [DONE]\n\n"
	}
	openAI := wire{
		kind: llm.OpenAI, chatPath: "/v1/chat/completions", embedPath: "/v1/embeddings", keyHeader: "Authorization",
		text:    data(`{"choices":[{"index":0,"delta":{"content":%s},"finish_reason":null}],"error":null}`),
		thought: ": keep-alive\n\n" + data(`{"choices":[{"delta":{"content":null,"reasoning_content":"%s"}}]}`)("hmm"),
		stop:    finish("stop"), length: finish("length"), filtered: finish("content_filter"),
		failure:        func(s string) string { return `{"error":{"message":` + s + `,"type":"x","param":null,"code":null}}` },
		failsMidStream: []string{`data: {"error":{"message":"it broke","type":"server_error"}}` + "\n\ndata: [DONE]\n\n"},
		tooLong:        `{"error":{"message":"too many","type":"invalid_request_error","code":"context_length_exceeded"}}`,
		request:        `{"model":"m",` + withSystem + `,"stream":true,"max_completion_tokens":7}`,
		schema:         `"response_format":{"type":"json_schema","json_schema":{"name":"answer","schema":{"type":"string"},"strict":true}}`,
	}
	llamaCpp := openAI
	llamaCpp.kind, llamaCpp.request = llm.LlamaCpp, strings.Replace(openAI.request, "max_completion_tokens", "max_tokens", 1)
	llamaCpp.tooLong = `{"error":{"code":400,"message":"request exceeds the available context size","type":"exceed_context_size_error"}}`
	llamaCpp.failsMidStream = []string{openAI.failsMidStream[0], `error: {"code":500,"message":"it broke"}` + "\n\n"}

	claudeStop := func(reason string) string {
		return "event: message_delta\n" + data(`{"type":"message_delta","delta":{"stop_reason":"%s","stop_sequence":null}}`)(reason) +
			"event: message_stop\n" + `data: {"type":"message_stop"}` + "\n\n"
	}
	geminiStop := data(`{"candidates":[{"content":{"role":"model","parts":[{"text":""}]},"finishReason":"%s"}]}`)
	return []wire{openAI, llamaCpp, {
		kind: llm.Ollama, chatPath: "/api/chat", embedPath: "/api/embed", keyHeader: "Authorization",
		text: func(s string) string {
			return `{"message":{"role":"assistant","content":` + s + `},"done":false}` + "\n"
		},
		thought:        `{"message":{"content":"","thinking":"hmm"},"done":false}` + "\n",
		stop:           `{"message":{"content":""},"done":true,"done_reason":"stop"}` + "\n",
		length:         `{"message":{"content":""},"done":true,"done_reason":"length","eval_count":7}` + "\n",
		failure:        func(s string) string { return `{"error":` + s + `}` },
		failsMidStream: []string{`{"error":"it broke"}` + "\n"},
		tooLong:        `{"error":"the input length exceeds the context length"}`,
		request:        `{"model":"m",` + withSystem + `,"options":{"num_ctx":900,"num_thread":3,"num_predict":7},"truncate":false,"shift":false}`,
		schema:         `"format":{"type":"string"},"think":false`,
	}, {
		kind: llm.Anthropic, chatPath: "/v1/messages", keyHeader: "X-Api-Key",
		text: func(s string) string {
			return "event: content_block_delta\n" + data(`{"type":"content_block_delta","index":0,"delta":{"type":"text_delta","text":%s}}`)(s)
		},
		thought: "event: ping\n" + `data: {"type":"ping"}` + "\n\n" + data(`{"type":"content_block_delta","delta":{"type":"thinking_delta","thinking":"%s"}}`)("hmm"),
		stop:    claudeStop("end_turn"), length: claudeStop("max_tokens"), filtered: claudeStop("refusal"),
		failure:        func(s string) string { return `{"type":"error","error":{"type":"x","message":` + s + `}}` },
		failsMidStream: []string{"event: error\n" + `data: {"type":"error","error":{"type":"overloaded_error","message":"it broke"}}` + "\n\n"},
		tooLong:        `{"type":"error","error":{"type":"invalid_request_error","message":"prompt is too long: 9 tokens > 8 maximum"}}`,
		request:        `{"model":"m","system":"S","messages":[` + conversation + `,"max_tokens":7,"stream":true}`,
		schema:         `"output_config":{"format":{"type":"json_schema","schema":{"type":"string"}}}`,
	}, {
		kind: llm.Gemini, chatPath: "/v1beta/models/m:streamGenerateContent?alt=sse", embedPath: "/v1beta/models/m:batchEmbedContents", keyHeader: "X-Goog-Api-Key",
		text: func(s string) string {
			return `data: {"candidates":[{"content":{"role":"model","parts":[{"text":` + s + `}]}}]}` + "\r\n\r\n"
		},
		thought: data(`{"candidates":[{"content":{"parts":[{"text":"%s","thought":true}]}}]}`)("hmm"),
		stop:    geminiStop("STOP"), length: geminiStop("MAX_TOKENS"), filtered: geminiStop("SAFETY"),
		failure: func(s string) string { return `{"error":{"code":400,"message":` + s + `,"status":"X"}}` },
		failsMidStream: []string{
			`data: {"error":{"code":503,"message":"it broke","status":"UNAVAILABLE"}}` + "\r\n\r\n",
			"{\n  \"error\": {\n    \"code\": 503,\n    \"message\": \"it broke\"\n  }\n}\n",
		},
		tooLong: `{"error":{"code":400,"message":"The input token count (9) exceeds the maximum number of tokens allowed (8)."}}`,
		request: `{"systemInstruction":{"parts":[{"text":"S"}]},"contents":[{"role":"user","parts":[{"text":"u1"}]},` +
			`{"role":"model","parts":[{"text":"a1"}]},{"role":"user","parts":[{"text":"u2"}]}],"generationConfig":{"maxOutputTokens":7}}`,
		schema: `"responseMimeType":"application/json","responseJsonSchema":{"type":"string"}`,
	}}
}

func quote(text string) string {
	quoted, _ := json.Marshal(text)
	return string(quoted)
}

func (w wire) says(text string) string { return w.text(quote(text)) }

// A standIn is a server on loopback. Each request gets the next handler, and
// the last one serves the rest. Preloading is answered apart.
type standIn struct {
	wire
	config llm.Config

	mu       sync.Mutex
	handlers []http.HandlerFunc
	bodies   []string
}

// forEachVendor runs one clause of the contract.
func forEachVendor(t *testing.T, test func(*testing.T, *standIn)) { forEach(t, wires(), test) }

// forVendor runs a test against one vendor.
func forVendor(t *testing.T, kind llm.Type, test func(*testing.T, *standIn)) {
	forEach(t, slices.DeleteFunc(wires(), func(w wire) bool { return w.kind != kind }), test)
}

// forEach runs the vendors side by side, so that their waits overlap.
func forEach(t *testing.T, wires []wire, test func(*testing.T, *standIn)) {
	var running sync.WaitGroup
	defer running.Wait()
	for _, name := range []string{"OPENAI_API_KEY", "ANTHROPIC_API_KEY", "GOOGLE_API_KEY", "OLLAMA_API_KEY", "LLAMA_API_KEY"} {
		t.Setenv(name, key)
	}
	for _, w := range wires {
		run := func(t *testing.T) {
			s := &standIn{wire: w}
			server := httptest.NewServer(http.HandlerFunc(func(rw http.ResponseWriter, r *http.Request) {
				if !strings.HasSuffix(r.Header.Get(w.keyHeader), key) || w.kind == llm.Anthropic && r.Header.Get("Anthropic-Version") == "" {
					t.Errorf("the headers are %v", r.Header)
				}
				s.handlerFor(r)(rw, r)
			}))
			defer server.Close()
			s.config = llm.Config{Type: w.kind, Model: "m", BaseURL: server.URL}
			test(t, s)
		}
		running.Go(func() { t.Run(string(w.kind), run) })
	}
}

func (s *standIn) handlerFor(r *http.Request) http.HandlerFunc {
	body, _ := io.ReadAll(r.Body)
	r.Body = io.NopCloser(strings.NewReader(string(body)))
	s.mu.Lock()
	defer s.mu.Unlock()
	switch path := r.URL.RequestURI(); {
	case path == "/v1/models" || strings.Contains(string(body), `"messages":[]`):
		return stream("{}")
	case path != s.chatPath && path != s.embedPath:
		return http.NotFound
	}
	s.bodies = append(s.bodies, string(body))
	return s.handlers[min(len(s.bodies), len(s.handlers))-1]
}

func (s *standIn) serve(handlers ...http.HandlerFunc) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.handlers, s.bodies = handlers, nil
}

func (s *standIn) requests() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.bodies
}

// stream sends each piece on its own.
func stream(pieces ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/event-stream")
		for _, piece := range pieces {
			_, _ = io.WriteString(w, piece)
			w.(http.Flusher).Flush()
		}
	}
}

// refuse takes headers as name, value, name, value.
func refuse(status int, body string, headers ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		for i := 0; i < len(headers); i += 2 {
			w.Header().Set(headers[i], headers[i+1])
		}
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}
}

// stall sends the pieces, and then nothing until the client has gone.
func stall(gone chan<- struct{}, pieces ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		stream(pieces...)(w, r)
		<-r.Context().Done()
		gone <- struct{}{}
	}
}
