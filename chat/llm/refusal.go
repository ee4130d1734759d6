package llm

import (
	"bytes"
	"cmp"
	"encoding/json"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
)

const maxErrorBytes = 64 << 10

// A refusal is an error that a server sent: as a response, or in mid-stream.
type refusal struct {
	status      int    // HTTP's, or the nearest; 0 if unknown
	kind        string // the vendor's codes, joined
	message     string
	delay       *time.Duration // that the server asks for
	retry       string         // X-Should-Retry
	location    string         // to which it redirects
	wantsSignIn bool           // to Ollama's cloud
	page        bool           // it came as HTML, so from something that is not the API
}

func (r *refusal) Error() string { return r.message }

// A wireError is the "error" of every vendor: Ollama's is a string.
type wireError struct {
	Message string
	Type    string
	Param   json.RawMessage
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
	r := &refusal{message: w.Message, kind: w.Type + " " + string(w.Status) + " " + string(w.Code) + " " + string(w.Param)}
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
	var body struct {
		Error     *wireError
		SignInURL string `json:"signin_url"`
		Object    string // "error" where the body itself is one, as at Mistral and vLLM
		Message   json.RawMessage
	}
	text = bytes.TrimLeft(text, "[ \r\n")                    // Gemini may wrap it in a list
	_ = json.NewDecoder(bytes.NewReader(text)).Decode(&body) // what is not JSON holds none
	if body.Error == nil && body.Object == "error" {
		body.Error = &wireError{Message: string(body.Message)} // the next line replaces this, if it is a string
		_ = body.Error.UnmarshalJSON(text)
	}
	if body.Error == nil {
		return nil
	}
	r := body.Error.refusal()
	r.wantsSignIn = body.SignInURL != ""
	return r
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

// says reports whether the codes or the message hold one of phrases, which are in lower case.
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

// overflow matches the ways in which servers say that a request does not fit.
var overflow = sync.OnceValue(func() *regexp.Regexp {
	const (
		context = `context[ _](length|window|size|limit)`
		input   = `\b(prompt|input|messages)\b`
		exceeds = `(exceed|overflow|(greater|longer|larger) than|too (long|large))`
	)
	return regexp.MustCompile(`(?is)` + strings.Join([]string{
		exceeds + `.{0,80}` + context,
		context + `.{0,20}` + exceeds,
		`maximum (context|prompt|allowed input) length`,
		input + `.{0,40}too (long|large)`,
		input + ` (length|token).{0,40}(exceeds|must be <=|should be)`,
		`too large to process|exceeds the maximum number of tokens|exceeded model token limit`,
		`reduce the length of the messages|max_new_tokens. must be <=`,
	}, "|"))
})

func (r *refusal) tooLong() bool {
	return r.status == http.StatusRequestEntityTooLarge ||
		r.status != http.StatusTooManyRequests && overflow().MatchString(r.kind+" "+r.message)
}
