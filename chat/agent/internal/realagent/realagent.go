//go:build agents

// Package realagent lets tests run real agents with no
// login and no network, against a stand-in model. "make itest-agents" installs
// the programs and runs the tests.
package realagent

import (
	"fmt"
	"net"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const geminiSettings = `{
	"security": {"auth": {"selectedType": "gemini-api-key"}},
	"privacy": {"usageStatisticsEnabled": false},
	"general": {"enableAutoUpdate": false}
}`

// Each takes the Model's address for its %s. By default opencode would ask nothing.
const (
	opencodeSettings = `{
	"model": "mock/mock", "autoupdate": false, "permission": {"bash": "ask"},
	"provider": {"mock": {"npm": "@ai-sdk/openai-compatible", "options": {"baseURL": "%s/v1"}, "models": {"mock": {}}}}
}`
	codexSettings = `model = "mock"
model_provider = "mock"
approval_policy = "on-request"
sandbox_mode = "workspace-write"
[model_providers.mock]
name = "mock"
base_url = "%s/v1"
wire_api = "responses"
`
)

// Setup starts a Model, points every agent at it, and gives the test
// an empty home and an empty working folder. Like t.Setenv, it rules out
// t.Parallel. Stop the programs in a later t.Cleanup.
func Setup(t *testing.T) *Model {
	t.Helper()
	requireIsolation(t)
	model := new(Model)
	server := httptest.NewServer(model.handler())
	t.Cleanup(func() {
		server.CloseClientConnections() // ends a Stall
		server.Close()
	})

	home := t.TempDir()
	for name, settings := range map[string]string{
		".gemini/settings.json":          geminiSettings,
		".qwen/settings.json":            strings.Replace(geminiSettings, "gemini-api-key", "openai", 1),
		".config/opencode/opencode.json": fmt.Sprintf(opencodeSettings, server.URL),
		".codex/config.toml":             fmt.Sprintf(codexSettings, server.URL),
	} {
		path := filepath.Join(home, name)
		must(t, os.MkdirAll(filepath.Dir(path), 0o700))
		must(t, os.WriteFile(path, []byte(settings), 0o600))
	}
	forgetUser(t)
	for name, value := range map[string]string{
		"HOME": home,
		// Copilot takes seconds to unpack itself, so tests share the result.
		"COPILOT_CACHE_HOME":                       filepath.Join(os.Getenv("AGENTS_DIR"), "copilot-cache"),
		"COPILOT_OFFLINE":                          "true",
		"COPILOT_MODEL":                            "mock",
		"COPILOT_PROVIDER_BASE_URL":                server.URL + "/v1",
		"GEMINI_API_KEY":                           "dummy",
		"GEMINI_MODEL":                             "gemini-2.5-flash",
		"GOOGLE_GEMINI_BASE_URL":                   server.URL,
		"OPENAI_API_KEY":                           "dummy",
		"OPENAI_MODEL":                             "mock",
		"OPENAI_BASE_URL":                          server.URL + "/v1",
		"ANTHROPIC_API_KEY":                        "dummy",
		"ANTHROPIC_BASE_URL":                       server.URL,
		"CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
		"OPENCODE_DISABLE_MODELS_FETCH":            "true",
	} {
		t.Setenv(name, value)
	}
	t.Chdir(t.TempDir())
	return model
}

// requireIsolation fails the test where an agent could reach another machine.
func requireIsolation(t *testing.T) {
	t.Helper()
	const remedy = `run these tests with "make itest-agents"`
	interfaces, err := net.Interfaces()
	must(t, err)
	for _, i := range interfaces {
		// With tunnel modules loaded, every namespace has their devices, down.
		if i.Flags&net.FlagLoopback == 0 && i.Flags&net.FlagUp != 0 {
			t.Fatalf("the network interface %s is within reach: %s", i.Name, remedy)
		}
	}
	if os.Getenv("AGENTS_DIR") == "" {
		t.Fatalf("AGENTS_DIR is not set: %s", remedy)
	}
	for _, program := range []string{"copilot", "gemini"} {
		if _, err := exec.LookPath(program); err != nil {
			t.Fatalf("cannot find %s: %s", program, remedy)
		}
	}
}

// forgetUser unsets all that could give an agent the user's own account,
// settings or proxy, or tell it that nobody is there.
func forgetUser(t *testing.T) {
	kept := []string{"AGENTS_DIR", "PATH", "TMPDIR", "LANG", "LC_ALL", "TERM", "SHELL", "USER"}
	for _, pair := range os.Environ() {
		if name, _, _ := strings.Cut(pair, "="); !slices.Contains(kept, name) {
			t.Setenv(name, "") // restores it afterwards
			must(t, os.Unsetenv(name))
		}
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
