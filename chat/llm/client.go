package llm

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"net/http"
	"net/http/httptrace"
	"net/url"
	"sync/atomic"
	"time"
)

const (
	maxRetries = 3
	// maxDelay is the longest that a vendor may have us wait.
	maxDelay     = time.Minute
	loadingPoll  = 250 * time.Millisecond
	maxRedirects = 5
)

// firstBackOff doubles with each retry, where the vendor names no delay. Tests shorten it.
var firstBackOff = 500 * time.Millisecond

// A client makes requests to one server.
type client struct {
	Config
	vendor
	credentials
	base *url.URL
	http *http.Client
}

// A call is one request: a POST of body as JSON, or with no body a GET.
type call struct {
	path, query string
	body        []byte
}

func post[Body any](path string, body Body) call {
	data, err := json.Marshal(body)
	if err != nil {
		panic(err) // the bodies are this package's own plain structs
	}
	return call{path: path, body: data}
}

func newHTTPClient() *http.Client {
	return &http.Client{CheckRedirect: func(next *http.Request, via []*http.Request) error {
		first := via[0]
		sameOrigin := next.URL.Scheme == first.URL.Scheme && next.URL.Host == first.URL.Host
		if !sameOrigin || next.Method != first.Method || len(via) > maxRedirects {
			return http.ErrUseLastResponse // net/http would send the other host any key that is not a bearer token
		}
		return nil
	}}
}

// A finalError is an error that must not be retried, whatever it is.
type finalError struct{ error }

func (f finalError) Unwrap() error { return f.error }

// do makes a call, gives its response to read, and retries after a failure that may
// be temporary. Its errors say what to do, and never hold the key.
func (c *client) do(ctx context.Context, call call, status func(string), read func(io.Reader) error) error {
	began := time.Now()
	for retries := 0; ; {
		err := c.attempt(ctx, call, read)
		if err == nil || ctx.Err() != nil {
			return cmp.Or(context.Cause(ctx), err)
		}
		refusal, _ := errors.AsType[*refusal](err)
		delay := loadingPoll
		switch {
		case errors.As(err, new(finalError)):
			return c.explain(err)
		case refusal != nil && refusal.loading() && time.Since(began) < c.firstByteTimeout():
			status(statusLoading)
		case retries == maxRetries || !c.isRetryable(err):
			return c.explain(err)
		default:
			delay = firstBackOff << retries
			delay -= rand.N(delay / 4)
			if refusal != nil && refusal.delay != nil {
				delay = *refusal.delay
			}
			if delay > maxDelay {
				return fmt.Errorf("%w (it asks for a wait of %v)", c.explain(err), delay.Round(time.Second))
			}
			retries++
			status(fmt.Sprintf("%s; retry %d of %d in %v", retryReason(err), retries, maxRetries, delay.Round(100*time.Millisecond)))
		}
		select {
		case <-time.After(delay):
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
}

func (c *client) firstByteTimeout() time.Duration { return cmp.Or(c.Timeout, defaultFirstByteTimeout) }

// attempt makes a call once.
func (c *client) attempt(ctx context.Context, call call, read func(io.Reader) error) error {
	ctx, abort := context.WithCancelCause(ctx)
	defer abort(nil)
	var connected atomic.Bool
	trace := &httptrace.ClientTrace{GotConn: func(httptrace.GotConnInfo) { connected.Store(true) }}
	request, err := c.request(httptrace.WithClientTrace(ctx, trace), call)
	if err != nil {
		return finalError{err}
	}
	body := &watchedBody{
		limit: c.firstByteTimeout(), later: cmp.Or(c.Timeout, defaultChunkTimeout), since: time.Now(), abort: abort,
	}
	timer := body.watch()
	response, err := c.http.Do(request)
	timer.Stop()
	if err != nil {
		if connected.Load() {
			err = errCut
		}
		return cmp.Or(context.Cause(ctx), err)
	}
	defer response.Body.Close()
	body.Reader = &pacedReader{Reader: response.Body}
	if response.StatusCode != http.StatusOK || isPage(response) {
		text, _ := io.ReadAll(io.LimitReader(body, maxErrorBytes))
		return refusalOf(response, text)
	}
	if err := read(body); err != nil {
		return cmp.Or(context.Cause(ctx), err)
	}
	return nil
}

func (c *client) request(ctx context.Context, call call) (*http.Request, error) {
	u, method := c.base.JoinPath(call.path), http.MethodPost
	if call.body == nil {
		method = http.MethodGet
	}
	if u.RawQuery != "" && call.query != "" {
		u.RawQuery += "&"
	}
	u.RawQuery += call.query
	r, err := http.NewRequestWithContext(ctx, method, u.String(), bytes.NewReader(call.body))
	if err != nil {
		return nil, err
	}
	maps.Copy(r.Header, c.header)
	r.Header.Set("Content-Type", "application/json")
	// A server may close a kept connection just as it is used again. With this empty
	// header, which is not sent, net/http then repeats a POST on a new connection.
	r.Header["Idempotency-Key"] = nil
	if c.Type == Anthropic {
		r.Header.Set("Anthropic-Version", anthropicVersion)
	}
	return r, nil
}
