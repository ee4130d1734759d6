package project_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"daehwa/cmd/testgen/internal/project"
)

const (
	oddStep     = "set the whatsit to 30 km/h"
	cannotTell  = `{"notation":""}`
	withLLM     = "llm: {type: ollama, model: m, base_url: 'URL'}\n"
	withVectors = "embedding: {type: ollama, model: e, base_url: 'URL'}\n"
)

func setsSpeed(value string) string {
	return fmt.Sprintf(`{"notation":"VehSpd := %s"}`, value)
}

// A standIn is a project and a fake Ollama, which gives "whatsit" and VehSpd the same vector.
type standIn struct {
	*testing.T
	dir    string
	server *httptest.Server

	mu      sync.Mutex
	answers []string // one for each try at a step; "" is a failure
	finish  string   // why each answer ends, if it is not complete
	chats   [][]standInMessage
	batches [][]string
	lines   []string // of the log
}

type standInMessage struct{ Content string }

func newStandIn(t *testing.T, settings string, steps ...string) *standIn {
	s := &standIn{T: t, dir: t.TempDir(), answers: []string{cannotTell}}
	s.server = httptest.NewServer(s)
	t.Cleanup(s.server.Close)
	s.configure(settings)
	s.write("signals.csv", "ecu,name,description,unit,min,max,values\nBCM,IgnSw,시동 스위치,,0,1,OFF=0;ON=1\nESC,VehSpd,차량 속도,km/h,0,260,\n")
	var cases strings.Builder
	for i, step := range steps {
		fmt.Fprintf(&cases, "T%d,%s,차속 = 0\n", i, step)
	}
	s.write("cases.csv", "T/Case ID,시험 절차,기대 결과\n"+cases.String())
	return s
}

func (s *standIn) must(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

func (s *standIn) path(name string) string { return filepath.Join(s.dir, name) }

func (s *standIn) write(name, text string) { s.must(os.WriteFile(s.path(name), []byte(text), 0o644)) }

func (s *standIn) read(name string) string {
	text, err := os.ReadFile(s.path(name))
	s.must(err)
	return string(text)
}

func (s *standIn) configure(settings string) {
	s.write(project.ConfigFile, "signals: signals.csv\npreconditions: off\n"+strings.ReplaceAll(settings, "URL", s.server.URL))
}

func (s *standIn) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	var request struct {
		Messages []standInMessage
		Input    []string
	}
	if json.NewDecoder(r.Body).Decode(&request) != nil {
		return // it was cancelled
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if request.Input != nil {
		s.batches = append(s.batches, request.Input)
		vectors := make([][]float32, len(request.Input))
		for i, text := range request.Input {
			if vectors[i] = []float32{1, 0}; strings.Contains(text, "whatsit") || strings.Contains(text, "VehSpd") {
				vectors[i] = []float32{0, 2}
			}
		}
		_ = json.NewEncoder(w).Encode(map[string]any{"embeddings": vectors})
		return
	}
	s.chats = append(s.chats, request.Messages)
	if answer := s.answers[min(len(request.Messages)/2, len(s.answers))-1]; answer == "" {
		http.Error(w, `{"error":"the runner died"}`, http.StatusInternalServerError)
	} else {
		_ = json.NewEncoder(w).Encode(map[string]any{"message": map[string]string{"content": answer}, "done": true, "done_reason": s.finish})
	}
}

// calls counts the requests since the project was last opened.
func (s *standIn) calls() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.chats) + len(s.batches)
}

func (s *standIn) Line(text string) { s.lines = append(s.lines, text) }

func (*standIn) Progress(string, int, int) {}

func (s *standIn) warnings() (lines []string) {
	for _, line := range s.lines {
		if strings.HasPrefix(line, "warning: ") {
			lines = append(lines, line)
		}
	}
	return lines
}

// open starts a run, and forgets the requests and the log of the last one.
func (s *standIn) open(adjust ...func(*project.Config)) *project.Project {
	s.mu.Lock()
	s.chats, s.batches, s.lines = nil, nil, nil
	s.mu.Unlock()
	config, err := project.LoadConfig(s.path(project.ConfigFile))
	s.must(err)
	for _, f := range adjust {
		f(&config)
	}
	p, err := project.Open(config, s)
	s.must(err)
	s.Cleanup(p.Close)
	return p
}

func (s *standIn) convert(p *project.Project) string {
	var script strings.Builder
	_, err := p.Convert(s.Context(), project.Job{Sheets: []string{s.path("cases.csv")}, Targets: []string{"simva"}, Stdout: &script})
	s.must(err)
	return script.String()
}

// outcome converts for SIMVA and CAPL in a new run.
func (s *standIn) outcome() project.Outcome {
	outcome, err := s.open().Convert(s.Context(), project.Job{Sheets: []string{s.path("cases.csv")}, Targets: []string{"simva", "capl"}, Output: s.path("out")})
	s.must(err)
	return outcome
}

// offline converts in a new run with no model and no store.
func (s *standIn) offline() string {
	return s.convert(s.open(func(c *project.Config) { c.LLM, c.Embedding, c.Dir = nil, nil, "" }))
}

// holds fails the test for each part that text lacks.
func (s *standIn) holds(text string, parts ...string) {
	s.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			s.Errorf("%q is not in:\n%s", part, text)
		}
	}
}
