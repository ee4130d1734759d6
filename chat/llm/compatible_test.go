package llm_test

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"daehwa/chat/llm"
)

// refusing answers "{}" to any request that lacks word.
func (s *standIn) refusing(word string, status int, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if sent, _ := io.ReadAll(r.Body); strings.Contains(string(sent), word) {
			refuse(status, body)(w, r)
		} else {
			stream(s.says("{}"), s.stop)(w, r)
		}
	}
}

func withSchema(schema string) llm.Request {
	return llm.Request{Messages: hello.Messages, Schema: json.RawMessage(schema)}
}

func TestOtherServersFinishReasonsAreUnderstood(t *testing.T) {
	forVendor(t, llm.OpenAI, func(t *testing.T, s *standIn) {
		for reason, want := range map[string]llm.Finish{
			"eos": llm.Complete, "eos_token": llm.Complete, "end": llm.Complete, "STOP": llm.Complete,
			"max_tokens": llm.TokenLimit, "model_length": llm.ContextFull, "abort": "abort",
		} {
			s.serve(stream(s.says("a"), strings.Replace(s.stop, "stop", reason, 1)))
			s.wantReply(t, "a", want)
		}
	})
}

func TestARefusedTokenLimitIsSentTheOldWay(t *testing.T) {
	forVendor(t, llm.OpenAI, func(t *testing.T, s *standIn) {
		const detail = `{"detail":[{"type":"extra_forbidden","loc":["body","max_completion_tokens"],"msg":"not permitted"}]}`
		s.config.MaxTokens = 7
		for body, status := range map[string]int{
			detail: 422, `{"object":"error","message":` + detail + `,"code":null}`: 422,
			`{"error":{"message":"unknown","param":"max_completion_tokens"}}`: 400,
		} {
			s.serve(s.refusing("max_completion_tokens", status, body))
			c := open(t, s.config)
			_, first := c.say("a")
			_, second := c.say("b")
			if sent := s.requests(); first != nil || second != nil || len(sent) != 3 || !strings.Contains(sent[2], `"max_tokens":7`) {
				t.Errorf("%s: errors %v and %v; sent %q", body, first, second, sent)
			}
		}
		s.serve(refuse(422, detail))
		s.wantFailure(t, 2, "not permitted")
	})
}

func TestAnErrorThatIsTheWholeEventFailsTheReply(t *testing.T) {
	forVendor(t, llm.OpenAI, func(t *testing.T, s *standIn) {
		s.serve(stream(s.says("a"), `data: {"object":"error","message":"it broke","code":400}`+"\n\n", s.stop))
		s.wantFailure(t, 1, "400: it broke")
	})
}

func TestOverflowInAnyServersWords(t *testing.T) {
	forVendor(t, llm.OpenAI, func(t *testing.T, s *standIn) {
		for message, want := range map[string]bool{
			"The number of tokens to keep from the initial prompt is greater than the context length": true,
			"context the overflows. However, the model is loaded with context length of only 4096":    true,
			"Prompt contains 40000 tokens, too large for model with 32768 maximum context length":     true,
			"Input is too long for requested model.":                                                  true,
			"`inputs` tokens + `max_new_tokens` must be <= 4096":                                      true,
			"context window exceeds limit":                                                            true,
			"context deadline exceeded":                                                               false,
			"max_tokens is too large: 9000":                                                           false,
			"Input should be a valid string":                                                          false,
		} {
			for _, handler := range []http.HandlerFunc{
				refuse(400, `{"error":`+quote(message)+`}`), stream("event: error\ndata: " + s.failure(quote(message)) + "\n\n"),
			} {
				s.serve(handler)
				if _, err := provider(t, s.config).Chat(t.Context(), new(output), hello); errors.Is(err, llm.ErrTooLong) != want {
					t.Errorf("%q gave %v", message, err)
				}
			}
		}
	})
}

func TestHeadersFromTheEnvironment(t *testing.T) {
	for _, test := range []struct {
		kind        llm.Type
		name, value string
		want        map[string]string
	}{
		{llm.OpenAI, "OPENAI_API_KEY", key, map[string]string{"Api-Key": key, "Authorization": "Bearer " + key}},
		{llm.OpenAI, "OPENAI_API_KEY", "eyJa.b.c", map[string]string{"Api-Key": "", "Authorization": "Bearer eyJa.b.c"}},
		{llm.OpenAI, "OPENAI_ORG_ID", "org-1", map[string]string{"OpenAI-Organization": "org-1"}},
		{llm.OpenAI, "OPENAI_PROJECT_ID", "proj-1", map[string]string{"OpenAI-Project": "proj-1"}},
		{llm.Anthropic, "ANTHROPIC_AUTH_TOKEN", key, map[string]string{"X-Api-Key": "", "Authorization": "Bearer " + key}},
	} {
		t.Run(test.name, func(t *testing.T) {
			t.Setenv("ANTHROPIC_API_KEY", "")
			t.Setenv(test.name, test.value)
			server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				for header, want := range test.want {
					if got := r.Header.Get(header); got != want {
						t.Errorf("%s is %q, want %q", header, got, want)
					}
				}
				refuse(400, "seen "+r.Header.Get("Authorization"))(w, r)
			}))
			defer server.Close()
			_, err := provider(t, llm.Config{Type: test.kind, Model: "m", BaseURL: server.URL}).Chat(t.Context(), new(output), hello)
			if err == nil || !strings.Contains(err.Error(), "seen") || strings.Contains(err.Error(), test.value) {
				t.Errorf("got %v", err)
			}
		})
	}
}

func TestOllamasCloudAsksForSignInAndGetsTheSchemaInThePrompt(t *testing.T) {
	forVendor(t, llm.Ollama, func(t *testing.T, s *standIn) {
		t.Setenv("OLLAMA_HOST", ` "`+strings.TrimPrefix(s.config.BaseURL, "http://")+`" `)
		s.config.BaseURL, s.config.Model = "", "gpt-oss:120b-cloud"
		s.serve(refuse(401, `{"error":"unauthorized","signin_url":"https://x.example/connect"}`))
		s.wantFailure(t, 1, `run "ollama signin"`)

		s.serve(stream(s.says("```json\n{}\n```"), s.stop))
		answer, err := llm.JSON(t.Context(), provider(t, s.config), withSchema(`{"type":"object"}`))
		if err != nil || string(answer) != "{}" || !strings.Contains(s.requests()[0], `Schema:\n{\"type\":\"object\"}`) {
			t.Errorf("answer %s, error %v; sent %s", answer, err, s.requests())
		}
	})
}

func TestARefusedSchemaIsAskedMorePlainly(t *testing.T) {
	const nested = `{"items":{"maxItems":4,"type":"array"},"maxItems":3}`
	for kind, test := range map[llm.Type]struct{ refused, message, want string }{
		llm.Gemini: {"maxItems", "Request contains an invalid argument.", `"responseJsonSchema":{"items":{"type":"array"}}`},
		llm.OpenAI: {"response_format", "This response_format type is unavailable now", strings.Trim(quote(nested), `"`)},
	} {
		forVendor(t, kind, func(t *testing.T, s *standIn) {
			s.serve(s.refusing(test.refused, 400, s.failure(quote(test.message))))
			if _, err := llm.JSON(t.Context(), provider(t, s.config), withSchema(nested)); err != nil || !strings.Contains(s.requests()[1], test.want) {
				t.Errorf("error %v; sent %s", err, s.requests())
			}
		})
	}
}

func TestJSONInAFenceOrAfterAThought(t *testing.T) {
	forVendor(t, llm.OpenAI, func(t *testing.T, s *standIn) {
		const value = "{\"a\": \"```</think>\"}"
		for text, want := range map[string]string{
			value:                           value,
			"```json\n" + value + "\n```\n": value,
			"```JSON" + value + "```":       value,
			"Here:\r\n````\r\n" + value + "\r\n````\r\nDone.": value,
			"<think>```json\n1\n```</think>\n" + value:        value,
			"```json\n1\n```</think>\n```\n[2]\n```":          "[2]",
			"```json\n1\n```\n```json\n2\n```":                "",
			"```json\n{\"a\": 1\n```":                         "",
			"<think>{}":                                       "",
		} {
			s.serve(stream(s.says(text), s.stop))
			got, err := llm.JSON(t.Context(), provider(t, s.config), withSchema("{}"))
			if string(got) != want || errors.Is(err, llm.ErrUnfinished) != (want == "") {
				t.Errorf("%q gave %s and %v", text, got, err)
			}
		}
	})
}
