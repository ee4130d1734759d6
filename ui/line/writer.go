package line

import (
	"bytes"
	"context"
	"io"
	"time"
)

// lastWriteLimit is how long a write may take once the run has been told to end.
const lastWriteLimit = 250 * time.Millisecond

// An abandoningWriter stops waiting for a write soon after ctx ends. A write to
// a full pipe or a stopped terminal cannot be interrupted, so it is left behind.
type abandoningWriter struct {
	ctx      context.Context
	w        io.Writer
	deadline <-chan time.Time // set once ctx has ended
	err      error            // set once a write is left behind
}

func (a *abandoningWriter) Write(p []byte) (int, error) {
	if a.err != nil {
		return 0, a.err
	}
	type result struct {
		n   int
		err error
	}
	written := make(chan result, 1)
	go func(p []byte) {
		n, err := a.w.Write(p)
		written <- result{n, err}
	}(bytes.Clone(p))

	for ended := a.ctx.Done(); ; {
		select {
		case r := <-written:
			return r.n, r.err
		case <-ended:
			if ended = nil; a.deadline == nil {
				a.deadline = time.After(lastWriteLimit)
			}
		case <-a.deadline:
			a.err = context.Cause(a.ctx)
			return 0, a.err
		}
	}
}
