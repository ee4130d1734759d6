package llm_test

import (
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"daehwa/chat/llm"
)

func TestEmbeddingsAreBatchedAndInOrder(t *testing.T) {
	forEachVendor(t, func(t *testing.T, s *standIn) {
		e, err := llm.NewEmbedder(s.config)
		if (err != nil) != (s.kind == llm.Anthropic) {
			t.Fatal(err)
		} else if err != nil {
			return
		}
		s.serve(func(w http.ResponseWriter, _ *http.Request) {
			bodies := s.requests()
			var items []string
			for i, match := range regexp.MustCompile(`"t(\d+)`).FindAllStringSubmatch(bodies[len(bodies)-1], -1) {
				items = append(items, fmt.Sprintf(map[llm.Type]string{llm.Ollama: `[%[1]s,1]`, llm.Gemini: `{"values":[%[1]s,1]}`}[s.kind], match[1]))
				if s.kind == llm.OpenAI || s.kind == llm.LlamaCpp {
					items[i] = fmt.Sprintf(`{"index":%d,"embedding":[%s,1]}`, i, match[1])
				}
			}
			field := "embeddings"
			if s.kind == llm.OpenAI || s.kind == llm.LlamaCpp {
				field = "data"
				slices.Reverse(items)
			}
			fmt.Fprintf(w, `{%q:[%s]}`, field, strings.Join(items, ","))
		})
		texts := make([]string, 2100)
		for i := range texts {
			texts[i] = fmt.Sprint("t", i)
		}
		texts[2099] += strings.Repeat("x", 299_990)
		vectors, err := e.Embed(t.Context(), texts)
		if want := map[llm.Type]int{llm.OpenAI: 3, llm.Gemini: 22, llm.Ollama: 34, llm.LlamaCpp: 34}[s.kind]; err != nil || len(s.requests()) != want {
			t.Fatalf("%d requests, want %d; error %v", len(s.requests()), want, err)
		}
		for i := range texts {
			if vectors[i][0] != float32(i) {
				t.Fatalf("vector %d is %v", i, vectors[i])
			}
		}
		if want := map[llm.Type]string{
			llm.OpenAI: `{"model":"m","input":["t0",`, llm.LlamaCpp: `{"model":"m","input":["t0",`, llm.Ollama: `"truncate":false}`,
			llm.Gemini: `{"requests":[{"model":"models/m","content":{"parts":[{"text":"t0"}]}},`,
		}[s.kind]; !strings.Contains(s.requests()[0], want) {
			t.Errorf("sent %.200s, want %s in it", s.requests()[0], want)
		}
		s.serve(refuse(500, s.failure(`"input (9 tokens) is too large to process"`)))
		if _, err := e.Embed(t.Context(), texts[:1]); !errors.Is(err, llm.ErrTooLong) || len(s.requests()) != 1 {
			t.Errorf("%d requests, then %v", len(s.requests()), err)
		}
		s.serve(stream(`{}`))
		for _, text := range []string{"t1", ""} {
			if _, err := e.Embed(t.Context(), []string{text}); err == nil || len(s.requests()) != 1 {
				t.Errorf("%q gave no error, or was sent again", text)
			}
		}
	})
}
