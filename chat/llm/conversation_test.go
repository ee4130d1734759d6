package llm_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"daehwa/chat"
	"daehwa/chat/internal/chattest"
	"daehwa/chat/live"
	"daehwa/chat/llm"
)

// A user talks to a model through a Conversation, as a view does.
type user struct {
	*live.Conversation
	t *testing.T
}

func converse(t *testing.T, c llm.Chat) user {
	conv, err := live.Start(t.Context(), c.Open)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = conv.Close() })
	return user{conv, t}
}

func (u user) await(done func(live.Snapshot) bool) live.Snapshot {
	u.t.Helper()
	for timeout := time.After(chattest.Patience); ; {
		changed, now := u.Changed(), u.Snapshot()
		if done(now) {
			return now
		}
		select {
		case <-changed:
		case <-timeout:
			u.t.Fatalf("waited in vain, at %+v", now)
		}
	}
}

func (u user) say(text string, files ...chat.Attachment) live.Snapshot {
	u.t.Helper()
	if err := u.SubmitWith(text, files); err != nil {
		u.t.Fatal(err)
	}
	now := u.await(func(now live.Snapshot) bool { return !now.Busy() })
	if last := now.At(now.Len() - 1); last.State != live.Done {
		u.t.Fatal(last.Text)
	}
	return now
}

var picture = chat.Attachment{Name: "b.png", MIME: "image/png", Data: []byte("\x89PNG\r\n\x1a\n")}

func TestAttachmentsStayInTheContext(t *testing.T) {
	const text = `"The content of a.md:\n` + "````\\n```pear```\\n````" + `\n\nAttached image: b.png\n\nlook"`
	const openAI = `"content":[{"type":"image_url","image_url":{"url":"data:image/png;base64,iVBORw0KGgo="}},{"text":` + text + `,"type":"text"}]`
	want := map[llm.Type]string{
		llm.OpenAI: openAI, llm.LlamaCpp: openAI,
		llm.Ollama:    `"content":` + text + `,"images":["iVBORw0KGgo="]`,
		llm.Anthropic: `"content":[{"type":"image","source":{"type":"base64","media_type":"image/png","data":"iVBORw0KGgo="}},{"text":` + text,
		llm.Gemini:    `"parts":[{"inlineData":{"mimeType":"image/png","data":"iVBORw0KGgo="}},{"text":` + text,
	}
	forEachVendor(t, func(t *testing.T, s *standIn) {
		s.serve(stream(s.says("네"), s.stop))
		u := converse(t, llm.Chat{Config: s.config, Temperature: new(0.0)})
		u.say("hello")
		u.say("look", chat.Attachment{Name: "a.md", MIME: "text/plain", Data: []byte("```pear```")}, picture)
		u.say("again")
		for _, request := range s.requests()[1:] {
			if strings.Count(request, want[s.kind]) != 1 || !strings.Contains(request, `"temperature":0`) {
				t.Errorf("sent %s", request)
			}
		}
		if err := u.SubmitWith("x", []chat.Attachment{{Name: "a.out", Data: []byte{0}}}); err == nil || !strings.Contains(err.Error(), "a.out") {
			t.Errorf("a binary file gave %v", err)
		}
	})
}

func TestAnImageLeavesWithItsExchange(t *testing.T) {
	forVendor(t, llm.Ollama, func(t *testing.T, s *standIn) {
		s.serve(stream(s.says("네"), s.stop))
		s.config.ContextTokens = 2000
		u := converse(t, llm.Chat{Config: s.config})
		u.say("first", picture)
		u.say("second", picture)
		u.say("third")
		if last := s.requests()[2]; strings.Contains(last, "first") || strings.Count(last, "images") != 1 || !strings.Contains(last, `second","images"`) {
			t.Errorf("sent %s", last)
		}
	})
}

func TestAStoppedReplyIsRemembered(t *testing.T) {
	forEachVendor(t, func(t *testing.T, s *standIn) {
		gone := make(chan struct{}, 1)
		s.serve(stall(gone, s.says("셋째는")), stream(s.says("네"), s.stop))
		u := converse(t, llm.Chat{Config: s.config})
		_ = u.Submit("list them")
		u.await(func(now live.Snapshot) bool { return now.Len() > 1 })
		u.Cancel()
		u.say("explain")
		if last := s.requests()[1]; !strings.Contains(last, "list them") || !strings.Contains(last, "셋째는") {
			t.Errorf("sent %s", last)
		}
	})
}

func TestUsageIsTold(t *testing.T) {
	const openAI = `data: {"choices":[],"usage":{"prompt_tokens":30.0,"completion_tokens":7}}` + "\n\n"
	counts := map[llm.Type]string{
		llm.OpenAI: openAI, llm.LlamaCpp: openAI,
		llm.Ollama: `{"prompt_eval_count":30,"eval_count":7}` + "\n",
		llm.Anthropic: `data: {"type":"message_start","message":{"usage":{"input_tokens":10,"cache_read_input_tokens":20,"output_tokens":1}}}` + "\n\n" +
			`data: {"type":"message_delta","usage":{"output_tokens":7}}` + "\n\n",
		llm.Gemini: `data: {"usageMetadata":{"promptTokenCount":30,"candidatesTokenCount":7}}` + "\n\n",
	}
	forEachVendor(t, func(t *testing.T, s *standIn) {
		s.serve(stream(s.says("네"), counts[s.kind], s.stop))
		if usage := converse(t, llm.Chat{Config: s.config}).say("a").Info.Usage; usage != (live.Usage{Used: 37}) {
			t.Errorf("the usage is %+v", usage)
		}
	})
}

func TestAServerThatRefusesToCountIsNotAskedAgain(t *testing.T) {
	forVendor(t, llm.OpenAI, func(t *testing.T, s *standIn) {
		s.serve(refuse(422, `{"detail":"Extra inputs are not permitted"}`), stream(s.says("네"), s.stop))
		u := converse(t, llm.Chat{Config: s.config})
		u.say("a")
		u.say("b")
		if sent := s.requests(); len(sent) != 3 || !strings.Contains(sent[0], "include_usage") || strings.Contains(sent[1]+sent[2], "include_usage") {
			t.Errorf("sent %q", sent)
		}
	})
}

func TestModelsAreListedAndSwitched(t *testing.T) {
	const openAI = `{"data":[{"id":"z"},{"id":"m"}]}`
	lists := map[llm.Type][2]string{
		llm.OpenAI: {"/v1/models", openAI}, llm.LlamaCpp: {"/v1/models", openAI}, llm.Anthropic: {"/v1/models", openAI},
		llm.Ollama: {"/api/tags", `{"models":[{"name":"z:latest"},{"name":"m:latest"}]}`},
		llm.Gemini: {"/v1beta/models", `{"models":[{"name":"models/z","supportedGenerationMethods":["generateContent"]},{"name":"models/m"},` +
			`{"name":"models/e","supportedGenerationMethods":["embedContent"]}]}`},
	}
	forEachVendor(t, func(t *testing.T, s *standIn) {
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if body, _ := io.ReadAll(r.Body); r.URL.Path == lists[s.kind][0] {
				fmt.Fprint(w, lists[s.kind][1])
			} else {
				stream(s.says(r.URL.Path+string(body)), s.stop)(w, r)
			}
		}))
		defer server.Close()
		s.config.BaseURL = server.URL
		u := converse(t, llm.Chat{Config: s.config, Switches: true})
		setting := u.await(func(now live.Snapshot) bool { return now.Info.Settings[0].Choices != nil }).Info.Settings[0]
		if c := setting.Choices; len(c) != 2 || c[0].Value != "m" || c[1].Value != "z" || setting.Kind != live.Model {
			t.Fatalf("the setting is %+v", setting)
		}
		u.say("a quince")
		if err := u.Set(setting.ID, "z"); err != nil {
			t.Fatal(err)
		}
		now, want := u.say("b"), `"model":"z"`
		if s.kind == llm.Gemini {
			want = "/z:stream"
		}
		if sent := now.At(now.Len() - 1).Text; !strings.Contains(sent, want) || !strings.Contains(sent, "quince") || now.Info.Settings[0].Value != "z" {
			t.Errorf("sent %s", sent)
		}
	})
}
