package llm

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"regexp"
	"strings"

	"daehwa/chat"
)

const (
	maxQuotedRunes = 300
	// A key shorter than minRealKeyBytes is a filler such as "x", and is masked only as a whole word.
	minRealKeyBytes = 8
)

// errCut reports a stream that ended without its finish marker.
var errCut = errors.New("the stream ended early")

// isRetryable reports whether a failure is worth another attempt.
func (c *client) isRetryable(err error) bool {
	r, refused := errors.AsType[*refusal](err)
	switch {
	case !refused:
		return errors.Is(err, errCut) && !c.local // a local server that crashed would only crash again
	case r.quotaSpent() || r.tooLong() || r.loading():
		return false
	case r.retry != "":
		return r.retry == "true"
	case r.status == http.StatusTooManyRequests:
		return true
	case c.local: // its 500 is about the request, such as a model that cannot load
		return r.status == http.StatusServiceUnavailable
	}
	return r.status == http.StatusRequestTimeout || r.status == http.StatusConflict ||
		r.status >= http.StatusInternalServerError && r.status != http.StatusNotImplemented
}

// retryReason names, for a status line, a failure that will be retried.
func retryReason(err error) string {
	switch r, refused := errors.AsType[*refusal](err); {
	case !refused:
		return "connection lost"
	case r.status == http.StatusTooManyRequests:
		return "rate limited"
	default:
		return fmt.Sprintf("server error %d", r.status)
	}
}

// address shows a URL without the parts that may hold a secret.
func address(u *url.URL) string { return u.Scheme + "://" + u.Host + u.Path }

// An explainedError is a refusal, with a message for the user that holds no key.
type explainedError struct {
	error
	refusal *refusal
}

func (e explainedError) Unwrap() error { return e.error }

// explain turns a failure into one line that says what to do.
func (c *client) explain(err error) error {
	if r, ok := errors.AsType[*refusal](err); ok {
		return explainedError{c.explainRefusal(r), r}
	}
	if u, ok := errors.AsType[*url.Error](err); ok {
		err = u.Err
	}
	dial, _ := errors.AsType[*net.OpError](err)
	cannotConnect := dial != nil && dial.Op == "dial"
	switch {
	case errors.As(err, new(stallError)):
		return fmt.Errorf("%s %w: try again, or raise the time-out", c.name, err)
	case cannotConnect && c.local && !errors.As(err, new(*net.DNSError)):
		return fmt.Errorf("%s is not running at %s: start it with %q, or give its base URL", c.name, c.base.Host, c.startHint)
	case cannotConnect:
		return fmt.Errorf("cannot reach %s at %s (%w): check that it is running, the network and the base URL", c.name, c.base.Host, dial.Err)
	case errors.Is(err, errCut):
		return fmt.Errorf("%s broke off before the reply was finished: try again", c.name)
	}
	return fmt.Errorf("the request to %s failed: check the provider and the base URL (%s)", c.name, c.quote(err.Error()))
}

func (c *client) explainRefusal(r *refusal) error {
	said := c.quote(r.message)
	if r.status != 0 {
		said = strings.TrimSuffix(fmt.Sprintf("%d: %s", r.status, said), ": ")
	}
	switch {
	case r.location != "":
		return fmt.Errorf("%s redirects to %s, where no key is sent: if you trust it, make that the base URL", c.name, c.quote(r.location))
	case r.tooLong():
		return fmt.Errorf("%w (%s)", ErrTooLong, said)
	case r.quotaSpent():
		return fmt.Errorf("the quota at %s is spent: check the account's plan, or wait for it to renew (%s)", c.name, said)
	case r.wantsSignIn:
		return fmt.Errorf("the model runs in Ollama's cloud, which needs an account: run \"ollama signin\" (%s)", said)
	case r.keyRefused() && len(c.keys) == 0:
		return fmt.Errorf("%s needs a key: set %s (%s)", c.name, c.keyVars[0], said)
	case r.keyRefused():
		return fmt.Errorf("%s refused the key: check %s (%s)", c.name, c.keyVar, said)
	case r.page:
		return fmt.Errorf("%s answered with a web page, not as the API: check the base URL and any proxy (%s)", address(c.base), said)
	case r.status == http.StatusNotFound && c.Type == Ollama && r.says("model"):
		return fmt.Errorf("the model is not pulled: run \"ollama pull %s\"", c.Model)
	case r.status == http.StatusNotFound:
		return fmt.Errorf("%s has no model %q at %s: check its name and the base URL (%s)", c.name, c.Model, address(c.base), said)
	case r.status == http.StatusNotImplemented && c.Type == LlamaCpp:
		return fmt.Errorf("%s makes no embeddings: start it with --embeddings (%s)", c.name, said)
	case r.status == http.StatusTooManyRequests:
		return fmt.Errorf("%s limits the rate of requests: try again later (%s)", c.name, said)
	}
	return fmt.Errorf("%s reported an error (%s)", c.name, cmp.Or(said, "with no message"))
}

// quote puts a server's words on one line, and masks any key that they repeat.
func (c *client) quote(text string) string {
	for _, key := range c.keys {
		if len(key) >= minRealKeyBytes {
			text = strings.ReplaceAll(text, key, "[key]")
		} else if word, err := regexp.Compile(`(^|\W)` + regexp.QuoteMeta(key) + `(\W|$)`); err == nil {
			text = word.ReplaceAllString(text, "$1[key]$2")
		}
	}
	return chat.Excerpt(text, maxQuotedRunes)
}
