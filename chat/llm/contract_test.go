package llm_test

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"daehwa/chat"
	"daehwa/chat/llm"
)

type output struct {
	strings.Builder
	statuses []string
}

func (o *output) Status(text string) { o.statuses = append(o.statuses, text) }

var hello = llm.Request{Messages: []chat.Message{{Role: chat.User, Text: "안녕"}}}

func provider(t *testing.T, config llm.Config) llm.Provider {
	t.Helper()
	p, err := llm.New(config)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func (s *standIn) wantReply(t *testing.T, text string, finish llm.Finish) *output {
	t.Helper()
	out := new(output)
	if got, err := provider(t, s.config).Chat(t.Context(), out, hello); err != nil || got != finish || out.String() != text {
		t.Errorf("got %.80q, finish %q, error %v; want %.80q and %q", out.String(), got, err, text, finish)
	}
	return out
}

func (s *standIn) wantFailure(t *testing.T, requests int, parts ...string) {
	t.Helper()
	_, err := provider(t, s.config).Chat(t.Context(), new(output), hello)
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) || strings.Contains(err.Error(), key) || strings.Contains(err.Error(), "\n") {
			t.Errorf("got error %v, want one line with %q and no key", err, part)
		}
	}
	if got := len(s.requests()); got != requests {
		t.Errorf("%d requests, want %d, before %v", got, requests, err)
	}
}

func TestARequestHasTheVendorsFormat(t *testing.T) {
	forEachVendor(t, func(t *testing.T, s *standIn) {
		s.serve(stream(s.says(`"ok"`), s.stop))
		s.config.MaxTokens, s.config.ContextTokens, s.config.Threads = 7, 900, 3
		r := llm.Request{System: "S", Messages: []chat.Message{{Role: chat.User, Text: "u1"}, {Role: chat.Agent, Text: "a1"}, {Role: chat.User, Text: "u2"}}}
		p := provider(t, s.config)
		if _, err := p.Chat(t.Context(), new(output), r); err != nil || s.requests()[0] != s.request {
			t.Fatalf("error %v; sent\n%s\nwant\n%s", err, s.requests(), s.request)
		}
		r.Schema = json.RawMessage(`{"type":"string"}`)
		if answer, err := llm.JSON(t.Context(), p, r); err != nil || string(answer) != `"ok"` || !strings.Contains(s.requests()[1], s.schema) {
			t.Errorf("answer %s, error %v; sent %s", answer, err, s.requests()[1])
		}
		s.serve(stream(s.says(`{"a":`), s.length))
		if _, err := llm.JSON(t.Context(), p, r); !errors.Is(err, llm.ErrUnfinished) {
			t.Errorf("cut JSON gave %v", err)
		}
	})
}

func TestSplitAndLargeEventsAreReadWhole(t *testing.T) {
	forEachVendor(t, func(t *testing.T, s *standIn) {
		var bytes []string
		for _, b := range []byte(s.thought + s.says("안녕,\n") + s.says(` "error" `) + s.stop) {
			bytes = append(bytes, string([]byte{b}))
		}
		s.serve(stream(bytes...))
		if out := s.wantReply(t, "안녕,\n \"error\" ", llm.Complete); !slices.Contains(out.statuses, "thinking") {
			t.Errorf("the statuses are %q", out.statuses)
		}
		large := strings.Repeat("가", 400_000)
		s.serve(stream(s.says(large), s.stop))
		s.wantReply(t, large, llm.Complete)
	})
}

func TestACutReplySaysWhy(t *testing.T) {
	forEachVendor(t, func(t *testing.T, s *standIn) {
		s.config.MaxTokens = 7
		s.serve(stream(s.says("a"), s.length))
		s.wantReply(t, "a", llm.TokenLimit)
		if s.filtered != "" {
			s.serve(stream(s.says("a"), s.filtered))
			s.wantReply(t, "a", llm.Filtered)
		}
		if s.kind == llm.Gemini {
			s.serve(stream(`data: {"promptFeedback":{"blockReason":"OTHER"}}` + "\n\n"))
			s.wantReply(t, "", llm.Filtered)
		}
	})
}

func TestABrokenStreamFailsAndIsNotRetried(t *testing.T) {
	forEachVendor(t, func(t *testing.T, s *standIn) {
		for _, rest := range []string{"", s.says("b")[:len(s.says("b"))-12]} {
			s.serve(stream(s.says("a"), rest))
			s.wantFailure(t, 1, "broke off")
		}
		s.serve(func(w http.ResponseWriter, r *http.Request) {
			stream(s.says("a"))(w, r)
			panic(http.ErrAbortHandler)
		})
		s.wantFailure(t, 1, "broke off")
		for _, failure := range s.failsMidStream {
			s.serve(stream(s.says("a"), failure))
			s.wantFailure(t, 1, "it broke")
			s.serve(stream(s.says("a"), failure, s.stop))
			s.wantFailure(t, 1, "it broke")
		}
		if s.kind != llm.Ollama {
			s.serve(stream(s.says("a"), "event: error\ndata: it broke\n\n", s.stop))
			s.wantFailure(t, 1, "it broke")
		}
		if s.kind == llm.Gemini { // some models say STOP in each event
			s.serve(stream(s.says("a"), s.stop, s.says("b")[:20]))
			s.wantFailure(t, 1, "broke off")
			s.serve(stream(s.says("a"), s.stop, s.says("b")))
			s.wantFailure(t, 1, "broke off")
		}
	})
}

func TestTheLastEventNeedsNoBlankLine(t *testing.T) {
	forEachVendor(t, func(t *testing.T, s *standIn) {
		s.serve(stream(s.says("a"), strings.TrimSpace(s.stop)))
		s.wantReply(t, "a", llm.Complete)
	})
}

type brokenOutput struct{ output }

func (*brokenOutput) WriteString(string) (int, error) { return 0, io.ErrUnexpectedEOF }

func TestAnOutputsErrorIsNotBlamedOnTheServer(t *testing.T) {
	forEachVendor(t, func(t *testing.T, s *standIn) {
		s.serve(stream(s.says("a"), s.stop))
		if _, err := provider(t, s.config).Chat(t.Context(), new(brokenOutput), hello); !errors.Is(err, io.ErrUnexpectedEOF) {
			t.Errorf("got %v", err)
		}
	})
}

func TestRetriesFollowTheVendorsRules(t *testing.T) {
	forEachVendor(t, func(t *testing.T, s *standIn) {
		busy, ok := s.failure(`"slow down"`), stream(s.says("a"), s.stop)
		limited := refuse(429, busy, "Retry-After", "500", "Retry-After-Ms", "1")
		if s.kind == llm.Gemini {
			limited = refuse(429, `{"error":{"code":429,"message":"slow down","details":[{"@type":"x/google.rpc.RetryInfo","retryDelay":"0.001s"}]}}`)
		}
		s.serve(limited, refuse(503, busy, "Retry-After", "0"), ok)
		if got := s.wantReply(t, "a", llm.Complete).statuses; !slices.Contains(got, "rate limited; retry 1 of 3 in 0s") {
			t.Errorf("the statuses are %q", got)
		}
		s.serve(limited)
		s.wantFailure(t, 4, "try again later", "slow down")
		s.serve(refuse(429, busy, "Retry-After", "3600"))
		s.wantFailure(t, 1, "1h0m0s")
		s.serve(refuse(400, busy))
		s.wantFailure(t, 1, "400: slow down")
		s.serve(refuse(503, busy, "X-Should-Retry", "false"))
		s.wantFailure(t, 1, "503")

		switch s.serve(refuse(529, busy, "Retry-After", "0"), ok); s.kind {
		case llm.Ollama:
			s.wantFailure(t, 1, "529")
		case llm.LlamaCpp:
			s.serve(refuse(503, `{"error":{"code":503,"message":"Loading model","type":"unavailable_error"}}`), ok)
			if got := s.wantReply(t, "a", llm.Complete).statuses; !slices.Equal(got, []string{"loading model"}) {
				t.Errorf("the statuses are %q", got)
			}
		default:
			s.wantReply(t, "a", llm.Complete)
			s.serve(refuse(408, busy, "Retry-After", "0"), refuse(409, busy, "Retry-After", "0"), ok)
			s.wantReply(t, "a", llm.Complete)
			s.serve(stream(s.failsMidStream[0]), ok) // before any of the reply
			s.wantReply(t, "a", llm.Complete)
		}
	})
}

func TestErrorsSayWhatToDo(t *testing.T) {
	forEachVendor(t, func(t *testing.T, s *standIn) {
		for _, test := range []struct {
			handler http.HandlerFunc
			want    string
		}{
			{refuse(401, s.failure(quote("bad key "+key+"\nsorry"))), "refused the key: check "},
			{refuse(400, `{"error":{"code":400,"message":"no","details":[{"reason":"API_KEY_INVALID"}]}}`), "refused the key"},
			{refuse(404, s.failure(`"model 'm' not found"`)), map[bool]string{true: "ollama pull m", false: `no model "m"`}[s.kind == llm.Ollama]},
			{refuse(429, `{"error":{"message":"no","type":"insufficient_quota"}}`), "quota"},
			{refuse(429, `{"error":{"message":"no","details":[{"violations":[{"quotaId":"RequestsPerDayPerProject"}]}]}}`), "quota"},
			{refuse(403, "<html><title>Blocked</title>\n<body>…"), "web page, not as the API: check the base URL and any proxy (403: Blocked)"},
			{refuse(200, "<!doctype html>", "Content-Type", "text/html"), "web page"},
			{refuse(200, "pong "+key), "the base URL"},
			{refuse(400, s.tooLong), "does not fit the model's context"},
		} {
			s.serve(test.handler)
			s.wantFailure(t, 1, test.want)
		}
		gone := httptest.NewServer(nil)
		gone.Close()
		s.serve()
		s.config.BaseURL = gone.URL
		s.wantFailure(t, 0, "running", strings.TrimPrefix(gone.URL, "http://"))
	})
}

func TestKeysFollowNoRedirectToAnotherHost(t *testing.T) {
	other := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("the other host was called") }))
	defer other.Close()
	forEachVendor(t, func(t *testing.T, s *standIn) {
		s.serve(refuse(307, "", "Location", other.URL+"/v2?key="+key))
		s.wantFailure(t, 1, "redirects to "+other.URL+"/v2,")
		s.serve(refuse(307, "", "Location", s.chatPath), stream(s.says("a"), s.stop))
		s.wantReply(t, "a", llm.Complete)
	})
}

func TestStallsAndCancellingAbortTheRequest(t *testing.T) {
	forEachVendor(t, func(t *testing.T, s *standIn) {
		gone := make(chan struct{}, 1)
		ctx, cancel := context.WithCancel(t.Context())
		s.serve(func(w http.ResponseWriter, r *http.Request) {
			cancel()
			stall(gone)(w, r)
		})
		if _, err := provider(t, s.config).Chat(ctx, new(output), hello); !errors.Is(err, context.Canceled) {
			t.Errorf("cancelling gave %v", err)
		}
		<-gone
		s.config.Timeout = 400 * time.Millisecond
		for _, pieces := range [][]string{nil, {s.says("a")}} {
			s.serve(stall(gone, pieces...))
			s.wantFailure(t, 1, "sent nothing for 400ms")
			<-gone
		}
	})
}
