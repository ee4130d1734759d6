//go:build linux

package main

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"daehwa/cmd/internal/bench"
	"daehwa/cmd/internal/ptytest"
)

// startOllamaChat runs the screen against a stand-in that sends each chunk it is
// given, ends a reply at an empty one, and tells when a request is aborted.
func startOllamaChat(t testing.TB) (p *ptytest.Terminal, chunks chan<- string, aborted <-chan struct{}) {
	next, gone := make(chan string), make(chan struct{}, 1)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodGet {
			fmt.Fprint(w, `{"models":[]}`)
			return
		}
		body, _ := io.ReadAll(r.Body)
		for done := strings.Contains(string(body), `"messages":[]`); !done; w.(http.Flusher).Flush() {
			select {
			case text := <-next:
				done = text == ""
				fmt.Fprintf(w, `{"message":{"content":%q},"done":%t}`+"\n", text, done)
			case <-r.Context().Done():
				gone <- struct{}{}
				return
			}
		}
	}))
	t.Cleanup(server.Close)
	p = ptytest.Start(t, chatCommand("llm", "ollama:qwen3:8b", "--base-url", server.URL), 100, 30)
	p.See("ollama:qwen3:8b", ready)
	return p, next, gone
}

func TestAModelsReplyStreamsAndCancelAbortsItsRequest(t *testing.T) {
	t.Parallel()
	p, chunks, aborted := startOllamaChat(t)
	p.Type("안녕\r")
	chunks <- "- **반갑"
	chunks <- "습니다**"
	p.See("│ • 반갑습니다")
	p.Type(ctrlC)
	<-aborted
	p.See("stopped")
	p.Type(ctrlQ)
	p.WantExit(0)
}

func BenchmarkFirstChunk(b *testing.B) {
	const frame = time.Second / 60
	p, chunks, _ := startOllamaChat(b)
	var delays []time.Duration
	for i := range 31 {
		p.Type(fmt.Sprintf("question %d\r", i))
		p.See(fmt.Sprintf("┃ question %d\n", i))
		time.Sleep(time.Duration(i) * time.Millisecond) // so that it falls anywhere in a frame
		answer := fmt.Sprintf("answer %d.", i)
		chunks <- answer
		sent := time.Now()
		p.See(answer)
		delays = append(delays, time.Since(sent))
		chunks <- ""
	}
	bench.AtMost(b, "frames of 1/60 s from a model's first chunk to the screen", 1, float64(bench.Median(delays))/float64(frame))
}
