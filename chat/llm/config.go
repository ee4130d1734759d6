package llm

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"time"
)

// A Type names a kind of server.
type Type string

// The types.
const (
	Ollama    Type = "ollama"
	LlamaCpp  Type = "llamacpp"
	OpenAI    Type = "openai" // or any server that is compatible
	Gemini    Type = "gemini"
	Anthropic Type = "anthropic"
)

const (
	defaultFirstByteTimeout = 5 * time.Minute
	defaultChunkTimeout     = 2 * time.Minute

	ollamaCloud = "ollama.com"
)

// A Config says which model answers. A zero field leaves the choice to the
// vendor. Keys are not here: they come from each vendor's usual variable.
type Config struct {
	Type          Type
	Model         string
	BaseURL       string
	MaxTokens     int // of a reply
	ContextTokens int
	Threads       int // of the CPU, for Ollama
	// Timeout bounds the wait for a reply's first byte, and for each later one.
	// By default those are five minutes and two.
	Timeout time.Duration
}

// A vendor is what sets one Type apart before any request is made.
type vendor struct {
	name       string
	defaultURL string
	urlVar     string
	keyVars    []string
	apiPath    string // which users may or may not have put in the base URL
	local      bool
	startHint  string
}

func (t Type) vendor() (vendor, bool) {
	switch t {
	case Ollama:
		return vendor{"Ollama", "http://127.0.0.1:11434", "OLLAMA_HOST", []string{"OLLAMA_API_KEY"}, "/api", true, "ollama serve"}, true
	case LlamaCpp:
		return vendor{"llama-server", "http://127.0.0.1:8080", "", []string{"LLAMA_API_KEY"}, "/v1", true, "llama-server -m MODEL.gguf"}, true
	case OpenAI:
		return vendor{"OpenAI", "https://api.openai.com", "OPENAI_BASE_URL", []string{"OPENAI_API_KEY"}, "/v1", false, ""}, true
	case Gemini:
		return vendor{"Gemini", "https://generativelanguage.googleapis.com", "GOOGLE_GEMINI_BASE_URL", []string{"GOOGLE_API_KEY", "GEMINI_API_KEY"}, "/v1beta", false, ""}, true
	case Anthropic:
		return vendor{"Anthropic", "https://api.anthropic.com", "ANTHROPIC_BASE_URL", []string{"ANTHROPIC_API_KEY", anthropicTokenVar}, "/v1", false, ""}, true
	}
	return vendor{}, false
}

// Validate reports what is wrong with c itself, whatever the environment holds.
func (c Config) Validate() error {
	if _, known := c.Type.vendor(); known && c.Model == "" && c.Type != LlamaCpp {
		return fmt.Errorf("name the model for %s", c.Type)
	}
	return c.ValidateServer()
}

// ValidateServer is Validate for a Config that need not name a model.
func (c Config) ValidateServer() error {
	switch _, known := c.Type.vendor(); {
	case !known:
		return fmt.Errorf("there is no provider called %q: use ollama, llamacpp, openai, gemini or anthropic", c.Type)
	case c.MaxTokens < 0 || c.ContextTokens < 0 || c.Threads < 0 || c.Timeout < 0:
		return errors.New("a count of tokens or threads, or a time-out, cannot be negative")
	case c.BaseURL != "":
		_, err := c.parseURL(c.BaseURL, "the base URL")
		return err
	}
	return nil
}

// New returns the Provider that c describes. It makes no request.
func New(c Config) (Provider, error) { return newModel(c) }

// NewEmbedder returns the Embedder that c describes. It makes no request.
func NewEmbedder(c Config) (Embedder, error) {
	if c.Type == Anthropic {
		return nil, errors.New("there are no embeddings at Anthropic: use ollama, llamacpp, openai or gemini")
	}
	m, err := newModel(c)
	if err != nil {
		return nil, err
	}
	return embedder{m.client, m.dialect.(embeddingDialect)}, nil
}

func newModel(c Config) (*model, error) {
	if err := c.Validate(); err != nil {
		return nil, err
	}
	return modelFor(c)
}

// modelFor is newModel without validation, so c need not name a model. It makes no request.
func modelFor(c Config) (*model, error) {
	v, _ := c.Type.vendor()
	base, err := c.parseURL(cmp.Or(c.BaseURL, unquoted(env(v.urlVar)), v.defaultURL), cmp.Or(v.urlVar, "the base URL"))
	if err != nil {
		return nil, err
	}
	compatible := c.Type == OpenAI && !strings.HasPrefix(base.String(), v.defaultURL+"/")
	switch {
	case compatible:
		v.name = "the server"
	case c.Type == Ollama && base.Hostname() == ollamaCloud:
		v.name, v.local = "Ollama's cloud", false
	}
	m := &model{
		client:  &client{Config: c, vendor: v, credentials: c.Type.readCredentials(v.keyVars, compatible), base: base, http: newHTTPClient()},
		dialect: dialectOf(c),
	}
	if len(m.keys) == 0 && !v.local && !compatible {
		return nil, fmt.Errorf("%s needs a key: set %s", v.name, strings.Join(v.keyVars, " or "))
	}
	// Ollama's cloud ignores a schema. A local Ollama forwards to it for a model with such a tag.
	hasCloudTag := strings.HasSuffix(c.Model, ":cloud") || strings.HasSuffix(c.Model, "-cloud")
	if c.Type == Ollama && (!v.local || hasCloudTag) {
		m.fallback.Store(uint32(schemaInPrompt))
	}
	return m, nil
}
