package llm

import (
	"strings"
	"testing"
)

func TestBaseURLsAreTakenAsUsersWriteThem(t *testing.T) {
	for _, test := range []struct {
		kind       Type
		text, want string
	}{
		{Ollama, "0.0.0.0", "http://127.0.0.1:11434/api"},
		{Ollama, ":9000", "http://127.0.0.1:9000/api"},
		{Ollama, "http://0.0.0.0:9000", "http://127.0.0.1:9000/api"},
		{Ollama, "::1", "http://[::1]:11434/api"},
		{Ollama, "[::1]", "http://[::1]:11434/api"},
		{Ollama, "https://gpu.example/ollama/v1/", "https://gpu.example/ollama/api"},
		{Ollama, "ollama.com", "https://ollama.com/api"},
		{Ollama, "ollama.com:443/v1", "https://ollama.com:443/api"},
		{LlamaCpp, "localhost:8081/v1", "http://localhost:8081/v1"},
		{OpenAI, "http://localhost:8000", "http://localhost:8000/v1"},
		{OpenAI, "https://x.example/api/v4/", "https://x.example/api/v4"},
		{Anthropic, "https://x.example/claude", "https://x.example/claude/v1"},
		{Gemini, "x.example", ""},
		{OpenAI, "ftp://x.example", ""},
	} {
		got := ""
		if u, err := (Config{Type: test.kind}).parseURL(test.text, "it"); err == nil {
			got = u.String()
		}
		if got != test.want {
			t.Errorf("%s %q gives %q, want %q", test.kind, test.text, got, test.want)
		}
	}
}

func TestAMissingKeyNamesItsVariable(t *testing.T) {
	for _, name := range []string{"OPENAI_API_KEY", "OPENAI_BASE_URL", "ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "GOOGLE_API_KEY", "GEMINI_API_KEY"} {
		t.Setenv(name, "")
	}
	for kind, want := range map[Type]string{OpenAI: "OPENAI_API_KEY", Anthropic: "ANTHROPIC_API_KEY", Gemini: "GOOGLE_API_KEY or GEMINI_API_KEY"} {
		if _, err := New(Config{Type: kind, Model: "m"}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", kind, err)
		}
	}
	if _, err := New(Config{Type: OpenAI, Model: "m", BaseURL: "http://127.0.0.1:1"}); err != nil {
		t.Errorf("a compatible server needs no key, but: %v", err)
	}
}
