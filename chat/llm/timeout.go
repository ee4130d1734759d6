package llm

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"
)

// A stallError is a server's silence past a time-out.
type stallError struct{ after time.Duration }

func (s stallError) Error() string { return fmt.Sprintf("sent nothing for %v", s.after) }

// A watchedBody aborts its request when the server is silent for too long, and
// reports a lost connection, which has many errors, as errCut.
type watchedBody struct {
	io.Reader
	limit time.Duration // for the next wait
	later time.Duration // the limit once a byte has come
	since time.Time     // of the request, until its first byte
	abort context.CancelCauseFunc
}

// watch times one wait for the server. What a reader does between waits is not timed.
func (b *watchedBody) watch() *time.Timer {
	limit, left := b.limit, b.limit
	if !b.since.IsZero() {
		left -= time.Since(b.since)
	}
	return time.AfterFunc(left, func() { b.abort(stallError{limit}) })
}

func (b *watchedBody) Read(p []byte) (int, error) {
	defer b.watch().Stop()
	n, err := b.Reader.Read(p)
	if n > 0 {
		b.limit, b.since = b.later, time.Time{}
	}
	if err != nil && !errors.Is(err, io.EOF) {
		err = errCut
	}
	return n, err
}
