//go:build linux

package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"daehwa/cmd/internal/bench"
	"daehwa/cmd/internal/ptytest"
)

// The reply comes as from a fast model.
const (
	replyBytes = 46_000
	chunkRunes = 40
	chunkPause = 4 * time.Millisecond
	replyEnd   = "THE END"
)

// markdownReply returns prose, lists, code and tables in which few rows are alike.
func markdownReply() string {
	const section = "## Step %[1]d: retries\n\n" +
		"Attempt %[1]d waits **twice as long** as the one before it, up to `maxDelay`, so that a server which has " +
		"just come back is not met by all of its %[2]d clients at once. %[1]d번째 시도는 *조금 더* 기다립니다.\n\n" +
		"- Give up after %[2]d attempts\n- Log the cause of failure %[1]d\n\n" +
		"```python\ndef retry_%[1]d(call, limit=%[2]d):\n    for attempt in range(limit):  # %[1]d of them\n" +
		"        if call(\"step %[1]d\"):\n            return attempt + %[2]d\n```\n\n" +
		"| Attempt | Delay |\n|---|--:|\n| %[1]d | %[2]d ms |\n\n"
	var reply strings.Builder
	for i := 1; reply.Len() < replyBytes; i++ {
		fmt.Fprintf(&reply, section, i, i*37)
	}
	return reply.String() + replyEnd
}

// startStreamingModel returns the base URL of a stand-in for OpenAI's API.
func startStreamingModel(b *testing.B) string {
	reply := []rune(markdownReply())
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodPost {
			http.NotFound(w, r)
			return
		}
		w.Header().Set("Content-Type", "text/event-stream")
		for chunk := range slices.Chunk(reply, chunkRunes) {
			text, _ := json.Marshal(string(chunk))
			fmt.Fprintf(w, `data: {"choices":[{"index":0,"delta":{"content":%s}}]}`+"\n\n", text)
			w.(http.Flusher).Flush()
			time.Sleep(chunkPause)
		}
		fmt.Fprint(w, `data: {"choices":[{"index":0,"delta":{},"finish_reason":"stop"}]}`+"\n\ndata: [DONE]\n\n")
	}))
	b.Cleanup(server.Close)
	return server.URL + "/v1"
}

func BenchmarkStreamingAgainstAichat(b *testing.B) {
	aichat, err := exec.LookPath("aichat")
	if err != nil {
		fmt.Println("SKIPPED streaming against aichat, which is not on PATH; conda-forge has it")
		b.SkipNow()
	}
	url, home := startStreamingModel(b), b.TempDir()
	config := "model: local:model\nclients:\n- {type: openai-compatible, name: local, api_base: '" + url + "', models: [{name: model}]}\n"
	if err := os.WriteFile(filepath.Join(home, "config.yaml"), []byte(config), 0o600); err != nil {
		b.Fatal(err)
	}

	// reply returns the CPU time from Enter to the reply's end, and notes the bytes written.
	reply := func(cmd *exec.Cmd, written *[]int) time.Duration {
		cmd.Env = chatCommand().Env
		cmd.Env = append(cmd.Env, "HOME="+home, "AICHAT_CONFIG_DIR="+home, "OPENAI_API_KEY=none")
		p := ptytest.Start(b, cmd, benchWidth, benchHeight)
		defer func() { _ = cmd.Process.Kill() }()
		p.See(">")
		p.Type("hello")
		p.See("hello")
		restingCPU(b, p)
		cpu, output := processCPU(b, p), len(p.Output())
		p.Type("\r")
		p.See(replyEnd)
		restingCPU(b, p)
		*written = append(*written, len(p.Output())-output)
		return processCPU(b, p) - cpu
	}
	const runs = 5
	var ours, theirs []int
	bench.Ratio(b, "CPU for a streamed 46 KB reply, against aichat", 0.5, runs,
		func() time.Duration { return reply(chatCommand("llm", "openai:model", "--base-url", url), &ours) },
		func() time.Duration { return reply(exec.Command(aichat), &theirs) })
	slices.Sort(ours)
	slices.Sort(theirs)
	what := fmt.Sprintf("bytes written for it, against aichat (%d / %d)", ours[runs/2], theirs[runs/2])
	bench.AtMost(b, what, 1, float64(ours[runs/2])/float64(theirs[runs/2]))
}
