//go:build agents

package realagent

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"slices"
	"sync"
)

// Unscripted is what the model says when it has no Step left.
const Unscripted = "The script has ended."

const chunkRunes = 8

// A Step is the model's response to one request.
type Step struct {
	text   string
	use    func(dialect) call // or nil
	stall  bool
	status int
}

// Say streams text in small chunks.
func Say(text string) Step { return Step{text: text} }

// Run calls the agent's shell tool. The tool's result takes the next Step,
// unless the agent ends its turn at a refusal.
func Run(command string) Step {
	return Step{use: func(d dialect) call { return d.run(command) }}
}

// Read calls the agent's tool for reading a file, which some want before an Edit.
func Read(path string) Step { return Step{use: func(d dialect) call { return d.read(path) }} }

// Edit calls the agent's tool for replacing one whole line of a file.
func Edit(path, before, after string) Step {
	return Step{use: func(d dialect) call { return d.edit(path, before, after) }}
}

// Stall streams text, then hangs until the request is cancelled.
func Stall(text string) Step { return Step{text: text, stall: true} }

// Fail answers with an HTTP error. Agents try again after 429 and 5xx.
func Fail(status int) Step { return Step{status: status} }

// A Model stands in for a language model. It is safe for concurrent use.
//
// A main request is one that offers tools. Others, for a title or a route, take
// no Step and are not recorded.
type Model struct {
	mu       sync.Mutex
	steps    []Step
	requests []string
}

// Script queues what the model does next.
func (m *Model) Script(steps ...Step) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.steps = append(m.steps, steps...)
}

// Requests returns the JSON bodies of the main requests so far.
func (m *Model) Requests() []string {
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.Clone(m.requests)
}

// next records a main request, and returns its Step and its number.
func (m *Model) next(body []byte) (step Step, number int) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.requests = append(m.requests, string(body))
	step = Say(Unscripted)
	if len(m.steps) > 0 {
		step, m.steps = m.steps[0], m.steps[1:]
	}
	return step, len(m.requests)
}

func (m *Model) handler() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("POST /v1/chat/completions", m.speak(openAI{}))
	mux.Handle("POST /v1beta/models/", m.speak(gemini{}))
	mux.Handle("POST /v1/messages", m.speak(anthropic{}))
	mux.Handle("POST /v1/responses", m.speak(responses{}))
	return mux
}

func (m *Model) speak(p protocol) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body) // a cut body does not parse
		var request struct {
			Stream bool
			Tools  []json.RawMessage
		}
		w.Header().Set("Content-Type", "application/json")
		if json.Unmarshal(body, &request) != nil {
			fail(w, http.StatusBadRequest)
			return
		}
		if !request.Stream && r.URL.Query().Get("alt") != "sse" {
			_ = json.NewEncoder(w).Encode(p.whole("{}"))
			return
		}
		step, number := Say("Chat"), 0
		if len(request.Tools) > 0 {
			step, number = m.next(body)
		}
		if step.status != 0 {
			fail(w, step.status)
			return
		}

		w.Header().Set("Content-Type", "text/event-stream")
		send(w, p.begin(step.text != "")...)
		for chunk := range slices.Chunk([]rune(step.text), chunkRunes) {
			send(w, p.text(string(chunk)))
		}
		switch {
		case step.stall:
			<-r.Context().Done()
		case step.use != nil:
			send(w, p.call(fmt.Sprint("call_", number), step.use(dialectOf(body)))...)
		default:
			send(w, p.end(step.text)...)
		}
		_, _ = io.WriteString(w, p.trailer())
	}
}

func send(w http.ResponseWriter, events ...object) {
	for _, event := range events {
		if name, ok := event["type"]; ok {
			fmt.Fprintf(w, "event: %s\n", name)
		}
		fmt.Fprintf(w, "data: %s\n\n", event)
	}
	_ = http.NewResponseController(w).Flush() // the agent may have gone
}

func fail(w http.ResponseWriter, status int) {
	w.WriteHeader(status)
	fmt.Fprint(w, object{"error": object{"code": status, "message": "the stand-in model failed"}})
}
