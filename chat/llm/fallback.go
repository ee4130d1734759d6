package llm

import (
	"encoding/json"
	"errors"
	"net/http"
	"strings"
)

// A fallback is a set of plainer ways to ask, for servers that refuse the usual
// one. They are learned from refusals, since a proxy hides who the server is.
type fallback uint32

const (
	oldTokenLimit   fallback = 1 << iota // max_tokens, not max_completion_tokens
	schemaInPrompt                       // no structured output
	noBoundsOnLists                      // no minItems or maxItems in a schema
	noUsage                              // no stream_options, which ask for the count of tokens
)

func (f fallback) has(other fallback) bool { return f&other == other }

// fallbackFor returns the fallbacks, if any, that might help a request which failed
// with err, having used those in tried.
func (c Config) fallbackFor(request Request, tried fallback, err error) (f fallback) {
	e, refused := errors.AsType[explainedError](err)
	r := e.refusal
	if !refused || !r.malformed() {
		return 0
	}
	switch c.Type {
	case OpenAI:
		if c.MaxTokens > 0 && r.says("max_completion_tokens") {
			f |= oldTokenLimit
		}
		if request.Schema != nil && r.says("response_format", "json_schema") && !r.says("invalid schema") {
			f |= schemaInPrompt
		}
		if tried.has(f) || r.says("stream_options") { // not every refusal names the field
			f |= noUsage
		}
	case Gemini: // it may say no more than "invalid argument"
		if strings.Contains(string(request.Schema), `"maxItems"`) {
			f |= noBoundsOnLists
		}
	}
	return f
}

// malformed reports a refusal of the request's form.
func (r *refusal) malformed() bool {
	return (r.status == http.StatusBadRequest || r.status == http.StatusUnprocessableEntity) && !r.tooLong() && !r.keyRefused()
}

// apply returns r with the changes that f calls for.
func (f fallback) apply(r Request) Request {
	switch {
	case r.Schema == nil:
	case f.has(schemaInPrompt):
		r.System = strings.TrimSpace(r.System + "\n\nAnswer with JSON alone, which fits this JSON Schema:\n" + string(r.Schema))
		r.Schema = nil
	case f.has(noBoundsOnLists):
		r.Schema = withoutBoundsOnLists(r.Schema)
	}
	return r
}

func withoutBoundsOnLists(text json.RawMessage) json.RawMessage {
	return rewrite(text, func(s schema) {
		delete(s, "minItems")
		delete(s, "maxItems")
	})
}
