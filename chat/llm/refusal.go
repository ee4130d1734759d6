package llm

import (
	"bytes"
	"cmp"
	"encoding/json"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"
)

const maxErrorBytes = 64 << 10

// A refusal is an error that a server sent: as a response, or in mid-stream.
type refusal struct {
	status   int    // HTTP's, or the nearest; 0 if unknown
	kind     string // the vendor's codes, joined
	message  string
	delay    *time.Duration // that the server asks for
	retry    string         // X-Should-Retry
	location string
	page     bool // it came as HTML, so from something that is not the API
}

func (r *refusal) Error() string { return r.message }

// A wireError is the "error" of every vendor: Ollama's is a string.
type wireError struct {
	Message string
	Type    string
	Status  json.RawMessage
	Code    json.RawMessage
	Details []struct {
		RetryDelay string
		Reason     string
		Violations []struct{ QuotaID string }
	}
}

func (w *wireError) UnmarshalJSON(data []byte) error {
	if json.Unmarshal(data, &w.Message) == nil {
		return nil
	}
	type fields wireError
	_ = json.Unmarshal(data, (*fields)(w)) // take what fits: a compatible server has its own shapes
	return nil
}

func (w *wireError) refusal() *refusal {
	r := &refusal{message: w.Message, kind: w.Type + " " + string(w.Status) + " " + string(w.Code)}
	r.status, _ = strconv.Atoi(string(w.Code))
	switch w.Type {
	case "overloaded_error":
		r.status = statusOverloaded
	case "api_error", "server_error", "timeout_error":
		r.status = cmp.Or(r.status, http.StatusInternalServerError)
	case "rate_limit_error":
		r.status = http.StatusTooManyRequests
	}
	for _, detail := range w.Details {
		r.kind += " " + detail.Reason
		for _, v := range detail.Violations {
			r.kind += " " + v.QuotaID
		}
		if delay, err := time.ParseDuration(detail.RetryDelay); err == nil {
			r.delay = &delay
		}
	}
	return r
}

const statusOverloaded = 529

// errorIn returns the error that a JSON text holds, if it does.
func errorIn(text []byte) *refusal {
	var body struct{ Error *wireError }
	text = bytes.TrimLeft(text, "[ \r\n")                    // Gemini may wrap it in a list
	_ = json.NewDecoder(bytes.NewReader(text)).Decode(&body) // what is not JSON holds none
	if body.Error == nil {
		return nil
	}
	return body.Error.refusal()
}

func isPage(response *http.Response) bool {
	return strings.HasPrefix(response.Header.Get("Content-Type"), "text/html")
}

func refusalOf(response *http.Response, body []byte) *refusal {
	r := errorIn(body)
	if r == nil {
		r = &refusal{message: string(body), page: isPage(response) || bytes.HasPrefix(bytes.TrimSpace(body), []byte("<"))}
	}
	if r.page {
		_, title, _ := strings.Cut(r.message, "<title>")
		r.message, _, _ = strings.Cut(title, "<")
	}
	r.status, r.retry = response.StatusCode, response.Header.Get("X-Should-Retry")
	r.delay = cmp.Or(delayIn(response.Header), r.delay)
	if to, err := response.Location(); err == nil {
		r.location = address(to)
	}
	return r
}

func delayIn(header http.Header) *time.Duration {
	const forAges = float64(1000 * time.Hour)
	if ms, err := strconv.ParseFloat(header.Get("Retry-After-Ms"), 64); err == nil && ms >= 0 {
		return new(time.Duration(min(ms*float64(time.Millisecond), forAges)))
	}
	if s, err := strconv.ParseFloat(header.Get("Retry-After"), 64); err == nil && s >= 0 {
		return new(time.Duration(min(s*float64(time.Second), forAges)))
	}
	if date, err := http.ParseTime(header.Get("Retry-After")); err == nil {
		return new(max(time.Until(date), 0))
	}
	return nil
}

func (r *refusal) says(phrases ...string) bool {
	text := strings.ToLower(r.kind + " " + r.message)
	return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(text, phrase) })
}

func (r *refusal) loading() bool {
	return r.status == http.StatusServiceUnavailable && r.says("loading model")
}

func (r *refusal) quotaSpent() bool {
	return r.status == http.StatusPaymentRequired || r.says("insufficient_quota", "perday", "billing_error", "credit balance")
}

func (r *refusal) keyRefused() bool {
	return !r.page && (r.status == http.StatusUnauthorized || r.status == http.StatusForbidden || r.says("api_key_invalid", "api key not valid"))
}

func (r *refusal) tooLong() bool {
	return r.status == http.StatusRequestEntityTooLarge || r.status != http.StatusTooManyRequests && r.says(
		"context_length_exceeded", "maximum context length", // OpenAI and its like
		"exceed_context_size", "too large to process", // llama-server
		"exceeds the context length", "longer than the context length", // Ollama
		"prompt is too long", "exceed context limit", // Anthropic
		"exceeds the maximum number of tokens", // Gemini
	)
}
