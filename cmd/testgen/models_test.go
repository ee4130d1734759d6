//go:build models

package main

import (
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"daehwa/chat/llm"
	"daehwa/cmd/testgen/internal/project"
	"daehwa/cmd/testgen/internal/sample"
)

// roomyContext holds a prompt and its repairs, at one token for each character. The
// model that .ci/itest-models serves has 512 tokens, too few even for the instructions.
const roomyContext = 8192

// A realRun is the sample project with two steps that the grammar leaves, and a log.
type realRun struct {
	*testing.T
	config   project.Config
	warnings []string
	calls    atomic.Int32
}

func newRealRun(t *testing.T) *realRun {
	if os.Getenv("TEST_OLLAMA_URL") == "" {
		t.Fatal("run these with make itest-models")
	}
	r, dir := &realRun{T: t}, t.TempDir()
	r.must(sample.Write(dir))
	r.must(os.WriteFile(filepath.Join(dir, "odd.csv"), []byte("T/Case ID,시험 절차,기대 결과\nA,차속을 30km/h쯤으로 슬슬 맞춰 본다,the whatsit is ON within 2 s\n"), 0o644))
	var err error
	r.config, err = project.LoadConfig(filepath.Join(dir, project.ConfigFile))
	r.must(err)
	return r
}

func (r *realRun) must(err error) {
	r.Helper()
	if err != nil {
		r.Fatal(err)
	}
}

func (r *realRun) Line(text string) {
	if strings.HasPrefix(text, "warning: ") {
		r.warnings = append(r.warnings, text)
	}
}

func (*realRun) Progress(string, int, int) {}

// withCallsCounted returns m with its requests counted.
func (r *realRun) withCallsCounted(m project.Model) *project.Model {
	server, err := url.Parse(m.BaseURL)
	r.must(err)
	proxy := httputil.NewSingleHostReverseProxy(server)
	counter := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		r.calls.Add(1)
		proxy.ServeHTTP(w, request)
	}))
	r.Cleanup(counter.Close)
	m.BaseURL = counter.URL
	return &m
}

func (r *realRun) open() *project.Project {
	p, err := project.Open(r.config, r)
	r.must(err)
	r.Cleanup(p.Close)
	return p
}

// convertTwice checks that only the first run calls the server, and that both write the same.
func (r *realRun) convertTwice() {
	var scripts [2]strings.Builder
	for i := range scripts {
		_, err := r.open().Convert(r.Context(), project.Job{Sheets: []string{r.config.Path("odd.csv")}, Targets: []string{"simva"}, Stdout: &scripts[i]})
		r.must(err)
		if calls := r.calls.Swap(0); (calls > 0) != (i == 0) {
			r.Errorf("run %d made %d calls", i+1, calls)
		}
	}
	script := scripts[0].String()
	if script != scripts[1].String() || strings.Count(script, "FIXME: Conversion Failed")+strings.Count(script, "REVIEW:") != 2 {
		r.Errorf("the scripts differ, or a step is not marked:\n%s\n%s", script, &scripts[1])
	}
}

// serveRoomy gives Ollama a model called roomy, and returns the address of a llama-server that has it.
func (r *realRun) serveRoomy() string {
	dir, bin := r.TempDir(), os.Getenv("MODELS_DIR")
	weights, modelfile := filepath.Join(dir, "roomy.gguf"), filepath.Join(dir, "Modelfile")
	data, err := exec.Command("go", "run", "daehwa/testdata/tinymodel", "-context", fmt.Sprint(roomyContext)).Output()
	r.must(err)
	r.must(os.WriteFile(weights, data, 0o644))
	r.must(os.WriteFile(modelfile, []byte("FROM ./roomy.gguf\n"), 0o644))
	r.must(exec.Command("env", "HOME="+dir, filepath.Join(bin, "ollama/bin/ollama"), "create", "roomy", "-f", modelfile).Run())

	free, err := net.Listen("tcp", "127.0.0.1:0")
	r.must(err)
	r.must(free.Close())
	host, port, _ := net.SplitHostPort(free.Addr().String())
	server := exec.CommandContext(r.Context(), filepath.Join(bin, "llama/bin/llama-server"),
		"--host", host, "--port", port, "--offline", "-t", "1", "-c", fmt.Sprint(roomyContext), "-np", "1", "-m", weights)
	r.must(server.Start())
	r.Cleanup(func() { _ = server.Wait() })
	address := "http://" + free.Addr().String()
	r.must(exec.Command("curl", "-fs", "--noproxy", "*", "--retry", "60", "--retry-delay", "1", "--retry-all-errors", address+"/health").Run())
	return address
}

// The weights are random, so only the schema makes an answer whole JSON. Any other answer is a warning.
func TestModelAnswersUnderTheSchema(t *testing.T) {
	llama := newRealRun(t).serveRoomy()
	for _, m := range []project.Model{
		{Type: llm.Ollama, Model: "roomy", BaseURL: os.Getenv("TEST_OLLAMA_URL"), ContextTokens: roomyContext, Threads: 1},
		{Type: llm.LlamaCpp, BaseURL: llama},
		{Type: llm.OpenAI, Model: "roomy", BaseURL: llama},
	} {
		t.Run(string(m.Type), func(t *testing.T) {
			r := newRealRun(t)
			r.config.LLM = r.withCallsCounted(m)
			if r.convertTwice(); r.warnings != nil {
				t.Errorf("the warnings are %q", r.warnings)
			}
		})
	}
}

func TestModelWithASmallContextIsAWarning(t *testing.T) {
	r := newRealRun(t)
	r.config.LLM = r.withCallsCounted(project.Model{Type: llm.LlamaCpp, BaseURL: os.Getenv("TEST_LLAMA_URL")})
	if r.convertTwice(); len(r.warnings) != 2 || !strings.Contains(r.warnings[0], "context_tokens") {
		t.Errorf("two runs warned %q", r.warnings)
	}
}

func TestModelEmbeddingsJoinTheRanking(t *testing.T) {
	for _, m := range []project.Model{
		{Type: llm.Ollama, Model: "tiny-embed", BaseURL: os.Getenv("TEST_OLLAMA_URL"), Threads: 1},
		{Type: llm.LlamaCpp, BaseURL: os.Getenv("TEST_LLAMA_EMBED_URL")},
	} {
		t.Run(string(m.Type), func(t *testing.T) {
			r := newRealRun(t)
			r.config.Embedding = r.withCallsCounted(m)
			r.convertTwice()
			hits := r.open().Search(t.Context(), "whatsit", 5)
			if len(hits) != 5 || hits[0].Accepted || !strings.Contains(hits[0].Reason, "vector search") || r.warnings != nil {
				t.Errorf("the hits are %+v, and the warnings %q", hits, r.warnings)
			}
		})
	}
}
