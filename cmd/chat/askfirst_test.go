//go:build linux

package main

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"daehwa/cmd/internal/ptytest"
)

func TestAModelDraftsByDefaultOnlyAtATerminal(t *testing.T) {
	t.Parallel()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		reply := "Built."
		if strings.Contains(string(body), `"format":{"type":"object"`) { // Ollama is given the draft's schema
			reply = `{"questions": [{"text": "Which provider?", "evidence": "There is none.", "options": ["OAuth", "Passwords"], "default": 1}]}`
		}
		fmt.Fprintf(w, `{"message":{"content":%q},"done":true}`+"\n", reply)
	}))
	t.Cleanup(server.Close)
	args := func(more ...string) []string {
		return append([]string{"llm", "ollama:m", "--base-url", server.URL, "--ask-first", "--decisions", t.TempDir()}, more...)
	}

	p := ptytest.Start(t, chatCommand(args()...), 120, 40)
	p.See(ready)
	p.Type("add authentication\r")
	p.See("Which provider?", "Passwords")
	p.Type("magic links\r")
	p.See("Which provider? → magic links [user]", "Built.")
	p.Type(ctrlQ)
	p.WantExit(0)

	for flag, drafts := range map[string]bool{"--plain": false, "--ask-with=model": true} {
		cmd := chatCommand(args(flag)...)
		cmd.Stdin = strings.NewReader("add authentication\n")
		if out, err := cmd.CombinedOutput(); err != nil || strings.Contains(string(out), "Which provider?") != drafts {
			t.Errorf("%s: %v\n%s", flag, err, out)
		}
	}
}
